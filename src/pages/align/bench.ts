import { argmax } from '../../base/arrays';
import type { CorpusSource } from '../../corpus/source';
import type { Glosses } from '../../state/glosses';
import type { AlignerHandle } from '../../services/align/aligners';
import type { Listing, WordedPair } from '../../services/align/corpora';
import type { AlignerSummary } from '../../services/align/reports';
import type { More } from '../shared/use-more';
import type { Gold } from './gold';

export type BenchView = 'scale' | 'story' | 'attention';

/** The link parameters whose controls stand behind the toolbar's More. */
export const SPECIALIST = ['ibm', 'pairs', 'iterations', 'agree', 'method', 'direction', 'read'] as const;

/** What the views of a trained aligner share: a corpus, the aligner, and one pair. */
export interface Bench {
  source: CorpusSource;
  listing: Listing;
  handle: AlignerHandle;
  summary: AlignerSummary;
  pair: WordedPair;
  /** The pair's place in the listing, if it is there. */
  index?: number;
  glosses: Glosses;
  targetGlosses: Glosses;
  gold: Gold;
  more: More<(typeof SPECIALIST)[number]>;
}

/** The word to pin at first. */
export const longestWord = (words: readonly string[]): number => argmax(words.map(({ length }) => length));
