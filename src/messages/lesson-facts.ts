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
}
