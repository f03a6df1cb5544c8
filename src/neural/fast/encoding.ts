/** Decoding one step at a time, on the same encoder and decoder loop as training. */
import { rowsOf, type Matrix } from '../../kernels/matrix';
import { Workspace } from '../../kernels/workspace';
import type { Padded } from '../batch';
import { joinRows, splitRows, splitStep, type Encoding, type StepInput, type StepOutput } from '../network';
import { Attention } from './attention';
import { runBridge } from './bridge';
import { Decoded } from './decoded';
import { DecoderLoop } from './decoder';
import { embedSource, embedTarget } from './embedding';
import { Encoded } from './encoded';
import { runEncoder } from './encoder';
import { readOut, scoreWords } from './output';
import type { Pass } from './pass';

async function step(
  pass: Pass,
  encoded: Encoded,
  inputs: StepInput[],
  givenWeights?: ArrayLike<number>[],
): Promise<StepOutput[]> {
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
  const logits = scoreWords(pass, readout);
  kernels.run('logSoftmax', { logits });

  const [carry, scores, weights, context, logProbabilities] = await Promise.all(
    [current.carry, current.scores, current.weights, current.context, logits].map((matrix) =>
      matrix.columns ? kernels.read(matrix) : new Float32Array(0),
    ),
  );
  const lengths = sentences.map((sentence) => encoded.source.lengths[sentence]);
  return splitStep({ carry, scores, weights, context, logProbabilities }, lengths);
}

export async function encodeSources(pass: Pass, source: Padded): Promise<Encoding> {
  const { kernels, sizes } = pass;
  const embedded = pass.workspace.matrix('source embedded', source.ids.length, sizes.sourceWord);
  embedSource(pass, source, embedded);
  const { output } = runEncoder(pass, source, embedded);

  // Other work may use the shared buffers between two steps.
  const own = new Workspace(kernels);
  const encoded = new Encoded(pass, source, own.matrix('encoded', output.rows, output.columns));
  kernels.run('copy', { out: encoded.buffer, x: output });
  const start = Decoded.zeros(pass, 'decoded', source.steps, source.size, 0).at(-1);
  runBridge(pass, encoded, start);

  return {
    starts: splitRows(await kernels.read(start.carry), source.size),
    async states(sentence) {
      const length = source.lengths[sentence];
      const rows = {
        ...rowsOf(encoded.memory, sentence, length),
        stride: source.size * encoded.memory.stride,
      };
      return splitRows(await kernels.read(rows), length);
    },
    step: (inputs, givenWeights) => step(pass, encoded, inputs, givenWeights),
    dispose: () => own.dispose(),
  };
}
