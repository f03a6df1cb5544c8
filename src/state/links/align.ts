import { linkPresets } from '../../alignment/presets';
import {
  ATTENTION_STEPS,
  BOTH_DIRECTIONS,
  LINK_METHODS,
  MODEL_NAMES,
  MOST_ACCURATE,
  SYMMETRIZATIONS,
} from '../../alignment/settings';
import { definePage } from '../link';
import { choice, flag, integer, optional, text } from './codecs';

export const MOST_ITERATIONS = 20;

/**
 * @figures `working`, `pairs`, `before`, `count`, `after`; `links`, `likelihood`, `look-up`, `additions`;
 *   `kinds`, `one-way`, `symmetrization`; `story`; `against`, `gold`, `scores`
 */
export const alignLink = definePage(
  '/align',
  {
    /** The tab. */
    view: optional(choice(['hand', 'scale', 'kinds', 'story', 'attention'])),
    /** The player's position. By hand it is 0, but 5 with `hand`, `cell`, `solo` or `numbers`. */
    step: integer(),

    /** The pairs worked by hand, as JSON: `[["小 猫","small cat"]]`. */
    hand: text(),
    /** The number that is explained. */
    cell: text(),
    /** Shows every table of By hand at once. */
    tables: flag(),

    /** `zh-en`, `fr-en`, `en-zh`, `en-fr`, a stored id, or `here` to train one. */
    aligner: text(),
    /** The model to train. */
    ibm: choice(['best', ...MODEL_NAMES]),
    /** Iterations in each stage. */
    iterations: integer(1, MOST_ITERATIONS, MOST_ACCURATE.iterations),
    /** How many pairs to train on. */
    pairs: integer(1),
    /** Trains by agreement. */
    agree: flag(),

    /** A listed pair. */
    pair: integer(1),
    /** The translation of `sentence`. */
    target: text(),
    /** How links are read. */
    method: choice(LINK_METHODS),
    /** The word to look up, empty for NULL. */
    lookup: text(),
    /** The look-up's and story's direction. */
    direction: choice(BOTH_DIRECTIONS),

    /** The example under Kinds of link. */
    preset: choice(Object.keys(linkPresets) as (keyof typeof linkPresets)[]),
    /** The example's edited links, in Pharaoh format. */
    links: text(),
    /** Which links are symmetrised. */
    from: choice(['ideal', 'aligner']),
    /** The symmetrisation. */
    join: choice(SYMMETRIZATIONS, 'grow-diag-final-and'),

    /** The step at which attention counts as a link. */
    read: choice(ATTENTION_STEPS),
    /** The id of stored gold links. */
    gold: text(),
    /** Gold links, as JSON. */
    drawn: text(),
    /** What a link file covers. */
    scope: choice(['auto', 'corpus', 'pair']),
    /** Where a link file's positions count from. */
    base: choice(['auto', 'zero', 'one']),
    /** The format of exported links. */
    format: choice(['?', 'p', 'naacl']),
  },
  {
    step: ['view', 'aligner', 'ibm', 'iterations', 'pairs', 'agree', 'preset', 'links', 'from', 'join'],
    target: ['sentence'],
    lookup: ['sentence', 'target', 'pair'],
    links: ['preset'],
    gold: ['corpus'],
  },
);
