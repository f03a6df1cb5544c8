/** What the trainer and the translator ask of a network. The reference and the fast form both provide it. */
import { candidatesOf, type Candidate } from '../search/scorer';
import { END } from '../text/special-tokens';
import type { Batch, Regularisation } from './batch';
import type { NetworkShape } from './settings';
import type { Probe } from './transformer/probe';

/** One Adam update: w −= decay · w + stepSize · m / (√v + epsilon), with the bias corrections folded into both. */
export interface AdamUpdate {
  clip: number;
  beta1: number;
  beta2: number;
  stepSize: number;
  epsilon: number;
  decay?: number;
  /** If given, the layers' matrices take Muon's step at this rate in place of Adam's, from the same m. */
  muonRate?: number;
  /** Whether dual-side fusion's tag tables are then scaled back to their lengths: see `unit-tags.ts`. */
  unitTags?: boolean;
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
  /** What the step before gave: an RNN's state, or the entries of a Transformer's cache that hold its prefix. */
  carry: Float32Array;
}

export interface StepOutput {
  carry: Float32Array;
  /** e and α over the sentence's tokens, and a. They are empty with no attention, and in a Transformer those of the probe's heads. */
  scores: Float32Array;
  weights: Float32Array;
  context: Float32Array;
  logProbabilities: Float32Array;
}

/** All that beam search needs of a step. */
export interface SearchOutput extends Pick<StepOutput, 'carry' | 'weights'> {
  candidates: Candidate[];
}

/** The decoder never writes the special tokens before this one. */
export const FIRST_WRITTEN = END;

/** The `count` likeliest words that the decoder may write, best first. */
export function bestOfRow(logProbabilities: Float32Array, count: number): Candidate[] {
  return candidatesOf(logProbabilities.slice().fill(-Infinity, 0, FIRST_WRITTEN), count);
}

/** For a head of attention over the source: one row an input, to stand in for the softmax's. An RNN has one head. */
export type GivenWeights = (layer: number, head: number) => ArrayLike<number>[] | undefined;

/** Source sentences after the encoder, ready for any number of decoder steps. */
export interface Encoding {
  /** For each sentence, what starts the decoder. */
  readonly starts: Float32Array[];
  /** h_j at each token of a sentence. */
  states(sentence: number): Promise<Float32Array[]>;
  step(inputs: StepInput[], given?: GivenWeights): Promise<StepOutput[]>;
  /** The same step, which gives only the `bestOfRow` of each distribution. */
  searchStep(inputs: StepInput[], count: number): Promise<SearchOutput[]>;
  dispose(): void;
}

/** A row of `Network.readTagTerms`. */
export const TAG_TERMS = 3;

/** Calls take effect in the order made, so a caller need not wait for one before making the next. */
export interface Network {
  readonly shape: NetworkShape;
  /** J_t = −log P(y_t | y_<t, x) for each scored token. */
  tokenLosses(batch: Batch): Promise<Float32Array>;
  /** The gradient of the mean loss at what the encoder reads, one row a source token. */
  sourceGradient(batch: Batch): Promise<Float32Array>;
  /** A fused model needs the tag code of each token. Only a Transformer heeds a probe. */
  encode(sources: number[][], tags?: number[][], probe?: Probe): Promise<Encoding>;
  dispose(): void;
}

/** Every network but a published one. */
export interface TrainableNetwork extends Network {
  readWeights(): Promise<Float32Array>;
  readMoments(): Promise<Moments>;
  writeMoments(moments: Moments): void;
  /** Returns each J_t, and keeps the gradient of the mean objective for `readGradient` and `update`. */
  backpropagate(batch: Batch, regularisation: Regularisation): Promise<Float32Array>;
  /** With dual-side fusion: ‖W r_x − r_y‖², ‖r_x‖² and ‖r_y‖² for each token of the batch scored last. */
  readTagTerms(batch: Batch): Promise<Float32Array>;
  readGradient(): Promise<Float32Array>;
  /** Returns the gradient's norm before clipping. If that is not finite, nothing was changed, but for rounding in unit tags. */
  update(adam: AdamUpdate): Promise<number>;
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
export function splitStep(
  joined: Omit<StepOutput, 'carry'>,
  carries: Float32Array[],
  sourceLengths: number[],
): StepOutput[] {
  const split = (values: Float32Array): Float32Array[] => splitRows(values, sourceLengths.length);
  const [scores, weights, contexts, logProbabilities] = [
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
