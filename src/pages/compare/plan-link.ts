/** The experiment that the link names: a preset, or runs of the user's own choosing. */
import {
  experimentNames,
  experiments,
  formatVariant,
  MAX_EPOCHS,
  MAX_SEEDS,
  planSchema,
  variantKeys,
  type ExperimentName,
  type Plan,
} from '../../neural/experiments/plan';
import { useChoice, useInteger, useParameter, type LinkChanges } from '../../state/link';
import { noSelection } from './selection';

export type Choice = ExperimentName | 'own';
export const choices: Choice[] = [...experimentNames, 'own'];

/** `plan` is stored only for the user's own runs. */
export function linkChangesOf(choice: Choice, { variants, epochs, seeds }: Plan): LinkChanges {
  const own = choice === 'own';
  return {
    ...noSelection,
    experiment: choice === choices[0] ? undefined : choice,
    runs: own ? variants.map(formatVariant).join('_') : undefined,
    epochs: own ? epochs : undefined,
    seeds: own ? seeds : undefined,
    show: undefined,
  };
}

function parseVariants(runs = ''): Plan['variants'] | undefined {
  const variants = runs
    .split('_')
    .map((run) => Object.fromEntries(run.split('.').map((value, index) => [variantKeys[index], value])));
  return planSchema.shape.variants.safeParse(variants).data;
}

/** Damaged parts of a plan are taken from the first preset. */
export function usePlan(): { choice: Choice; plan: Plan } {
  const fallback = experiments[experimentNames[0]];
  const [choice] = useChoice('experiment', choices);
  const variants = parseVariants(useParameter('runs')) ?? fallback.variants;
  const [epochs] = useInteger('epochs', fallback.epochs, 1, MAX_EPOCHS);
  const [seeds] = useInteger('seeds', fallback.seeds, 1, MAX_SEEDS);
  return { choice, plan: choice === 'own' ? { variants, epochs, seeds } : experiments[choice] };
}
