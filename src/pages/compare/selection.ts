/** Which seed and which pair of systems the report shows. */
import type { PairReport, PairSide } from '../../metrics/comparison';
import type { Study, Trial } from '../../neural/experiments/study';
import { useInteger, useParameter } from '../../state/link';

/** For a change of study, to which the old choices do not apply. */
export const noSelection = { pair: undefined, open: undefined };

export interface Selection {
  study: Study;
  /** From 1. */
  seed: number;
  trial: Trial;
  pair: PairReport;
}

/** In the link, systems count from 1. */
export const pairId = ({ first, second }: PairReport): string => `${first.system + 1}-${second.system + 1}`;

/** Unless the link says otherwise, the first seed, and the first system against the last. */
export function useSelection(study: Study): Selection {
  const [seed] = useInteger('seed', 1, 1, study.trials.length);
  const trial = study.trials[seed - 1];
  const find = (id?: string): PairReport | undefined =>
    trial.comparison.pairs.find((pair) => pairId(pair) === id);
  const pair = find(useParameter('pair')) ?? find(`1-${trial.systems.length}`)!;
  return { study, seed, trial, pair };
}

export function pairNames({ trial, pair }: Selection): [string, string] {
  return [trial.systems[pair.first.system].name, trial.systems[pair.second.system].name];
}

export function leaderFirst({ first, second, test }: PairReport): [PairSide, PairSide] {
  return test.difference > 0 ? [second, first] : [first, second];
}

/** The same pair with every seed. */
export function pairOverSeeds({ study, trial, pair }: Selection): PairReport[] {
  return study.trials.map(({ comparison }) => comparison.pairs[trial.comparison.pairs.indexOf(pair)]);
}
