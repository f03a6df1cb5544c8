/** Attention at one decoder step. The keys were projected once, by the encoder. */
import type { Matrix } from '../../kernels/matrix';
import { addInputGradient, addWeightGradient } from '../layers/layers';
import type { Pass } from '../layers/pass';
import type { Slots } from './decoded';
import type { Encoded } from './encoder';

export class Attention {
  private readonly sources: Matrix;

  /** Row r of the decoder reads sentence `sentences[r]`. */
  constructor(
    private readonly pass: Pass,
    private readonly encoded: Encoded,
    sentences: number[],
    private readonly weightsGiven = false,
  ) {
    const rows = sentences.flatMap((sentence) => [sentence, encoded.source.lengths[sentence]]);
    this.sources = pass.workspace.upload('sources', Float32Array.from(rows), 2);
  }

  /** Asks with `state`, and writes the scores, weights and context of `step`. */
  forward(state: Matrix, step: Slots): void {
    const { kernels, parameters } = this.pass;
    const projection = parameters['attention.query'];
    if (projection) kernels.run('matmul', { out: step.query, a: state, b: projection.value });
    kernels.run('attentionForward', {
      ...this.operands(state, step),
      context: step.context,
      sentences: this.encoded.source.size,
      weightsGiven: this.weightsGiven,
    });
  }

  /** `dV` gathers v's gradient, one row a sentence, for `finishBackward`. */
  backward(state: Matrix, step: Slots, dState: Matrix, dStep: Slots, dEncoded: Encoded, dV?: Matrix): void {
    const projection = this.pass.parameters['attention.query'];
    this.pass.kernels.run('attentionBackward', {
      ...this.operands(state, step),
      dQuery: projection ? dStep.query : dState,
      dKeys: dEncoded.keys,
      dMemory: dEncoded.memory,
      dV,
      dContext: dStep.context,
    });
    if (projection) addInputGradient(this.pass, dState, dStep.query, projection);
  }

  /** The gradients of additive attention's own parameters, over all steps. */
  finishBackward(states: Matrix, dQueries: Matrix, dV: Matrix): void {
    const { kernels, parameters } = this.pass;
    addWeightGradient(this.pass, states, dQueries, parameters['attention.query']!);
    kernels.run('sumRows', { out: parameters['attention.v']!.gradient, x: dV });
  }

  private operands(state: Matrix, { query, scores, weights }: Slots): Record<string, Matrix | undefined> {
    const { keys, memory } = this.encoded;
    const v = this.pass.parameters['attention.v']?.value;
    return { query: v ? query : state, keys, memory, v, scores, weights, sources: this.sources };
  }
}
