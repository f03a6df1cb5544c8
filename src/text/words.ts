/** Cuts text into words and punctuation marks. Tokenisers and aligners share these words. */
import { download } from '../base/download';
import { messages } from '../messages';
import { normalizeKeeping } from './normalize';
import { isHan } from './script';

/** A word in its original case, and whether a space came before it. */
export interface WrittenWord {
  text: string;
  spaced: boolean;
}

/** Cuts a run of Han characters into words. */
export type HanCutter = (run: string) => string[];

const LETTER = String.raw`[a-zA-Z0-9]|[^\P{L}\p{sc=Han}a-zA-Z]|[\p{M}\u200C\u200D]|[^\P{Nd}0-9]`;
/** Longer runs are cut, since BPE takes time quadratic in a word's length. */
const LONGEST_WORD = 200;

function wordPattern(letter: string, digit: string): RegExp {
  const englishClitic = String.raw`'(?:[smdSMD]|ll|re|ve|LL|RE|VE)(?!${letter})`;
  const frenchElision = String.raw`(?:[cdjlmnstCDJLMNST]|(?:[Jj]us|[Ll]ors|[Pp]uis|[Qq]uoi)?[Qq][Uu])(?!${englishClitic})'(?=\p{sc=Latin})`;
  // The apostrophe of don't and aujourd'hui; the separator of 3.5, 2:30 and 1,000.
  const innerMark = String.raw`(?!${englishClitic})'(?=\p{sc=Latin})|(?<=${digit})[.,:](?=${digit})`;
  return new RegExp(
    [
      String.raw`\p{sc=Han}+`,
      String.raw`(?:[a-zA-Z]\.){2,8}`, // a.m.
      frenchElision, // l' eau
      String.raw`(?=')(?<=${letter})${englishClitic}`, // I 'm
      String.raw`(?:(?<=${letter})-)?${letter}(?:${letter}|${innerMark}){0,${LONGEST_WORD}}`, // est -ce
      String.raw`\.{3}`,
      String.raw`\S\p{M}{0,8}`,
    ].join('|'),
    'gu',
  );
}

const WORD = wordPattern(`(?:${LETTER})`, String.raw`\d`);
/** Where variants are kept, `m²`, `1½` and `３.５` are each one word. */
const SPELT_WORD = wordPattern(String.raw`(?:${LETTER}|\p{No})`, String.raw`\p{Nd}`);

let jiebaStart: Promise<unknown> | undefined;

async function startJieba(start: (options: { module_or_path: ArrayBuffer }) => unknown): Promise<unknown> {
  // The package exports no path to this file.
  const address = new URL('../../node_modules/jieba-wasm/pkg/web/jieba_rs_wasm_bg.wasm', import.meta.url);
  try {
    const file = await download(address, messages.loading.failed(messages.loading.splitter));
    return await start({ module_or_path: await file.arrayBuffer() });
  } catch (error) {
    jiebaStart = undefined;
    throw error;
  }
}

/** jieba weighs megabytes, so it is fetched only for Chinese; elsewhere a stray Han character is a word. */
export async function loadHanCutter(needsChinese: boolean): Promise<HanCutter> {
  if (!needsChinese) return (run) => [...run];
  const jieba = await import('jieba-wasm');
  // The browser's build exports a function that starts its WebAssembly. Node's build has done so already.
  if (typeof jieba.default === 'function') await (jiebaStart ??= startJieba(jieba.default));
  // Dictionary words only: jieba's HMM glues neighbouring one-character words, such as 我会, into false ones.
  return (run) => jieba.cut(run, false);
}

/** `kept` is that of a tokeniser's spelling, if it has one. */
export function scanWords(text: string, cutHan: HanCutter, kept?: string): WrittenWord[] {
  const clean = normalizeKeeping(text, kept);
  const words: WrittenWord[] = [];
  let position = 0;
  for (const match of clean.match(kept === undefined ? WORD : SPELT_WORD) ?? []) {
    const spaced = clean[position] === ' ';
    position += match.length + Number(spaced);
    if (isHan(match))
      cutHan(match).forEach((word, index) => words.push({ text: word, spaced: spaced && !index }));
    else words.push({ text: match, spaced });
  }
  return words;
}

/** Normalised, lower-cased words. Kept variants aside, a tokeniser's are those of `needsChinese = data.script === 'han'`. */
export async function loadWordSplitter(needsChinese: boolean): Promise<(text: string) => string[]> {
  const cutHan = await loadHanCutter(needsChinese);
  return (text) => scanWords(text, cutHan).map((word) => word.text.toLowerCase());
}
