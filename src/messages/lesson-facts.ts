/**
 * What the build found out about the shipped models, for the lessons' views and texts. Each entry is the result of the
 * need of that name in scripts/examples/. Steps and positions count from 1, as in a link.
 */
interface Sentence {
  sentence: string;
}

interface Meant extends Sentence {
  /** A right translation, with no full stop. */
  meaning: string;
}

interface Referenced extends Sentence {
  reference: string;
}

/** A source word and its English. */
export interface Glossed {
  word: string;
  gloss: string;
}

interface Stepped extends Sentence {
  step: number;
}

/** `literal` is the English of a piece, which the output has. */
interface InPieces extends Sentence, Glossed {
  pieces: Glossed[];
  literal: string;
}

/** As in a link. */
export type HeadAt = Record<'layer' | 'head', number>;

/** A head, and the share of its rows that peak in one kind of place. */
type Habit = HeadAt & { share: number };

export interface Facts {
  /** `written` and `late` index the output's words: the one for `word`, and one that looks back to the start. */
  look: Sentence & Glossed & Record<'position' | 'written' | 'late', number>;
  sharp: Stepped & Glossed & { weight: number };
  divided: Stepped;
  flattened: Sentence & { gloss: string };
  long: Meant & Referenced;

  feedback: Meant & { prefix: string };
  /** `fronted` begins with `wanted`, where the model writes `guessed`. */
  forcing: Referenced & Record<'fronted' | 'wanted' | 'guessed', string>;
  surprise: Referenced & Stepped;
  straying: Referenced;
  wordOrder: Referenced;

  /** Greedy search leaves `reference` where it writes `taken`. The model scores `reworded` below `greedy`. */
  trap: Meant & Referenced & Record<'after' | 'taken' | 'greedy' | 'reworded', string>;
  brevity: Meant & { width: number; shorter: string };

  unknown: Meant & Glossed & { instead: string; known: Sentence & Glossed };
  pieces: InPieces;
  morePieces: InPieces;
  news: Meant & Glossed;
  everyday: Meant;
  skipped: Meant & Glossed & { shorter: string; clauses: number };
  /** An idiom's `gloss` is word for word. */
  idiom: Meant & Glossed & { literal: string };
  knownIdiom: Sentence & Glossed;
  garbled: Meant;
  invented: Meant & Stepped & { instead: string };

  /** Of the word-based system. `shuffled` has the Chinese order, and `cell` is the place's in the dictionary's table. */
  reordered: Meant & Referenced & Record<'time' | 'place', Glossed> & { shuffled: string; cell: number };

  /** At the higher sampling temperature no sample is right, and with top-k some are again. */
  varied: Meant & { temperature: number; topK: number };

  /** The rest are of the shipped Transformer. */
  transformer: Meant &
    Record<'size' | 'heads' | 'encoderLayers' | 'decoderLayers', number> &
    Record<'link' | 'previous' | 'next' | 'end', Habit>;
  asking: Stepped & Glossed & HeadAt & { weight: number };
  /** The mean of each row's largest weight, with √d and without. */
  unscaled: Sentence & HeadAt & Record<'scaled' | 'raw', number>;
  /** `row` indexes the source's words. */
  farLook: Sentence & HeadAt & Record<'from' | 'to', Glossed> & Record<'row' | 'distance' | 'weight', number>;
  /** Each of `spare` heads of cross-attention can be off alone with no change, and this one loses `gloss`. */
  vital: Sentence & HeadAt & { spare: number; gloss: string };
  /** The first layer of the decoder has `known` of the `tokens`. */
  early: Sentence & Record<'known' | 'tokens', number>;
  shuffled: Meant;
  /** `longest` is the batch's length. */
  padded: Sentence & { longest: number };

  /** The published model, of which no example is sought. */
  published: { name: string; bytes: number };
}
