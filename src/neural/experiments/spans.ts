/** BLEU on the parts of sentences that lie under X, where rule tags should help most. */
import { range } from '../../base/arrays';
import { sentenceScores } from '../../metrics/bleu-score';
import type { BleuSettings } from '../../metrics/bleu-settings';
import { bleuStatistics, sumStatistics, type BleuStatistics } from '../../metrics/bleu-statistics';
import { bootstrapBleu, type ResampledBleu } from '../../metrics/bootstrap';

/** Its texts are words joined by spaces. */
export interface Span {
  /** Of the test set, from 0. */
  sentence: number;
  /** The source sentence in three parts, of which the middle one is under X. */
  source: [before: string, under: string, after: string];
  /** The stretch of the reference that is linked to it. */
  reference: string;
}

export interface SpanScore extends ResampledBleu {
  /** The sentence BLEU of each span. */
  spanScores: number[];
}

/** `systems` holds each one's text for every span. The bootstrap draws whole sentences, as their spans go together. */
export function scoreSpans(
  spans: readonly Span[],
  systems: readonly (readonly string[])[],
  settings: BleuSettings,
): SpanScore[] {
  const statistics = systems.map((texts) =>
    bleuStatistics(
      spans.map(({ reference }, at) => ({ candidate: texts[at], references: [reference] })),
      settings,
    ),
  );
  const members = new Map<number, number[]>();
  for (const at of range(spans.length))
    members.set(spans[at].sentence, [...(members.get(spans[at].sentence) ?? []), at]);
  const bySentence = (own: BleuStatistics[]): BleuStatistics[] =>
    [...members.values()].map((group) => sumStatistics(group.map((at) => own[at])));
  return bootstrapBleu(statistics.map(bySentence), settings).map((resampled, system) => ({
    ...resampled,
    spanScores: sentenceScores(statistics[system], settings),
  }));
}

export function countSentences(spans: readonly Span[]): number {
  return new Set(spans.map(({ sentence }) => sentence)).size;
}
