/** What the trainer and the translator ask of a network. The reference and the fast form both provide it. */
import type { Batch, Regularisation } from './batch';
import type { NetworkShape } from './settings';

/** One Adam update: w −= decay · w + stepSize · m / (√v + epsilon), with the bias corrections folded into both. */
export interface AdamUpdate {
  clip: number;
  beta1: number;
  beta2: number;
  stepSize: number;
  epsilon: number;
  decay?: number;
}

/** Adam's running means of the gradient and of its square, laid out like the weights. */
export interface Moments {
  first: Float32Array;
  second: Float32Array;
}

/** One hypothesis, about to take a decoder step. */
export interface StepInput {
  /** Which of the encoded sentences it translates. */
  sentence: number;
  /** The token that it wrote last, or START. */
  token: number;
  /** [s; cell; fed read-out] */
  carry: Float32Array;
}

export interface StepOutput {
  carry: Float32Array;
  /** e and α over the sentence's tokens, and a. All three are empty for a model with no attention. */
  scores: Float32Array;
  weights: Float32Array;
  context: Float32Array;
  logProbabilities: Float32Array;
}

/** Source sentences after the encoder, ready for any number of decoder steps. */
export interface Encoding {
  /** For each sentence, what starts the decoder. */
  readonly starts: Float32Array[];
  /** h_j at each token of a sentence. */
  states(sentence: number): Promise<Float32Array[]>;
  /** `givenWeights`, one row an input, stand in for the softmax's. */
  step(inputs: StepInput[], givenWeights?: ArrayLike<number>[]): Promise<StepOutput[]>;
  dispose(): void;
}

/** A row of `Network.readTagTerms`. */
export const TAG_TERMS = 3;

/** Calls take effect in the order made, so a caller need not wait for one before making the next. */
export interface Network {
  readonly shape: NetworkShape;
  readWeights(): Promise<Float32Array>;
  readMoments(): Promise<Moments>;
  writeMoments(moments: Moments): void;
  /** J_t = −log P(y_t | y_<t, x) for each scored token. */
  tokenLosses(batch: Batch): Promise<Float32Array>;
  /** Returns each J_t, and keeps the gradient of the mean objective for `readGradient` and `update`. */
  backpropagate(batch: Batch, regularisation: Regularisation): Promise<Float32Array>;
  /** With dual-side fusion: ‖W r_x − r_y‖², ‖r_x‖² and ‖r_y‖² for each token of the batch scored last. */
  readTagTerms(batch: Batch): Promise<Float32Array>;
  readGradient(): Promise<Float32Array>;
  /** Returns the gradient's norm before clipping. If that is not finite, nothing was changed. */
  update(adam: AdamUpdate): Promise<number>;
  /** The gradient of the mean loss at what the encoder reads, [source rows, sourceWord]. */
  sourceGradient(batch: Batch): Promise<Float32Array>;
  /** A fused model needs the tag code of each token. */
  encode(sources: number[][], tags?: number[][]): Promise<Encoding>;
  dispose(): void;
}

/** Splits [rows, columns] values into rows, without copying. */
export function splitRows(values: Float32Array, rows: number): Float32Array[] {
  const columns = values.length / rows;
  return Array.from({ length: rows }, (_, row) => values.subarray(row * columns, (row + 1) * columns));
}

/** Joins rows into [rows, columns] values, padding short rows with zeros. */
export function joinRows(rows: ArrayLike<number>[], columns: number): Float32Array {
  const values = new Float32Array(rows.length * columns);
  rows.forEach((row, index) => values.set(row, index * columns));
  return values;
}

/** Turns a step's [rows, …] results into one output a row, without the padding of shorter sentences. */
export function splitStep(joined: StepOutput, sourceLengths: number[]): StepOutput[] {
  const split = (values: Float32Array): Float32Array[] => splitRows(values, sourceLengths.length);
  const [carries, scores, weights, contexts, logProbabilities] = [
    joined.carry,
    joined.scores,
    joined.weights,
    joined.context,
    joined.logProbabilities,
  ].map(split);
  return sourceLengths.map((length, row) => ({
    carry: carries[row],
    scores: scores[row].slice(0, length),
    weights: weights[row].slice(0, length),
    context: contexts[row].slice(),
    logProbabilities: logProbabilities[row],
  }));
}
