import { MAX_BEAM, MAX_SOURCE_TOKENS } from '../../neural/settings';
import { defaultStepLimit } from '../../neural/translation';
import { PLAIN_SAMPLING } from '../../search/narrow';
import { DEFAULT_SEED, MAX_SEED } from '../../search/sample';
import { definePage } from '../link';
import { choice, decimal, flag, integer, list, optional, unlessBelow } from './codecs';

export const MAX_STEPS = defaultStepLimit(MAX_SOURCE_TOKENS);
export const MAX_FINISHED = 50;
export const MAX_BUDGET = 100_000;
export const ZOOMS = { least: 0.25, most: 3 };
export const MAX_SAMPLING_TEMPERATURE = 3;
export const MAX_TOP_K = 1000;
export const LEAST_TOP_P = 0.01;
/** Minimum Bayes risk needs two. */
export const DRAWS = { least: 2, most: 50, usual: 10 };

const SOURCE = ['sentence', 'model', 'to'] as const;
/** These choose the tree. */
const TREE = [...SOURCE, 'preset', 'k', 'score', 'limit', 'finish'] as const;

export const searchLink = definePage(
  '/search',
  {
    view: choice(['beam', 'sampling']),
    preset: optional(choice(['lecture'])),
    k: integer(1, MAX_BEAM, 2),
    score: choice(['normalized', 'raw']),
    limit: unlessBelow(integer(1, MAX_STEPS)),
    finish: unlessBelow(integer(1, MAX_FINISHED)),
    budget: integer(1, MAX_BUDGET, 2000),
    'greedy-path': flag(),
    'reference-path': flag(),
    frame: unlessBelow(integer()),
    node: unlessBelow(integer(1)),
    unfold: unlessBelow(integer(1, MAX_STEPS)),
    zoom: decimal(ZOOMS.least, ZOOMS.most, 1),

    /** `temperature` is attention's, on the Attention page. */
    'sampling-temperature': decimal(0, MAX_SAMPLING_TEMPERATURE, PLAIN_SAMPLING.temperature),
    'top-k': integer(0, MAX_TOP_K, PLAIN_SAMPLING.topK),
    'top-p': decimal(LEAST_TOP_P, 1, PLAIN_SAMPLING.topP),
    seed: integer(0, MAX_SEED, DEFAULT_SEED),
    draws: integer(DRAWS.least, DRAWS.most, DRAWS.usual),
    /** The selected prefix, as token ids and not as a node, so that it holds while the tree changes. */
    after: optional(list(integer(), '_')),
    'sample-step': unlessBelow(integer(1)),
  },
  {
    preset: ['sentence'],
    after: SOURCE,
    'sample-step': [...SOURCE, 'seed'],
    frame: TREE,
    unfold: TREE,
    // Nodes outside the beam are numbered by the paths that are laid over it.
    node: [...TREE, 'frame', 'greedy-path', 'reference-path', 'reference'],
  },
);
