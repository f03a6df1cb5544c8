/** Which seed and which pair of systems the report shows. */
import { range } from '../../base/arrays';
import type { PairReport, PairSide } from '../../metrics/comparison';
import { unfairnessOf, type Unfairness } from '../../neural/experiments/fairness';
import type { Study, Trial } from '../../neural/experiments/study';
import { useLinked } from '../../state/link';
import { compareLink } from '../../state/links/compare';

export interface Selection {
  study: Study;
  /** From 1. */
  seed: number;
  trial: Trial;
  pair: PairReport;
}

/** In the link, systems count from 1. */
export const pairId = ({ first, second }: PairReport): string => `${first.system + 1}-${second.system + 1}`;

/** The systems by BLEU, the highest first. */
export function ranking({ comparison: { systems } }: Trial): number[] {
  return range(systems.length).sort((one, other) => systems[other].bleu.score - systems[one].bleu.score);
}

export function pairOf({ comparison }: Trial, ...systems: number[]): PairReport {
  return comparison.pairs.find(
    ({ first, second }) => systems.includes(first.system) && systems.includes(second.system),
  )!;
}

/** The first system, which is the baseline, against the highest scorer. If it is that itself, against the last. */
export function openingPair(trial: Trial): PairReport {
  const [winner] = ranking(trial);
  const last = trial.systems.length - 1;
  const { score } = trial.comparison.systems[winner].bleu;
  return pairOf(
    trial,
    0,
    winner === 0 || trial.comparison.systems[last].bleu.score === score ? last : winner,
  );
}

export function unfairnessIn({ systems }: Trial, { first, second }: PairReport): Unfairness | undefined {
  return unfairnessOf(systems[first.system], systems[second.system]);
}

export function useSelection(study: Study): Selection {
  const seed = Math.min(useLinked(compareLink, 'seed'), study.trials.length);
  const trial = study.trials[seed - 1];
  const id = useLinked(compareLink, 'pair');
  const pair = trial.comparison.pairs.find((each) => pairId(each) === id) ?? openingPair(trial);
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
