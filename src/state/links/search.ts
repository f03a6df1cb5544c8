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

/**
 * @figures `tree`, `attention`, `finalists`, `searches`, `reference`, `scan`; `next-word`, `sample-tree`,
 *   `samples`, `risk`
 * @hook A row of `[data-figure="next-word"]` has `data-fate` and `data-token` or `data-others`, and its cells
 *   `data-stage` and `data-probability`. A node has `data-draws`. `[data-table]` is `samples` or `risk`.
 */
export const searchLink = definePage(
  '/search',
  {
    /** The tab. */
    view: choice(['beam', 'sampling']),
    /** The example with given scores. */
    preset: optional(choice(['lecture'])),
    /** The beam width. */
    k: integer(1, MAX_BEAM, 2),
    /** What picks the winner. */
    score: choice(['normalized', 'raw']),
    /** The step limit, by default 2 × source tokens + 5. */
    limit: unlessBelow(integer(1, MAX_STEPS)),
    /** Keeps the beam full until this many finish. */
    finish: unlessBelow(integer(1, MAX_FINISHED)),
    /** Nodes for exhaustive search. */
    budget: integer(1, MAX_BUDGET, 2000),
    /** Overlays greedy search. */
    'greedy-path': flag(),
    /** Overlays the reference. */
    'reference-path': flag(),
    /** 2t − 2 expands step t, and 2t − 1 prunes it. */
    frame: unlessBelow(integer()),
    /** The selected node. */
    node: unlessBelow(integer(1)),
    /** The step shown in full. */
    unfold: unlessBelow(integer(1, MAX_STEPS)),
    /** The tree's scale. */
    zoom: decimal(ZOOMS.least, ZOOMS.most, 1),

    // `temperature` is attention's, on the Attention page.
    /** Divides the logits. 0 is greedy. */
    'sampling-temperature': decimal(0, MAX_SAMPLING_TEMPERATURE, PLAIN_SAMPLING.temperature),
    /** How many tokens to keep. 0 keeps all. */
    'top-k': integer(0, MAX_TOP_K, PLAIN_SAMPLING.topK),
    /** The probability that the kept tokens must reach. */
    'top-p': decimal(LEAST_TOP_P, 1, PLAIN_SAMPLING.topP),
    /** The samples' seed. */
    seed: integer(0, MAX_SEED, DEFAULT_SEED),
    /** The number of samples. */
    draws: integer(DRAWS.least, DRAWS.most, DRAWS.usual),
    // Ids, unlike a node, hold while the tree changes.
    /** The selected prefix, as token ids joined by `_`. */
    after: optional(list(integer(), '_')),
    /** The player's step. */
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
