/** The experiment that the link names: a preset, or runs of the user's own choosing. */
import {
  experimentNames,
  experiments,
  formatVariant,
  planSchema,
  variantKeys,
  type Plan,
} from '../../neural/experiments/plan';
import { useLinked, type Changes, type ValuesOf } from '../../state/link';
import { compareLink } from '../../state/links/compare';

export type Choice = ValuesOf<typeof compareLink>['experiment'];

export function linkChangesOf(
  experiment: Choice,
  { variants, epochs, seeds }: Plan,
): Changes<typeof compareLink> {
  return experiment === 'own'
    ? { experiment, runs: variants.map(formatVariant), epochs, seeds }
    : { experiment };
}

/** Damaged runs give way to the first preset's. */
export function usePlan(): { choice: Choice; plan: Plan } {
  const choice = useLinked(compareLink, 'experiment');
  const runs = useLinked(compareLink, 'runs').map((run) =>
    Object.fromEntries(run.split('.').map((value, index) => [variantKeys[index], value])),
  );
  const own = {
    variants: planSchema.shape.variants.safeParse(runs).data ?? experiments[experimentNames[0]].variants,
    epochs: useLinked(compareLink, 'epochs'),
    seeds: useLinked(compareLink, 'seeds'),
  };
  return { choice, plan: choice === 'own' ? own : experiments[choice] };
}
