/** What `tracePadding` takes and gives, as plain data. Free of TensorFlow.js. */
import type { Token } from '../../text/tokenizer-data';
import type { AttentionMap } from '../translation';

export interface Batching {
  /** The other sentences. */
  mates: readonly string[];
  /** The batch's length in tokens, END included. `roomy` is the longest sentence's, or more if that pads too little. */
  width?: number | 'roomy';
}

/** The greedy translation of the batch's first sentence. Its `source` is that row, with any padding. */
export interface PaddedRun extends AttentionMap {
  text: string;
  logProbability: number;
  /** The mean over the steps of the weight on padding. A model with no attention has none. */
  onPadding?: number;
}

export const paddingCases = ['alone', 'masked', 'unmasked'] as const;

export interface PaddingTrace extends Record<(typeof paddingCases)[number], PaddedRun> {
  /** A row a sentence, all of one length. */
  batch: Token[][];
  /** Whether a mate was cut or repeated to give the batch its width. */
  isFitted: boolean;
}
