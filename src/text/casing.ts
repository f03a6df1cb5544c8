/** Learns where a text puts capitals, and puts them back. */
import { addCount, commonest, type Counts } from './counts';
import type { Style } from './tokenizer-data';
import type { WrittenWord } from './words';

type Casing = Pick<Style, 'capitalizes' | 'casedWords'>;

const TITLES = new Set(['mr', 'mrs', 'ms', 'dr', 'st', 'm', 'etc']);

export function capitalize(word: string): string {
  return word.replace(/^./u, (letter) => letter.toUpperCase());
}

/** Whether the word begins a sentence or a piece of quoted speech. */
function beginsSentence(words: readonly WrittenWord[], index: number): boolean {
  if (index === 0) return true;
  const { text, spaced } = words[index - 1];
  switch (text) {
    case '.':
      return !TITLES.has(words[index - 2]?.text.toLowerCase());
    case '?':
    case '!':
      return true;
    case '"':
    case '«': {
      const opens = text === '«' || spaced || index === 1;
      return opens && (index === 1 || /^[,:.?!"»-]$/.test(words[index - 2].text));
    }
    case '¿':
    case '¡':
    case '(':
    case '-':
    case '—':
      return index === 1 || /^[.?!]$/.test(words[index - 2].text);
    default:
      return false;
  }
}

export class CasingLearner {
  private readonly forms: Counts = new Map();
  /** Sentences that begin with a capital, less those that begin with a small letter. */
  private capitalVotes = 0;

  observe(words: readonly WrittenWord[]): void {
    words.forEach(({ text }, index) => {
      if (!beginsSentence(words, index)) return addCount(this.forms, text);
      const lower = text.toLowerCase();
      const capital = capitalize(lower);
      if (capital === lower) return;
      this.capitalVotes += text === lower ? -1 : 1;
      // A first capital says nothing about the word, but TV and iPhone do.
      if (text !== capital) addCount(this.forms, text);
    });
  }

  result(): Casing {
    // The commonest form of each word is set last, and wins.
    const usual = byLowerCase(commonest(this.forms).reverse());
    const casedWords = [...usual].filter(([lower, form]) => lower !== form).map(([, form]) => form);
    return { capitalizes: this.capitalVotes > 0, casedWords: casedWords.sort() };
  }
}

function byLowerCase(forms: readonly string[]): Map<string, string> {
  return new Map(forms.map((form) => [form.toLowerCase(), form]));
}

export function createCaseRestorer(casing: Casing): (words: readonly WrittenWord[]) => WrittenWord[] {
  const forms = byLowerCase(casing.casedWords);
  return (words) =>
    words.map(({ text, spaced }, index) => {
      // A name that was spelt out has its own case.
      const needsCapital = casing.capitalizes && text === text.toLowerCase() && beginsSentence(words, index);
      return { text: forms.get(text) ?? (needsCapital ? capitalize(text) : text), spaced };
    });
}
