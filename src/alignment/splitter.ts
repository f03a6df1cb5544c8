/** The ways in which an aligner's text is cut into words. All of them fold case. */
import type { Pair } from '../corpus/corpus';
import { normalize } from '../text/normalize';
import { dominantScript } from '../text/script';
import { loadWordSplitter, scanWords } from '../text/words';

export const SPLITTERS = ['words', 'chinese-words', 'spaces', 'characters'] as const;
export type Splitter = (typeof SPLITTERS)[number];

/** A space that counts as a word is written as the neural model's tokeniser writes it. */
export const visible = (word: string): string => (word === ' ' ? '␣' : word);

export async function loadSplitter(splitter: Splitter): Promise<(text: string) => string[]> {
  if (splitter === 'spaces') return (text) => text.normalize('NFC').toLowerCase().match(/\S+/g) ?? [];
  if (splitter === 'characters') return (text) => [...normalize(text).toLowerCase()].map(visible);
  return loadWordSplitter(splitter === 'chinese-words');
}

/** Cuts a typed word as a tokenised corpus would have it: `l'eau,` as `l'`, `eau` and `,`. A known word stays whole. */
export function partMarks(word: string, isKnown: (word: string) => boolean): string[] {
  if (isKnown(word)) return [word];
  const pieces = scanWords(word, (run) => [run]).map(({ text }) => text);
  if (pieces.every(isKnown)) return pieces;
  const [, before, core, after] = /^(\p{P}*)(.*?)(\p{P}*)$/su.exec(word)!;
  if (core === word || core === '') return [word];
  return [...before, ...partMarks(core, isKnown), ...after];
}

function isTokenised(sentences: string[]): boolean {
  const count = (ending: RegExp): number => sentences.filter((sentence) => ending.test(sentence)).length;
  return count(/\s[.?!。？！]$/) > count(/\S[.?!。？！]$/);
}

/** Text that is already cut into words keeps its cuts, since its link files count them. */
export function chooseSplitter(sample: readonly Pair[]): Splitter {
  const sides = [sample.map(({ source }) => source), sample.map(({ target }) => target)];
  if (sides.every(isTokenised)) return 'spaces';
  return sides.some((side) => dominantScript(side.join('\n')) === 'han') ? 'chinese-words' : 'words';
}
