/** The page's state, all of it in the link. */
import { useMemo } from 'react';
import { MAX_BEAM, MAX_SOURCE_TOKENS } from '../../neural/settings';
import { defaultStepLimit } from '../../neural/translation';
import type { BeamSettings } from '../../search/beam';
import { changeLink, useChoice, useInteger, useParameter, type LinkChanges } from '../../state/link';

const DEFAULT_WIDTH = 2;
export const MAX_STEPS = defaultStepLimit(MAX_SOURCE_TOKENS);
export const MAX_FINISHED = 50;
export const MAX_BUDGET = 100_000;
const DEFAULT_BUDGET = 2000;

/** What points into one tree, and so means nothing in the next. */
export const NEW_TREE: LinkChanges = { frame: undefined, node: undefined, unfold: undefined };
export const NEW_SENTENCE: LinkChanges = {
  ...NEW_TREE,
  reference: undefined,
  for: undefined,
  preset: undefined,
};

export type ChosenSettings = Pick<BeamSettings, 'width' | 'normalize'> & Partial<BeamSettings>;

/** A whole number from 1 up, or undefined where the link has none. */
export function useOptionalCount(name: string, most: number): number | undefined {
  return useInteger(name, 0, 0, most)[0] || undefined;
}

export function useSettings(): ChosenSettings {
  const [width] = useInteger('k', DEFAULT_WIDTH, 1, MAX_BEAM);
  const [score] = useChoice('score', ['normalized', 'raw']);
  const stepLimit = useOptionalCount('limit', MAX_STEPS);
  const finishCount = useOptionalCount('finish', MAX_FINISHED);
  return useMemo(
    () => ({ width, normalize: score === 'normalized', stepLimit, finishCount }),
    [width, score, stepLimit, finishCount],
  );
}

export function useBudget(): [number, (budget: number) => void] {
  return useInteger('budget', DEFAULT_BUDGET, 1, MAX_BUDGET);
}

export function changeSettings(changes: LinkChanges): void {
  changeLink({ ...NEW_TREE, ...changes }, 'replace');
}

/** Whether a path is laid over the tree. Nodes outside the beam are numbered by what is laid, so the selection goes. */
export function useOverlay(name: 'greedy' | 'reference'): [boolean, (on: boolean) => void] {
  const parameter = `${name}-path`;
  return [
    useParameter(parameter) === '1',
    (on) => changeLink({ [parameter]: on ? 1 : undefined, node: undefined }, 'replace'),
  ];
}
