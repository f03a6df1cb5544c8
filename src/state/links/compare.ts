import { directions } from '../../corpus/room/directions';
import { experimentNames, MAX_EPOCHS, MAX_SEEDS, realCorpusNames } from '../../neural/experiments/names';
import { MAX_BEAM } from '../../neural/settings';
import { causes, errorLabels, lengthBands } from '../../services/compare/error-kinds';
import { definePage } from '../link';
import { choice, custom, integer, list, optional, text } from './codecs';

/** These choose the systems of the report. */
const SYSTEMS = ['mode', 'experiment', 'runs', 'with', 'without'] as const;
/** With these, they choose what the systems wrote. */
const OUTPUTS = [
  ...SYSTEMS,
  'epochs',
  'seeds',
  'corpus',
  'width',
  'show',
  'real',
  'test',
  'written',
] as const;
/** These narrow the list of an error analysis. */
const FILTERS = ['length', 'words', 'cause', 'label'] as const;

/** A published model's name may hold the separator, and never a tilde. */
const ids = list(
  custom(
    (spelt) => spelt.replaceAll('~', '_'),
    (id: string) => id.replaceAll('_', '~'),
  ),
  '_',
);

/**
 * @figures `scores`, `chance`, `length`, `curves`, `frequency`, `sentences`, `ngrams`, `tag-loss`, `spans`,
 *   `span-examples`; `errors`, `causes`, `labels`
 * @hook `.case` is a sentence, with `data-line`, `data-chrf` and `data-cause`. It holds `[data-text]` and
 *   `[data-label]`. A `[data-tally]` has `data-count`.
 */
export const compareLink = definePage(
  '/compare',
  {
    /** The tab. */
    mode: choice(['experiments', 'systems', 'errors']),
    /** The experiment. */
    experiment: choice([...experimentNames, 'own']),
    /**
     * Your own runs, joined by `_`, each like `additive.gru.attend-first.usual.full.100.1`, optionally followed by
     * `.none.transformer.2.4.rotary`.
     */
    runs: list(text(), '_'),
    /** The epochs of your own runs. */
    epochs: integer(1, MAX_EPOCHS, 4),
    /** The seeds of your own runs. */
    seeds: integer(1, MAX_SEEDS, 3),
    /** Your run or the recording. */
    show: choice(['live', 'recorded']),
    /** The recording on real text. */
    real: optional(choice(realCorpusNames)),
    /** Further ticked models and systems, joined by `_`. */
    with: ids,
    /** Unticked models and systems, joined by `_`. */
    without: ids,
    /** The beam width. */
    width: integer(1, MAX_BEAM, 1),
    /** The model-written test set's direction. */
    written: optional(choice(directions)),
    /** A stored report, shown alone. */
    report: text(),
    /** The id of stored text files. */
    texts: text(),
    /** Whether case counts. */
    case: choice(['lower', 'mixed']),
    /** The seed in view. */
    seed: integer(1, MAX_SEEDS, 1),
    /** The two systems tested, counted from 1: `1-3`. */
    pair: text(),
    /** A heatmap, as system and sentence: `2-57`. */
    open: text(),
    /** The training curve. */
    curve: choice(['bleu', 'loss', 'trainingLoss']),

    /** The error analysis's test set. */
    test: choice(['written', 'corpus', 'files']),
    /** Filters by source length. */
    length: choice(['any', ...lengthBands]),
    /** Filters by rarity. */
    words: choice(['any', 'rare', 'common']),
    /** Filters by verdict. */
    cause: choice(['any', ...causes]),
    /** Filters by your labels. */
    label: choice(['any', 'noted', 'none', ...errorLabels]),
    /** The current sentence. */
    row: integer(1),
    /** Stored notes, shown alone. */
    notes: text(),
  },
  {
    show: ['experiment'],
    report: OUTPUTS,
    notes: OUTPUTS,
    row: [...OUTPUTS, ...FILTERS, 'model', 'to', 'texts', 'report', 'notes'],
    pair: [...SYSTEMS, 'report'],
    open: [...OUTPUTS, 'report', 'pair', 'seed'],
  },
);
