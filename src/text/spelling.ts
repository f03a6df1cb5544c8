/**
 * Learns how a text is spelt, so that output is spelt the same way. A model sees one form of each mark, and the
 * form that was usual in each kind of place is put back. A variant of a letter stays in the tokens themselves.
 */
import { addCount, commonest, type Counts } from './counts';
import { normalize, variantsIn } from './normalize';
import type { Script } from './script';
import { widenPunctuation } from './spacing';
import type { Spelling, Style } from './tokenizer-data';
import type { WrittenWord } from './words';

/** ASCII's marks, and spaces other than between letters, in all the forms that normalising makes one. */
const MARK = /\.{3}|[!-/:-@[-`{-~！-／：-＠［-｀｛-～…‘’ʼ´“”„‐‑]|(?<!\p{L})\p{Zs}|\p{Zs}(?!\p{L})/gu;
const VARIANT_MARK = /[！-／：-＠［-｀｛-～…‘’ʼ´“”„‐‑]|(?! )\p{Zs}/u;
const NEIGHBOURS = Object.entries({
  _: /^\s?$/,
  0: /\p{N}/u,
  字: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/u,
  a: /[\p{L}\p{M}]/u,
});

/** Learning asks about the same few characters millions of times. */
function remembering(find: (character: string) => string): (character?: string) => string {
  const found = new Map<string, string>();
  return (character = '') => found.get(character) ?? found.set(character, find(character)).get(character)!;
}

/** A sign for the kind of a character. Any mark is `.`, whichever form it has. */
const kindOf = remembering((character) =>
  character === 'ʼ' ? '.' : (NEIGHBOURS.find(([, pattern]) => pattern.test(character))?.[0] ?? '.'),
);
const plainMark = remembering((mark) => (/\s/.test(mark) ? ' ' : normalize(mark)));

/**
 * Calls `respell` for each mark with its places, the most exact first: `0:0` is a colon between digits, and `:`
 * any colon. A space goes by the mark beside it, and a double quote by whether it opens.
 */
function replaceMarks(text: string, respell: (mark: string, places: string[]) => string): string {
  let quotes = 0;
  return text.replace(MARK, (mark, at: number) => {
    const plain = plainMark(mark);
    const beside = [text[at - 1], text[at + mark.length]];
    if (plain === '"') return respell(mark, [quotes++ % 2 ? '">' : '<"']);
    const [before, after] = beside.map(kindOf);
    if (plain !== ' ') return respell(mark, [before + plain + after, plain]);
    if (before === '0' && after === '0') return respell(mark, ['0 0']);
    if (after === '.') return respell(mark, [`_ ${plainMark(beside[1])[0]}`]);
    return before === '.' ? respell(mark, [`${plainMark(beside[0])[0]} _`]) : mark;
  });
}

function learnMarks(sentences: readonly string[]): Spelling['marks'] {
  if (!sentences.some((sentence) => VARIANT_MARK.test(sentence))) return {};
  const votes = new Map<string, Counts>();
  for (const sentence of sentences) {
    replaceMarks(sentence.trim(), (mark, places) => {
      for (const place of places) {
        if (!votes.has(place)) votes.set(place, new Map());
        addCount(votes.get(place)!, mark);
      }
      return mark;
    });
  }
  const usual = new Map([...votes].map(([place, forms]) => [place, commonest(forms)[0]]));
  // A plain form needs an entry only where it overrules another.
  const isNeeded = ([, form]: [string, string]): boolean =>
    VARIANT_MARK.test(form) || VARIANT_MARK.test(usual.get(form) ?? '');
  return Object.fromEntries([...usual].filter(isNeeded));
}

/** The variants of letters and digits in a text, as a tokeniser keeps them. */
export function keptIn(text: string, script: Script): string {
  return variantsIn(text, script === 'unspaced')
    .filter((character) => !VARIANT_MARK.test(character))
    .join('');
}

/** A source is only read, so it keeps no variant: `ﬁ` and `fi` are then one, whichever is typed. */
export function learnSpelling(sentences: readonly string[], script: Script, isTarget: boolean): Spelling {
  return { kept: isTarget ? keptIn(sentences.join('\n'), script) : '', marks: learnMarks(sentences) };
}

/** Words, with their case and spaces restored, as one text in the spelling of the training text. */
export function writeWords(words: readonly WrittenWord[], script: Script, { spelling }: Style): string {
  const join = (some: readonly WrittenWord[]): string =>
    some.map(({ text, spaced }) => (spaced ? ` ${text}` : text)).join('');
  const widened = script === 'han' ? widenPunctuation(words) : words;
  if (!spelling) return join(widened);
  const text = join(words.map(({ text }, index) => ({ text, spaced: widened[index].spaced })));
  // Lower-casing takes İ apart.
  return replaceMarks(
    text.normalize('NFC'),
    (mark, places) => places.map((place) => spelling.marks[place]).find(Boolean) ?? mark,
  );
}
