/** A link between the source word and the target word at these 0-based positions. */
export type Link = readonly [source: number, target: number];

/** Known word links. They come with the words that they index, since a tokeniser may cut elsewhere. */
export interface GoldLinks {
  sourceWords: string[];
  targetWords: string[];
  sure: Link[];
  /** Links that are allowed but not required. */
  possible: Link[];
}

/** A sentence and its translation, as a person would write them. */
export interface Pair {
  source: string;
  target: string;
  gold?: GoldLinks;
}

export const sides = ['source', 'target'] as const;
export type Side = (typeof sides)[number];

export const parts = ['train', 'dev', 'test'] as const;
export type Part = (typeof parts)[number];

export interface Corpus {
  name: string;
  /** Whether a program wrote the sentences. */
  generated: boolean;
  /** Whose sentences they are. A model trained on them records it. */
  credit?: string;
  train: Pair[];
  dev: Pair[];
  test: Pair[];
}
