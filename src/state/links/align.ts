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

export const alignLink = definePage(
  '/align',
  {
    /** By default `hand`, or `scale` where an aligner is named. */
    view: optional(choice(['hand', 'scale', 'kinds', 'story', 'attention'])),
    step: integer(),

    /** The pairs that are worked by hand, as JSON: `[["小 猫","small cat"]]`. */
    hand: text(),
    /** The id of the number that is explained. */
    cell: text(),

    aligner: text(),
    ibm: choice(['best', ...MODEL_NAMES]),
    iterations: integer(1, MOST_ITERATIONS, MOST_ACCURATE.iterations),
    pairs: integer(1),
    agree: flag(),

    pair: integer(1),
    /** The translation of `sentence`. */
    target: text(),
    method: choice(LINK_METHODS),
    /** Empty for NULL. */
    lookup: text(),
    direction: choice(BOTH_DIRECTIONS),

    preset: choice(Object.keys(linkPresets) as (keyof typeof linkPresets)[]),
    /** The preset's links once edited, as a Pharaoh line. */
    links: text(),
    from: choice(['ideal', 'aligner']),
    join: choice(SYMMETRIZATIONS, 'grow-diag-final-and'),

    read: choice(ATTENTION_STEPS),
    /** Which of the library's gold links, where it has several for the corpus. */
    gold: text(),
    /** Gold links that travel with the address, as JSON. */
    drawn: text(),
    scope: choice(['auto', 'corpus', 'pair']),
    base: choice(['auto', 'zero', 'one']),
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
