/** What a translator returns, as plain data. Free of TensorFlow.js. */
import type { SearchTrace } from '../search/trace';
import { END, SPECIAL_LABELS } from '../text/special-tokens';
import type { Token } from '../text/tokenizer-data';
import type { Shown } from './transformer/heads';

/** A source token as the network reads it. For a fused model it has its `tagCode`. */
export interface SourceToken extends Token {
  tags?: number;
}

/** A source and a target with the attention between them. A finished side ends in the END token. */
export interface AttentionMap {
  source: Token[];
  target: Token[];
  /** α, one row a target token. The rows are empty for a model with no attention. */
  weights: Float32Array[];
  /** For a Transformer. In self-attention `source` and `target` are one sentence: its keys, and its queries. */
  shown?: Shown;
  /** Where a map outlives its model: the weights of each [layer][head] of cross-attention. */
  heads?: Float32Array[][][];
}

/** How a target token is written. */
export interface Piece {
  text: string;
  continuesWord: boolean;
}

export interface Translation extends AttentionMap {
  text: string;
  /** A node's detail is the attention of the step that wrote its children. */
  search: SearchTrace<Float32Array>;
  /** By token id, for every token in the search. */
  pieces: Map<number, Piece>;
}

export function withEnd(tokens: Token[]): Token[] {
  return [
    ...tokens,
    { id: END, text: SPECIAL_LABELS[END], word: (tokens.at(-1)?.word ?? -1) + 1, unknown: false },
  ];
}

export function defaultStepLimit(sourceTokens: number): number {
  return 2 * sourceTokens + 5;
}

/** The home page draws the search that it translates with, and the lecture's width keeps that legible. */
export const HOME_BEAM_WIDTH = 2;
