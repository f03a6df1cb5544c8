import { capitalize } from '../../text/casing';

/** A word of a derived sentence. It is linked to the words of the other side that share its group. */
export interface Word {
  text: string;
  group?: number;
  /** The group of the article inside a French contraction. */
  absorbed?: number;
}

export interface Spelling {
  /** Changes the words whose form depends on the next word. */
  adjust(words: Word[]): Word[];
  write(words: Word[]): string;
}

function join(words: Word[], separator: string): string {
  return words.map((word) => word.text).join(separator);
}

/** The segmenter's dictionary joins 这 to some measure words (这件, 这个), but not to these. */
const writtenApart = new Set(['这条', '这把', '这张']);

export const chinese: Spelling = {
  adjust(words) {
    const result: Word[] = [];
    for (const word of words) {
      if (!writtenApart.has(word.text)) result.push(word);
      else result.push({ text: word.text[0], group: word.group }, { text: word.text[1] });
    }
    return result;
  },
  write: (words) => join(words, ''),
};

export const english: Spelling = {
  adjust: (words) =>
    words.map((word, index) =>
      word.text === 'a' && /^[aeiou]/i.test(words[index + 1].text) ? { ...word, text: 'an' } : word,
    ),
  write: (words) => capitalize(join(words, ' ').replace(/ (?=[.,?'])/g, '')),
};

/** Every h that begins a word of the French lexicon is mute. */
const frenchVowel = /^[aeéiouyh]/i;

const beforeVowel = new Map(
  Object.entries({
    le: "l'",
    la: "l'",
    je: "j'",
    me: "m'",
    te: "t'",
    ne: "n'",
    de: "d'",
    que: "qu'",
    ma: 'mon',
    ta: 'ton',
    ce: 'cet',
  }),
);

/** What a preposition and a following `le` become. */
const withLe = new Map(Object.entries({ à: 'au', de: 'du' }));

export const french: Spelling = {
  adjust(words) {
    const result: Word[] = [];
    words.forEach(({ text, group }, index) => {
      const changed = beforeVowel.get(text);
      const form = changed && frenchVowel.test(words[index + 1].text) ? changed : text;
      const contraction = form === 'le' && index > 0 && withLe.get(words[index - 1].text);
      if (contraction) result.push({ text: contraction, group: result.pop()!.group, absorbed: group });
      else result.push({ text: form, group });
    });
    return result;
  },
  write: (words) => capitalize(join(words, ' ').replace(/(?<=') | (?=[.,])/g, '')),
};
