/** BLEU for a corpus or a sentence, which is a corpus of one: count, sum, score. */
import { messages } from '../messages';
import { scoreStatistics, type BleuScore } from './bleu-score';
import { bleuSignature, type BleuSettings } from './bleu-settings';
import { bleuStatistics, sumStatistics, type BleuStatistics } from './bleu-statistics';
import type { Segment } from './segments';
import { tokenizerFor } from './tokenizer-choice';

export interface BleuResult extends BleuScore {
  signature: string;
  /** Set when the references are written without spaces and the chosen tokeniser relies on them. */
  suggestedTokenizer: 'zh' | 'char' | null;
  /** Whether é is one code point in some places and two in others. Like sacreBLEU, we match neither to the other. */
  mixedAccents: boolean;
}

function hasMixedAccents(texts: readonly string[]): boolean {
  return (
    texts.some((text) => text.normalize('NFC').length < text.length) &&
    texts.some((text) => text.normalize('NFD').length > text.length)
  );
}

function suggestTokenizer(segments: readonly Segment[], { tokenizer }: BleuSettings): 'zh' | 'char' | null {
  if (tokenizer === 'zh' || tokenizer === 'char') return null;
  const suited = tokenizerFor(segments.flatMap(({ references }) => references));
  return suited === '13a' ? null : suited;
}

/** Pass `sentences` if the segments have been counted already, as by a worker that shows progress. */
export function corpusBleu(
  segments: readonly Segment[],
  settings: BleuSettings,
  sentences: readonly BleuStatistics[] = bleuStatistics(segments, settings),
): BleuResult {
  return {
    ...scoreStatistics(sumStatistics(sentences), settings),
    signature: bleuSignature(settings, segments[0].references.length),
    suggestedTokenizer: suggestTokenizer(segments, settings),
    mixedAccents: hasMixedAccents(
      segments.flatMap(({ candidate, references }) => [candidate, ...references]),
    ),
  };
}

/** What to say beside a score: why it is 0, and what in the text may be lowering it. Often nothing. */
export function bleuNotes({ zeroReason, suggestedTokenizer, mixedAccents }: BleuResult): string[] {
  const notes: string[] = [];
  if (zeroReason) {
    const explanations = messages.metrics.zero;
    notes.push(
      'order' in zeroReason ? explanations[zeroReason.kind](zeroReason.order) : explanations[zeroReason.kind],
    );
  }
  if (suggestedTokenizer) notes.push(messages.metrics.suggestTokenizer[suggestedTokenizer]);
  if (mixedAccents) notes.push(messages.metrics.mixedAccents);
  return notes;
}
