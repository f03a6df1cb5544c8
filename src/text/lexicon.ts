/** The words of a training text with their counts: which are rare, and which are names to be spelt out. */
import { addCount, commonest, type Counts } from './counts';
import type { Script } from './script';
import type { StoredWords } from './tokenizer-data';

/** A word seen fewer times than this is marked as rare. */
const RARE_BELOW = 10;
/** A name seen this often is learned like any other word. */
const COMMON_NAME = 30;

/** `written` counts words in their own case. Each is stored in lower case if it was ever written so. */
export function storeWords(written: Counts): StoredWords {
  const forms = new Map<string, string>();
  const counts: Counts = new Map();
  for (const form of commonest(written)) {
    const lower = form.toLowerCase();
    if (form === lower || !forms.has(lower)) forms.set(lower, form);
    addCount(counts, lower, written.get(form));
  }
  const byCount: Record<string, string[]> = {};
  for (const [lower, form] of forms) if (form !== ' ') (byCount[counts.get(lower)!] ??= []).push(form);
  return Object.fromEntries(Object.entries(byCount).map(([count, words]) => [count, words.sort().join(' ')]));
}

function readWords(stored: StoredWords): [form: string, count: number][] {
  return Object.entries(stored).flatMap(([count, forms]) =>
    forms.split(' ').map((form): [string, number] => [form, Number(count)]),
  );
}

export class Lexicon {
  private readonly counts: Counts = new Map();
  private readonly ordinary = new Set<string>();

  constructor(
    words: StoredWords,
    private readonly script: Script,
    private readonly laterWords: StoredWords = {},
  ) {
    for (const [form, count] of readWords(words)) {
      const lower = form.toLowerCase();
      this.counts.set(lower, count);
      if (count >= COMMON_NAME || (form === lower && script !== 'han')) this.ordinary.add(lower);
    }
    for (const [word, count] of readWords(laterWords)) this.counts.set(word, count);
  }

  /** `laterWords` after training on one more text. The texts may overlap, so a word's count is its largest in any. */
  afterReading(counts: Counts): StoredWords {
    const risen = [...counts].filter(([word, count]) => count > (this.rareCount(word) ?? Infinity));
    return storeWords(new Map([...readWords(this.laterWords), ...risen]));
  }

  /** How often training met the word, if that was seldom. */
  rareCount(word: string): number | undefined {
    const count = this.counts.get(word.toLowerCase()) ?? 0;
    return count < RARE_BELOW && /[\p{L}\p{N}]/u.test(word) ? count : undefined;
  }

  /** A number, or an uncommon name. */
  isNameOrNumber(word: string): boolean {
    return isNumber(word) || (looksLikeName(word, this.script) && !this.ordinary.has(word.toLowerCase()));
  }
}

/** It has a capital, or inside Chinese, any Latin letter. */
export function looksLikeName(word: string, script: Script): boolean {
  return (script === 'han' ? /\p{sc=Latin}/u : /\p{Lu}/u).test(word);
}

export function isNumber(word: string): boolean {
  return /\d/.test(word);
}
