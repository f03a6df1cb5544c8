import { highestOrder, smoothingNames } from '../../metrics/bleu-settings';
import { sortKeys } from '../../metrics/corpus-view';
import { bleuPresets, type BleuPresetName } from '../../metrics/presets';
import { tokenizerNames } from '../../metrics/tokenizers';
import { definePage } from '../link';
import { choice, flag, integer, list, optional, series, text } from './codecs';

export const MAX_CANDIDATES = 2;
export const MAX_REFERENCES = 50;
export const MAX_EXERCISE = 999_999_999;

export const bleuLink = definePage(
  '/bleu',
  {
    mode: choice(['sentence', 'practice', 'corpus']),

    // A setting's default depends on the mode and the example.
    /** As typed, between commas. */
    weights: text(),
    smooth: optional(choice(smoothingNames)),
    tokenizer: optional(choice(tokenizerNames)),
    case: choice(['mixed', 'lower']),
    effective: optional(flag()),

    c: series(MAX_CANDIDATES),
    /** One too many is read, so that it can be refused. */
    r: series(MAX_REFERENCES + 1),
    /** The references that are turned off, counted from 1. */
    off: list(integer()),
    /** Whether a blank reference counts, as a blank line of a file does. */
    blank: flag(),
    example: optional(choice(Object.keys(bleuPresets) as BleuPresetName[])),
    /** The first candidate is the current sentence's translation, by `system` or else by the current model. */
    from: optional(choice(['model'])),
    system: text(),
    /** The sentence that the other texts were typed for. Older links have it in `for`. */
    'typed-for': text(),
    order: integer(1, highestOrder, 1),
    /** The pinned n-gram, or empty once it is let go. */
    ngram: text(),

    seed: integer(0, MAX_EXERCISE, 1),

    /** The id of the corpus's files in the library. */
    texts: text(),
    page: integer(1, Number.MAX_SAFE_INTEGER, 1),
    sort: choice(sortKeys),
    descending: flag(),
  },
  { page: ['sort', 'descending'] },
);
