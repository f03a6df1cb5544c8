/** What one system does better than another: n-grams and whole sentences. */
import { addCount } from '../text/counts';
import type { BleuSettings } from './bleu-settings';
import { countSegment } from './bleu-statistics';
import { clippedCounts, ngramPositions } from './ngrams';
import type { Segment } from './segments';

export interface NgramAdvantage {
  /** Its tokens, joined by spaces. */
  ngram: string;
  /** How often the system gets it right, and how often its rival does. */
  matches: number;
  rivalMatches: number;
}

export interface SentenceAdvantage {
  /** The sentence's index in the test set. */
  sentence: number;
  /** Sentence BLEU, from 0 to 100. */
  score: number;
  rivalScore: number;
}

/** For each n-gram of any order, its clipped matches over the whole test set. */
export function matchedNgrams(segments: readonly Segment[], settings: BleuSettings): Map<string, number> {
  const matched = new Map<string, number>();
  for (const segment of segments) {
    const { candidate, orders } = countSegment(segment, settings);
    orders.forEach((counts, index) => {
      const positions = ngramPositions(counts.candidate);
      clippedCounts(counts).forEach((matches, id) => {
        if (matches === 0) return;
        const [start] = positions[id];
        addCount(matched, candidate.slice(start, start + index + 1).join(' '), matches);
      });
    });
  }
  return matched;
}

/** The system's share of the matches, smoothed by adding one, so that 9 against 1 outranks 1 against 0. */
function share({ matches, rivalMatches }: NgramAdvantage): number {
  return (matches + 1) / (matches + rivalMatches + 2);
}

/** The n-grams that a system gets right more often than its rival, the most telling first. */
export function ngramAdvantages(
  matched: ReadonlyMap<string, number>,
  rivalMatched: ReadonlyMap<string, number>,
  limit: number,
): NgramAdvantage[] {
  const advantages: NgramAdvantage[] = [];
  for (const [ngram, matches] of matched) {
    const rivalMatches = rivalMatched.get(ngram) ?? 0;
    if (matches > rivalMatches) advantages.push({ ngram, matches, rivalMatches });
  }
  return advantages
    .sort((first, second) => share(second) - share(first) || second.matches - first.matches)
    .slice(0, limit);
}

/** The sentences on which a system beats its rival, by the widest margin first. */
export function sentenceAdvantages(
  scores: readonly number[],
  rivalScores: readonly number[],
  limit: number,
): SentenceAdvantage[] {
  const margin = ({ score, rivalScore }: SentenceAdvantage): number => score - rivalScore;
  return scores
    .map((score, sentence) => ({ sentence, score, rivalScore: rivalScores[sentence] }))
    .filter((advantage) => margin(advantage) > 0)
    .sort((first, second) => margin(second) - margin(first))
    .slice(0, limit);
}
