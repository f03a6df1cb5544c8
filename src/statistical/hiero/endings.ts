/** Final punctuation stays out of rules and derivations, where it would be a glued chunk that hides every other rule. */
import { addCount, commonest, type Counts } from '../../text/counts';
import type { NumberedPair } from '../parallel-text';

const FINAL_MARK = /^[\p{Sentence_Terminal}\p{Pf}…"'」』]+$/u;
const TRANSLATIONS_KEPT = 3;

/** How one final punctuation, which may be none, was translated. Its marks are joined by spaces. */
export interface EndingRule {
  source: string;
  target: string;
  logProbability: number;
}

/** The number of words before the final punctuation. */
export function bodyLength(words: readonly string[]): number {
  return words.findLastIndex((word) => !FINAL_MARK.test(word)) + 1;
}

export function endingOf(words: readonly string[]): string {
  return words.slice(bodyLength(words)).join(' ');
}

export function learnEndings(pairs: readonly NumberedPair[]): EndingRule[] {
  const totals: Counts = new Map();
  const translations = new Map<string, Counts>();
  for (const { sourceWords, targetWords } of pairs) {
    const source = endingOf(sourceWords);
    if (!translations.has(source)) translations.set(source, new Map());
    addCount(translations.get(source)!, endingOf(targetWords));
    addCount(totals, source);
  }
  return [...translations].flatMap(([source, counts]) =>
    commonest(counts)
      .slice(0, TRANSLATIONS_KEPT)
      .map((target) => ({
        source,
        target,
        logProbability: Math.log(counts.get(target)! / totals.get(source)!),
      })),
  );
}
