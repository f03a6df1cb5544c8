/** The Transformer's operations: all steps at once for training, and one at a time from a cache for decoding. */
import { range } from '../../base/arrays';
import type { Matrix } from '../../kernels/matrix';
import { chainedIds } from '../../kernels/signatures';
import { Workspace } from '../../kernels/workspace';
import { positionsOf, type Batch, type Padded } from '../batch';
import { predictWords, readBestWords } from '../layers/output';
import { readStates, type Computed, type FastForm, type Pass } from '../layers/pass';
import {
  joinRows,
  splitRows,
  splitStep,
  type Encoding,
  type SearchOutput,
  type StepInput,
  type StepOutput,
} from '../network';
import { headSizeOf, type Transformer } from '../settings';
import { KeyValueCache } from './cache';
import { choiceWithin, pathOf } from './heads';
import { embed, projectSource, runStack, type Reach, type Stage, type TransformerPass } from './passes';
import { ofShownHeads, type Probe } from './probe';

const keyValueSize = (shape: Transformer): number => 2 * shape.heads * headSizeOf(shape);

const sentencesOf = ({ ids, size }: Padded): number[] => range(ids.length).map((row) => row % size);

/** Each query's sentence, and its position there. */
type Queries = Record<'sentences' | 'positions', number[]>;

/** Query r sees the first lengths[r] positions of its sentence. */
function uploadSources(
  { workspace }: Pass,
  name: string,
  { sentences, positions }: Queries,
  lengths: number[],
): Matrix {
  return workspace.upload(
    name,
    Float32Array.from(sentences.flatMap((sentence, row) => [sentence, lengths[row], positions[row]])),
    3,
  );
}

/** The causal mask: position t sees t + 1 keys. */
const uploadCausal = (pass: Pass, queries: Queries): Matrix =>
  uploadSources(
    pass,
    'decoder reach',
    queries,
    queries.positions.map((t) => t + 1),
  );

function reachOfSource(pass: Pass, name: string, source: Padded, queries: Queries): Reach {
  const lengths = queries.sentences.map((sentence) => source.lengths[sentence]);
  return {
    sources: uploadSources(pass, name, queries, lengths),
    sentences: source.size,
    width: source.steps,
  };
}

const sourcePositions = ({ probe }: TransformerPass, source: Padded): number[] | undefined =>
  probe.unordered ? undefined : positionsOf(source);

function embedSource(pass: TransformerPass, source: Padded): Stage {
  return embed(pass, 'source', source.ids, sourcePositions(pass, source));
}

function runEncoder(pass: TransformerPass, source: Padded, embedded: Matrix): Computed {
  const own = reachOfSource(pass, 'encoder reach', source, {
    sentences: sentencesOf(source),
    positions: positionsOf(source),
  });
  const { output, backward } = runStack(pass, embedded, { positions: sourcePositions(pass, source), own });
  return { output, backward: (dOutput) => (backward(dOutput), dOutput) };
}

function projectAll(pass: TransformerPass, into: Workspace, memory: Matrix, dMemory?: Matrix): Stage[] {
  return range(pass.shape.decoderLayers).map((layer) =>
    projectSource(
      pass,
      layer,
      memory,
      into.matrix(`source keys ${layer}`, memory.rows, keyValueSize(pass.shape)),
      dMemory,
    ),
  );
}

/** Teacher forcing: from the encoder's output to the decoder's, at the scored tokens alone. */
function runDecoder(
  pass: TransformerPass,
  { source, decoderInput, scoredRows }: Batch,
  memory: Matrix,
): Computed {
  const { kernels, workspace } = pass;
  const [sentences, positions] = [sentencesOf(decoderInput), positionsOf(decoderInput)];
  const dMemory = workspace.matrix('d memory', memory.rows, memory.columns);
  const ids = workspace.upload('scored rows', chainedIds(scoredRows), 3);
  const embedded = embed(pass, 'target', decoderInput.ids, positions);
  const stack = runStack(pass, embedded.output, {
    positions,
    own: {
      sources: uploadCausal(pass, { sentences, positions }),
      sentences: decoderInput.size,
      width: decoderInput.steps,
    },
    source: {
      ...reachOfSource(pass, 'cross reach', source, { sentences, positions }),
      keysValues: projectAll(pass, workspace, memory, dMemory),
    },
  });
  const output = workspace.matrix('scored states', ids.rows, memory.columns);
  kernels.run('gather', { out: output, table: stack.output, ids });

  const backward = (dOutput: Matrix): Matrix => {
    const dStates = workspace.zeros('d states', stack.output.rows, memory.columns);
    kernels.run('zero', { out: dMemory });
    kernels.run('scatter', { table: dStates, x: dOutput, ids });
    stack.backward(dStates);
    embedded.backward(dStates);
    return dMemory;
  };
  return { output, backward };
}

/** A step that is queued, and of which nothing has been read back. */
interface Queued {
  predicted: Matrix;
  carries: Float32Array[];
  sourceLengths: number[];
  /** A result of the cross-attention that the probe shows. */
  read(name: 'scores' | 'weights' | 'context'): Promise<Float32Array>;
}

function queueStep(
  outer: TransformerPass,
  source: Padded,
  keysValues: Stage[],
  cache: KeyValueCache,
  inputs: StepInput[],
): Queued {
  const { workspace, shape, probe } = outer;
  const shownPath = pathOf({ ...choiceWithin(shape, probe.shown), kind: 'cross' });
  const shown: Record<string, () => Promise<Float32Array>> = {};
  // A layer's attention stays in its own buffers, so it can be read once all is queued.
  const watch: Probe['watch'] = (name, read) => {
    shown[name] = read;
    probe.watch?.(name, read);
  };
  const pass = { ...outer, probe: { ...probe, watch } };

  const sentences = inputs.map(({ sentence }) => sentence);
  const positions = inputs.map(({ carry }) => carry.length);
  const { longer, rows, store } = cache.extend(inputs.map(({ carry }) => carry));
  const width = Math.max(...positions) + 1;
  const reading = {
    positions,
    remember: store,
    own: {
      sources: uploadCausal(pass, { sentences, positions }),
      places: workspace.upload('cache rows', joinRows(rows, width), width),
      sentences: source.size,
      width,
    },
    source: { ...reachOfSource(pass, 'cross reach', source, { sentences, positions }), keysValues },
  };
  const embedded = embed(
    pass,
    'target',
    inputs.map(({ token }) => token),
    positions,
  );
  const predicted = predictWords(pass, runStack(pass, embedded.output, reading).output);

  return {
    predicted,
    carries: longer,
    sourceLengths: sentences.map((sentence) => source.lengths[sentence]),
    async read(name) {
      const values = await shown[shownPath + name]();
      return name === 'context' ? values : ofShownHeads(values, inputs.length, shape, probe.shown);
    },
  };
}

async function readStep(
  { kernels }: Pass,
  { predicted, carries, sourceLengths, read }: Queued,
): Promise<StepOutput[]> {
  const [logProbabilities, scores, weights, context] = await Promise.all([
    kernels.read(predicted),
    read('scores'),
    read('weights'),
    read('context'),
  ]);
  return splitStep({ scores, weights, context, logProbabilities }, carries, sourceLengths);
}

async function readSearchStep(
  pass: Pass,
  { predicted, carries, sourceLengths, read }: Queued,
  count: number,
): Promise<SearchOutput[]> {
  const [candidates, weights] = await Promise.all([readBestWords(pass, predicted, count), read('weights')]);
  return splitRows(weights, predicted.rows).map((padded, row) => ({
    carry: carries[row],
    weights: padded.slice(0, sourceLengths[row]),
    candidates: candidates[row],
  }));
}

async function encode(pass: TransformerPass, source: Padded): Promise<Encoding> {
  const { kernels, shape } = pass;
  const { output } = runEncoder(pass, source, embedSource(pass, source).output);
  // Other work may use the shared buffers between two steps.
  const own = new Workspace(kernels);
  const memory = own.matrix('memory', output.rows, output.columns);
  kernels.run('copy', { out: memory, x: output });
  const keysValues = projectAll(pass, own, memory);
  const cache = new KeyValueCache(kernels, shape.decoderLayers, keyValueSize(shape));

  return {
    starts: source.lengths.map(() => new Float32Array(0)),
    states: (sentence) => readStates(pass, memory, source, sentence),
    step: async (inputs, given) =>
      readStep(pass, queueStep({ ...pass, given }, source, keysValues, cache, inputs)),
    searchStep: async (inputs, count) =>
      readSearchStep(pass, queueStep(pass, source, keysValues, cache, inputs), count),
    dispose() {
      own.dispose();
      cache.dispose();
    },
  };
}

export function transformerForm(shared: Pass<Transformer>): FastForm {
  const pass = { ...shared, probe: {} };
  return {
    embedSource: (source) => embedSource(pass, source),
    operations: (batch) => [
      (embedded) => runEncoder(pass, batch.source, embedded),
      (memory) => runDecoder(pass, batch, memory),
    ],
    encode: (source, probe) => encode({ ...pass, probe }, source),
  };
}
