/** The recurrent model's operations. It decodes one step at a time on the same encoder and decoder loop as training. */
import { columnsOf, type Matrix } from '../../kernels/matrix';
import { chainedIds } from '../../kernels/signatures';
import { Workspace } from '../../kernels/workspace';
import { dropoutFor, type Batch, type Padded } from '../batch';
import { addWeightGradient } from '../layers/layers';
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
import type { Recurrent } from '../settings';
import { Attention } from './attention';
import type { RecurrentPass } from './cell';
import { Decoded } from './decoded';
import { DecoderLoop, readOut, runDecoder, startDecoder } from './decoder';
import { embedSource, embedTarget } from './embedding';
import { Encoded, runEncoder } from './encoder';
import { sizesOf } from './parameters';
import { runTagLoss } from './tag-loss';

/** From the buffer of a `Decoded` to the read-out vectors of the scored tokens alone, after dropout. */
function runReadout(
  pass: RecurrentPass,
  { source, decoderInput, scoredRows }: Batch,
  decodedBuffer: Matrix,
): Computed {
  const { kernels, workspace, parameters, sizes, regularisation } = pass;
  const { size, steps } = decoderInput;
  const { all } = new Decoded(pass, source.steps, size, decodedBuffer);
  const ids = workspace.upload('scored rows', chainedIds(scoredRows), 3);
  const scored = (name: string, columns: number): Matrix => workspace.matrix(name, ids.rows, columns);
  const zeroGradient = (): Decoded => Decoded.zeros(pass, 'd decoded', source.steps, size, steps);
  const output = scored('dropped readout', sizes.embedding);
  const dropout = dropoutFor(regularisation, 'readout');

  if (pass.shape.wiring === 'update-first') {
    kernels.run('gather', { out: output, table: all.readout, ids, ...dropout });
    const backward = (dOutput: Matrix): Matrix => {
      const dDecoded = zeroGradient();
      kernels.run('scatter', { table: dDecoded.all.readout, x: dOutput, ids, ...dropout });
      return dDecoded.buffer;
    };
    return { output, backward };
  }

  const features = scored('features', sizes.features);
  const readout = scored('readout', sizes.embedding);
  const featureDropout = dropoutFor(regularisation, 'features');
  kernels.run('gather', { out: features, table: all.features, ids, ...featureDropout });
  readOut(pass, features, readout);
  kernels.run('copy', { out: output, x: readout, ...dropout });
  const backward = (dOutput: Matrix): Matrix => {
    const weight = parameters['readout.weight']!;
    const dReadout = scored('d readout', sizes.embedding);
    const dFeatures = scored('d features', sizes.features);
    const dDecoded = zeroGradient();
    kernels.run('copy', { out: dReadout, x: dOutput, ...dropout });
    kernels.run('tanhBackward', { dY: dReadout, y: readout });
    addWeightGradient(pass, features, dReadout, weight, parameters['readout.bias']);
    kernels.run('matmul', { out: dFeatures, a: dReadout, b: weight.value, transposeB: true });
    kernels.run('scatter', { table: dDecoded.all.features, x: dFeatures, ids, ...featureDropout });
    return dDecoded.buffer;
  };
  return { output, backward };
}

/** A step that is queued, and of which nothing has been read back. */
interface Queued {
  current: ReturnType<Decoded['at']>;
  predicted: Matrix;
  sourceLengths: number[];
}

function queueStep(
  pass: RecurrentPass,
  encoded: Encoded,
  inputs: StepInput[],
  givenWeights?: ArrayLike<number>[],
): Queued {
  const { kernels, workspace, sizes } = pass;
  const decoded = Decoded.zeros(pass, 'decoded', encoded.source.steps, inputs.length, 1);
  const current = decoded.at(0);
  const put = (name: string, out: Matrix, rows: ArrayLike<number>[]): void =>
    kernels.run('copy', { out, x: workspace.upload(name, joinRows(rows, out.columns), out.columns) });
  const sentences = inputs.map(({ sentence }) => sentence);

  put(
    'carry',
    decoded.at(-1).carry,
    inputs.map(({ carry }) => carry),
  );
  if (givenWeights) put('given weights', current.weights, givenWeights);
  embedTarget(
    pass,
    inputs.map(({ token }) => token),
    current.embedded,
  );
  const attention = sizes.context
    ? new Attention(pass, encoded, sentences, Boolean(givenWeights))
    : undefined;
  new DecoderLoop(pass, decoded, attention).forward();

  let { readout } = current;
  if (pass.shape.wiring === 'attend-first') {
    readout = workspace.matrix('readout', inputs.length, sizes.embedding);
    readOut(pass, current.features, readout);
  }

  const sourceLengths = sentences.map((sentence) => encoded.source.lengths[sentence]);
  return { current, predicted: predictWords(pass, readout), sourceLengths };
}

async function readStep(
  { kernels }: Pass,
  { current, predicted, sourceLengths }: Queued,
): Promise<StepOutput[]> {
  const [carry, scores, weights, context, logProbabilities] = await Promise.all(
    [current.carry, current.scores, current.weights, current.context, predicted].map((matrix) =>
      matrix.columns ? kernels.read(matrix) : new Float32Array(0),
    ),
  );
  const carries = splitRows(carry, predicted.rows);
  return splitStep({ scores, weights, context, logProbabilities }, carries, sourceLengths);
}

async function readSearchStep(
  pass: Pass,
  { current, predicted, sourceLengths }: Queued,
  count: number,
): Promise<SearchOutput[]> {
  const { kernels, workspace } = pass;
  const { carry, weights } = current;
  // Copied side by side, since a read of a band takes along all that lies between its rows.
  const kept = workspace.matrix('search step', carry.rows, carry.columns + weights.columns);
  kernels.run('copy', { out: columnsOf(kept, 0, carry.columns), x: carry });
  if (weights.columns)
    kernels.run('copy', { out: columnsOf(kept, carry.columns, weights.columns), x: weights });
  const [candidates, values] = await Promise.all([readBestWords(pass, predicted, count), kernels.read(kept)]);
  return splitRows(values, kept.rows).map((own, row) => ({
    carry: own.subarray(0, carry.columns),
    weights: own.slice(carry.columns, carry.columns + sourceLengths[row]),
    candidates: candidates[row],
  }));
}

async function encode(pass: RecurrentPass, source: Padded): Promise<Encoding> {
  const { kernels } = pass;
  const { output } = runEncoder(pass, source, embedSource(pass, source).output);

  // Other work may use the shared buffers between two steps.
  const own = new Workspace(kernels);
  const encoded = new Encoded(pass, source, own.matrix('encoded', output.rows, output.columns));
  kernels.run('copy', { out: encoded.buffer, x: output });
  const start = Decoded.zeros(pass, 'decoded', source.steps, source.size, 0).at(-1);
  startDecoder(pass, encoded, start);

  return {
    starts: splitRows(await kernels.read(start.carry), source.size),
    states: (sentence) => readStates(pass, encoded.memory, source, sentence),
    step: async (inputs, given) => readStep(pass, queueStep(pass, encoded, inputs, given?.(0, 0))),
    searchStep: async (inputs, count) => readSearchStep(pass, queueStep(pass, encoded, inputs), count),
    dispose: () => own.dispose(),
  };
}

export function recurrentForm(shared: Pass<Recurrent>): FastForm {
  const pass = { ...shared, sizes: sizesOf(shared.shape) };
  return {
    embedSource: (source) => embedSource(pass, source),
    operations: (batch, differentiate) => [
      (embedded) => runEncoder(pass, batch.source, embedded),
      (encoded) => runDecoder(pass, batch, encoded),
      (decoded) => {
        if (pass.sizes.targetTags) runTagLoss(pass, batch, decoded, differentiate);
        return runReadout(pass, batch, decoded);
      },
    ],
    encode: (source) => encode(pass, source),
  };
}
