import { shippedSystems } from '../../statistical/shipped';
import { anyPage, definePage } from '../link';
import { choice, flag, integer, text } from './codecs';

export const STAGES = ['words', 'dictionary', 'lattice', 'language', 'channel'] as const;
export const LARGEST_STACK = 30;
export const MAX_SEED = 1_000_000;
/** A model's weight, in per cent of its tuned value. */
export const SCALE = { usual: 100, most: 200, step: 5 };

const SENTENCE = ['sentence', 'corpus'] as const;
const SEARCH = [
  ...SENTENCE,
  'system',
  'tm',
  'lm',
  'stack',
  'reach',
  'insert',
  'recombine',
  'future',
] as const;

/**
 * @figures `word-for-word`; `meetings`, `contest`; `lattice`, `path-score`; `word-order`, `perplexity`,
 *   `samples`; `stacks`, `n-best`, `n-best-score`
 * @testids `sentence`, `train`, `open-saved`, `fold`, `stage-NAME`; `target`, `path-own`, `path-best`,
 *   `lattice-more`, `undo-step`, `clear-path`; `first`, `second`, `samples`, `sample-again`; `slider-tm`, `slider-lm`,
 *   `channel-more`, `channel-output`, `hypothesis`, `n-best`
 */
export const statisticalLink = definePage(
  '/statistical',
  {
    /** `zh-en-words`, a saved system, or `word` to train one. A bare link gets the first, any other the last. */
    system: text(),
    /** The stage. */
    stage: choice(STAGES),
    /** A word in the drawn part of a long sentence. */
    fold: integer(0, Number.MAX_SAFE_INTEGER, 0),

    /** The co-occurrence table. */
    table: choice(['corpus', 'pair', 'ibm']),
    /** Shows probabilities. */
    shares: flag(),
    /** The pair's translation. */
    target: text(),
    /** The selected cell, column by column. */
    cell: integer(),

    /** Whose lattice shows. */
    preset: choice(['sentence', 'book']),
    /** Steps joined by `-`, each `column.candidate` or `column.candidate.insertion`, from 0. */
    path: text(),
    /** Shows the decoder's path. */
    best: flag(true),

    /** The language model's order. */
    order: integer(1),
    /** A sentence to score. */
    first: text(),
    /** A second sentence to score. */
    second: text(),
    /** The samples' seed. */
    seed: integer(1, MAX_SEED, 1),

    /** The translation model's weight, in percent. */
    tm: integer(0, SCALE.most, SCALE.usual),
    /** The language model's weight, in percent. */
    lm: integer(0, SCALE.most, SCALE.usual),
    /** The stack size. 0 picks the smallest that finds the best translation. */
    stack: integer(0, LARGEST_STACK, 0),
    /** The reordering window. */
    reach: integer(1),
    /** Allows insertions. */
    insert: flag(true),
    /** Recombines hypotheses. */
    recombine: flag(true),
    /** Uses the future cost. */
    future: flag(true),
    /** The player's position. */
    frame: integer(),
    /** The selected node. */
    node: integer(),
    /** The stack shown in full. */
    unfold: integer(),
    /** The selected translation. */
    rank: integer(1),
  },
  {
    ...{ fold: SENTENCE, target: SENTENCE, preset: SENTENCE, first: SENTENCE, second: SENTENCE },
    ...{ cell: [...SENTENCE, 'target'] as const, path: [...SENTENCE, 'system', 'preset'] as const },
    ...{ frame: SEARCH, node: SEARCH, unfold: SEARCH, rank: SEARCH },
  },
  // Whoever has chosen a corpus comes to train on it.
  () => ({ system: anyPage.read().corpus === undefined ? shippedSystems.word : undefined }),
);
