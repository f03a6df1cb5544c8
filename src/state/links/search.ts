import { MAX_BEAM, MAX_SOURCE_TOKENS } from '../../neural/settings';
import { defaultStepLimit } from '../../neural/translation';
import { definePage } from '../link';
import { choice, decimal, flag, integer, optional, unlessBelow } from './codecs';

export const MAX_STEPS = defaultStepLimit(MAX_SOURCE_TOKENS);
export const MAX_FINISHED = 50;
export const MAX_BUDGET = 100_000;
export const ZOOMS = { least: 0.25, most: 3 };

/** These choose the tree. */
const TREE = ['sentence', 'model', 'to', 'preset', 'k', 'score', 'limit', 'finish'] as const;

export const searchLink = definePage(
  '/search',
  {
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
  },
  {
    preset: ['sentence'],
    frame: TREE,
    unfold: TREE,
    // Nodes outside the beam are numbered by the paths that are laid over it.
    node: [...TREE, 'frame', 'greedy-path', 'reference-path', 'reference'],
  },
);
