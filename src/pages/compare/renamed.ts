import type { Study } from '../../neural/experiments/study';

/** A study outlives the language that it was made in, so its systems are named again as it is drawn. */
export function renamed(study: Study, nameOf: (name: string, system: number) => string): Study {
  const rename = <Named extends { name: string }>(systems: Named[]): Named[] =>
    systems.map((system, index) => ({ ...system, name: nameOf(system.name, index) }));
  const trials = study.trials.map(({ systems, comparison, ...rest }) => ({
    ...rest,
    systems: rename(systems),
    comparison: { ...comparison, systems: rename(comparison.systems) },
  }));
  return { ...study, trials };
}
