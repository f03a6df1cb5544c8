/** Learns which marks a text writes tight against their neighbours, and puts the spaces back. */
import { addCount, commonest, type Counts } from './counts';
import type { Style } from './tokenizer-data';
import type { WrittenWord } from './words';

type Spacing = Pick<Style, 'tightBefore' | 'tightAfter'>;

const MARK = /^[^\p{L}\p{N}]+$/u;
const CHINESE_OR_JAPANESE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;
const FULL_WIDTH_OFFSET = 0xfee0;

export class SpacingLearner {
  /** For each mark, the times that it was tight less the times that it was spaced. */
  private readonly before: Counts = new Map();
  private readonly after: Counts = new Map();

  observe(words: readonly WrittenWord[]): void {
    const marks = words.map((word) => MARK.test(word.text));
    for (let index = 1; index < words.length; index++) {
      // Between two marks, the gap could be the habit of either.
      if (marks[index] === marks[index - 1]) continue;
      const vote = words[index].spaced ? -1 : 1;
      if (marks[index]) addCount(this.before, words[index].text, vote);
      else addCount(this.after, words[index - 1].text, vote);
    }
  }

  result(): Spacing {
    return { tightBefore: commonest(this.before), tightAfter: commonest(this.after) };
  }
}

/** Straight quotes open and close in turn. A lone apostrophe closes, as in "my parents' house". */
function openingQuotes(words: readonly string[]): Set<number> {
  const opening = new Set<number>();
  for (const quote of ['"', "'"]) {
    const places = words.flatMap((word, index) => (word === quote ? [index] : []));
    if (quote === "'" && places.length === 1 && places[0] > 0) continue;
    places.forEach((place, turn) => turn % 2 === 0 && opening.add(place));
  }
  return opening;
}

export function restoreSpaces(words: readonly string[], spacing: Spacing): WrittenWord[] {
  const opening = openingQuotes(words);
  const isQuote = (word: string) => word === '"' || word === "'";
  const holdsPrevious = (word: string, index: number) =>
    isQuote(word) ? !opening.has(index) : /^['-]./.test(word) || spacing.tightBefore.includes(word);
  const holdsNext = (word: string, index: number) =>
    isQuote(word) ? opening.has(index) : word.endsWith("'") || spacing.tightAfter.includes(word);

  return words.map((text, index) => {
    if (index === 0) return { text, spaced: false };
    const previous = words[index - 1];
    const tight =
      holdsNext(previous, index - 1) ||
      holdsPrevious(text, index) ||
      CHINESE_OR_JAPANESE.test(previous + text);
    return { text, spaced: !tight };
  });
}

/** Chinese punctuation is full-width, and needs no space beside it. */
export function widenPunctuation(words: readonly WrittenWord[]): WrittenWord[] {
  const opening = openingQuotes(words.map((word) => word.text));
  const widen = (text: string, index: number) => {
    if (text === '"') return opening.has(index) ? '“' : '”';
    if (text === '...') return '…';
    return /^[,?!:;()]$/.test(text) ? String.fromCharCode(text.charCodeAt(0) + FULL_WIDTH_OFFSET) : text;
  };
  return words.map(({ text, spaced }, index) => ({
    text: widen(text, index),
    spaced: spaced && !MARK.test(text) && !MARK.test(words[index - 1].text),
  }));
}
