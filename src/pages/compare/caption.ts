import { messages } from '../../messages';
import type { LengthBucket } from '../../metrics/buckets';
import { leaderFirst, pairOverSeeds, type Selection } from './selection';

/** What the report says of the chosen pair: who leads, on which sentences, and whether other seeds agree. */
export function captionOf(selection: Selection): string {
  const text = messages.compare.caption;
  const { trial, pair } = selection;
  const { systems, byLength } = trial.comparison;
  const { difference, verdict } = pair.test;
  const [leader, other] = leaderFirst(pair).map(({ system }) => ({
    system,
    name: systems[system].name,
    score: systems[system].bleu.score,
  }));
  if (difference === 0) return text.tie(leader.name, other.name, leader.score);

  const sentences = [text.lead(leader, other, verdict)];
  const margin = (bucket: LengthBucket) => ({
    ...bucket,
    margin: bucket.scores[leader.system] - bucket.scores[other.system],
  });
  if (byLength.length > 1) sentences.push(text.byLength(margin(byLength[0]), margin(byLength.at(-1)!)));
  const seeds = pairOverSeeds(selection);
  const agreeing = seeds.filter(({ test }) => test.difference * difference > 0);
  if (seeds.length > 1) sentences.push(text.bySeed(agreeing.length, seeds.length));
  return sentences.join(' ');
}
