import { definePage } from '../link';
import { choice, integer, text } from './codecs';

export const VOCABULARY_SIZES = { least: 10, usual: 4000, most: 100_000 };

/** @figures `pairs`, `lengths`, `coverage`, `tokens`, `merges` */
export const dataLink = definePage(
  '/data',
  {
    /** Text to search for. */
    find: text(''),
    /** The part searched. */
    part: choice(['all', 'train', 'dev', 'test']),
    /** The list's page. */
    page: integer(1, Number.MAX_SAFE_INTEGER, 1),
    /** The vocabulary's size. */
    size: integer(VOCABULARY_SIZES.least, VOCABULARY_SIZES.most, VOCABULARY_SIZES.usual),
    /** The side to tokenise. */
    side: choice(['source', 'target']),
    /** The sentence to tokenise. */
    text: text(),
    /** BPE merges played. */
    merge: integer(),
  },
  { page: ['find', 'part', 'corpus'], text: ['side'], merge: ['text', 'side', 'corpus'] },
);
