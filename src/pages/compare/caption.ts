import { messages } from '../../messages';
import { fewestSentencesForVerdict, type PairedTest } from '../../metrics/bootstrap';
import type { LengthBucket } from '../../metrics/buckets';
import { leaderFirst, pairOf, pairOverSeeds, ranking, unfairnessIn, type Selection } from './selection';

/** Who scores highest of all, and how firmly. The sentence on the chosen pair says that if it is the top two. */
function winnerSentence({ trial, pair }: Selection): string[] {
  const text = messages.compare.caption;
  const { systems } = trial.comparison;
  const [winner, next] = ranking(trial);
  const top = pairOf(trial, winner, next);
  if (top === pair) return [];
  const { name, bleu } = systems[winner];
  if (top.test.difference === 0) {
    const sharers = systems.filter((each) => each.bleu.score === bleu.score).map((each) => each.name);
    return [text.sharedTop(sharers, bleu.score)];
  }
  const verdict = unfairnessIn(trial, top) ? 'withheld' : top.test.verdict;
  return [text.top({ name, score: bleu.score }, systems[next].name, verdict)];
}

/** Who leads in the chosen pair, on which sentences, and whether other seeds agree. */
function pairSentences(selection: Selection): string[] {
  const text = messages.compare.caption;
  const { trial, pair } = selection;
  const { systems, byLength } = trial.comparison;
  const { difference, verdict } = pair.test;
  const [leader, other] = leaderFirst(pair).map(({ system }) => ({
    system,
    name: systems[system].name,
    score: systems[system].bleu.score,
  }));
  const unfairness = unfairnessIn(trial, pair);
  if (unfairness) return [text.noVerdict(leader, other, unfairness)];
  if (difference === 0) return [text.tie(leader.name, other.name, leader.score)];

  const sentences = [text.lead(leader, other, verdict)];
  const margin = (bucket: LengthBucket) => ({
    ...bucket,
    margin: bucket.scores[leader.system] - bucket.scores[other.system],
  });
  if (byLength.length > 1) sentences.push(text.byLength(margin(byLength[0]), margin(byLength.at(-1)!)));
  const seeds = pairOverSeeds(selection);
  const agreeing = seeds.filter(({ test }) => test.difference * difference > 0);
  if (seeds.length > 1) sentences.push(text.bySeed(agreeing.length, seeds.length));
  return sentences;
}

export function captionOf(selection: Selection): string {
  return [...winnerSentence(selection), ...pairSentences(selection)].join(' ');
}

/** The verdict in words, with the reason wherever the p-value seems to say otherwise. */
export function verdictText({ verdict, pValue }: PairedTest): string {
  const text = messages.compare.chance;
  const isBeyondChance = verdict === 'first-better' || verdict === 'second-better';
  const words = text.verdict(verdict, fewestSentencesForVerdict);
  return pValue < 0.05 === isBeyondChance ? words : `${words} ${text.despiteP(verdict)}`;
}
