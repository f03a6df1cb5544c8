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

export const compareLink = definePage(
  '/compare',
  {
    mode: choice(['experiments', 'systems', 'errors']),
    experiment: choice([...experimentNames, 'own']),
    /** The user's own plan. Each run is as `formatVariant` writes it. */
    runs: list(text(), '_'),
    epochs: integer(1, MAX_EPOCHS, 4),
    seeds: integer(1, MAX_SEEDS, 3),
    show: choice(['live', 'recorded']),
    /** Shows the preset's recording on this real corpus, if it has one. */
    real: optional(choice(realCorpusNames)),
    /** The ids of the models and systems that are ticked, or unticked, against the default. */
    with: ids,
    without: ids,
    width: integer(1, MAX_BEAM, 1),
    /** For `systems`: the model-written test set, in this direction, in place of the corpus's. */
    written: optional(choice(directions)),
    /** The id of a report in the library, which is then all that the page shows. */
    report: text(),
    /** The id of the added files in the library. */
    texts: text(),
    case: choice(['lower', 'mixed']),
    seed: integer(1, MAX_SEEDS, 1),
    /** Two systems, counted from 1: `1-3`. */
    pair: text(),
    /** The open heatmap, as system and sentence: `2-57`. */
    open: text(),
    curve: choice(['bleu', 'loss', 'trainingLoss']),

    /** The test set of an error analysis. */
    test: choice(['written', 'corpus', 'files']),
    length: choice(['any', ...lengthBands]),
    words: choice(['any', 'rare', 'common']),
    cause: choice(['any', ...causes]),
    label: choice(['any', 'noted', 'none', ...errorLabels]),
    /** The sentence that the list stands at. */
    row: integer(1),
    /** The id of a model's notes in the library, which are then all that the page shows. */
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
