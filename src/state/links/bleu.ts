import { highestOrder, smoothingNames } from '../../metrics/bleu-settings';
import { sortKeys } from '../../metrics/corpus-view';
import { bleuPresets, type BleuPresetName } from '../../metrics/presets';
import { tokenizerNames } from '../../metrics/tokenizers';
import { definePage } from '../link';
import { choice, flag, integer, list, optional, series, text } from './codecs';

export const MAX_CANDIDATES = 2;
export const MAX_REFERENCES = 50;
export const MAX_EXERCISE = 999_999_999;

/** @figures `score`, `ngrams`, `second-score`, `second-ngrams`; `mean`, `sentences` */
export const bleuLink = definePage(
  '/bleu',
  {
    /** The tab. */
    mode: choice(['sentence', 'practice', 'corpus']),

    // A setting's default depends on the mode and the example.
    /** The orders' weights: `1/2,1/2`. */
    weights: text(),
    /** The smoothing. */
    smooth: optional(choice(smoothingNames)),
    /** The tokeniser. */
    tokenizer: optional(choice(tokenizerNames)),
    /** Whether case counts. */
    case: choice(['mixed', 'lower']),
    /** Uses the effective order. */
    effective: optional(flag()),

    /** The candidates. */
    c: series(MAX_CANDIDATES),
    // One too many is read, so that it can be refused.
    /** The references. */
    r: series(MAX_REFERENCES + 1),
    /** References turned off: `2,3`. */
    off: list(integer()),
    /** Counts a blank reference, as a file does. */
    blank: flag(),
    /** Supplies the texts and settings that the link omits. */
    example: optional(choice(Object.keys(bleuPresets) as BleuPresetName[])),
    /** Makes the sentence's translation the first candidate. */
    from: optional(choice(['model'])),
    /** With `from`, the translator: `word`, `hiero` or a system's id. */
    system: text(),
    /** The sentence that the other texts belong to. Older links use `for`. */
    'typed-for': text(),
    /** The n-gram order that is open. */
    order: integer(1, highestOrder, 1),
    /** The pinned n-gram. */
    ngram: text(),

    /** The exercise. */
    seed: integer(0, MAX_EXERCISE, 1),

    /** The id of stored corpus files. */
    texts: text(),
    /** The list's page. */
    page: integer(1, Number.MAX_SAFE_INTEGER, 1),
    /** The list's order. */
    sort: choice(sortKeys),
    /** Reverses the list. */
    descending: flag(),
  },
  { page: ['sort', 'descending'] },
);
