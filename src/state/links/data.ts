import { definePage } from '../link';
import { choice, integer, text } from './codecs';

export const VOCABULARY_SIZES = { least: 10, usual: 4000, most: 100_000 };

export const dataLink = definePage(
  '/data',
  {
    find: text(''),
    part: choice(['all', 'train', 'dev', 'test']),
    page: integer(1, Number.MAX_SAFE_INTEGER, 1),
    size: integer(VOCABULARY_SIZES.least, VOCABULARY_SIZES.most, VOCABULARY_SIZES.usual),
    side: choice(['source', 'target']),
    /** The sentence to cut into tokens. */
    text: text(),
    merge: integer(),
  },
  { page: ['find', 'part', 'corpus'], text: ['side'], merge: ['text', 'side', 'corpus'] },
);
