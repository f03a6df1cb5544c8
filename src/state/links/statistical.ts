import { definePage } from '../link';
import { choice, flag, integer, text } from './codecs';

export const STAGES = ['words', 'dictionary', 'lattice', 'language', 'channel'] as const;
export const LARGEST_STACK = 30;
export const MAX_SEED = 1_000_000;
/** A model's weight, in per cent of its tuned value. */
export const SCALE = { usual: 100, most: 200, step: 5 };

const SENTENCE = ['sentence', 'corpus'] as const;
const SEARCH = [...SENTENCE, 'tm', 'lm', 'stack', 'reach', 'insert', 'recombine', 'future'] as const;

export const statisticalLink = definePage(
  '/statistical',
  {
    /** The id of a saved system. Without it, one is trained on the corpus. */
    system: text(),
    stage: choice(STAGES),
    /** A word of the stretch of a long sentence that is drawn. */
    fold: integer(0, Number.MAX_SAFE_INTEGER, 0),

    table: choice(['corpus', 'pair', 'ibm']),
    shares: flag(),
    target: text(),
    cell: integer(),

    preset: choice(['sentence', 'book']),
    /** As `formatPath` writes it. */
    path: text(),
    best: flag(true),

    order: integer(1),
    first: text(),
    second: text(),
    seed: integer(1, MAX_SEED, 1),

    tm: integer(0, SCALE.most, SCALE.usual),
    lm: integer(0, SCALE.most, SCALE.usual),
    /** With 0, the smallest that finds the best translation. */
    stack: integer(0, LARGEST_STACK, 0),
    reach: integer(1),
    insert: flag(true),
    recombine: flag(true),
    future: flag(true),
    frame: integer(),
    node: integer(),
    unfold: integer(),
    rank: integer(1),
  },
  {
    ...{ fold: SENTENCE, target: SENTENCE, preset: SENTENCE, first: SENTENCE, second: SENTENCE },
    ...{ cell: [...SENTENCE, 'target'] as const, path: [...SENTENCE, 'preset'] as const },
    ...{ frame: SEARCH, node: SEARCH, unfold: SEARCH, rank: SEARCH },
  },
);
