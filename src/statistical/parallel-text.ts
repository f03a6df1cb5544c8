/** A corpus as the statistical systems see it: sentences of word ids, and the way from text to words and back. */
import { skipReason } from '../alignment/bitext';
import { MAX_SENTENCE_WORDS } from '../alignment/settings';
import { ABSENT } from '../alignment/word-pairs';
import { InputError } from '../base/input-error';
import { z } from '../base/zod';
import type { Pair, Side } from '../corpus/corpus';
import { messages } from '../messages';
import { CasingLearner, createCaseRestorer } from '../text/casing';
import { addCount, commonest, type Counts } from '../text/counts';
import { seemsOtherLanguage } from '../text/other-language';
import { dominantScript, isHan } from '../text/script';
import { restoreSpaces, SpacingLearner } from '../text/spacing';
import { keptIn, learnSpelling, writeWords } from '../text/spelling';
import { tokenizerDataSchema } from '../text/tokenizer-data';
import { loadHanCutter, scanWords, type HanCutter, type WrittenWord } from '../text/words';

/** The id of a word that training never saw. */
export const UNKNOWN = ABSENT;

export const languageSchema = tokenizerDataSchema
  .pick({ script: true, style: true })
  .extend({ words: z.array(z.string().min(1)) });

/** One side of a corpus, as plain JSON. `words` are lower-cased and in order of id, the commonest first. */
export type LanguageData = z.infer<typeof languageSchema>;

/** A sentence cut into the words that a `Tokenizer` cuts before subwords. */
export interface ReadSentence {
  /** Lower-cased. */
  words: string[];
  /** In their own case and letters, which is how an unknown word passes through. */
  typed: string[];
  ids: Int32Array;
}

export class Language {
  private readonly ids: Map<string, number>;
  private readonly restoreCase: (words: readonly WrittenWord[]) => WrittenWord[];

  constructor(
    readonly data: LanguageData,
    private readonly cutHan: HanCutter,
  ) {
    this.ids = new Map(data.words.map((word, id) => [word, id]));
    this.restoreCase = createCaseRestorer(data.style);
  }

  idOf(word: string): number {
    return this.ids.get(word) ?? UNKNOWN;
  }

  read(text: string): ReadSentence {
    const cut = (kept?: string): string[] => scanWords(text, this.cutHan, kept).map((word) => word.text);
    const { spelling } = this.data.style;
    const read = cut(spelling?.kept);
    const variants = spelling && keptIn(text, 'none');
    const unfolded = variants ? cut(spelling.kept + variants) : read;
    const typed = unfolded.length === read.length ? unfolded : read;
    const words = read.map((word) => word.toLowerCase());
    return { words, typed, ids: Int32Array.from(words, (word) => this.idOf(word)) };
  }

  /** Readable text, with case, spacing and spelling restored. A word that has capitals keeps them. */
  write(words: readonly string[]): string {
    const { script, style } = this.data;
    // In a language with spaces, a Chinese word that passes through is spaced like any other.
    const hasSpaces = script === 'latin' || script === 'other';
    const spaced = restoreSpaces(hasSpaces ? words.map((word) => (isHan(word) ? 'x' : word)) : words, style);
    const cased = this.restoreCase(spaced.map((word, at) => ({ text: words[at], spaced: word.spaced })));
    return writeWords(cased, script, style);
  }
}

export async function openLanguage(data: LanguageData): Promise<Language> {
  return new Language(data, await loadHanCutter(data.script === 'han'));
}

export interface NumberedPair {
  sourceWords: string[];
  targetWords: string[];
  source: Int32Array;
  target: Int32Array;
}

export interface ParallelText {
  source: Language;
  target: Language;
  /** Without the pairs that an aligner skips, so `indexBitext(pairs)` gives every word the same id as here. */
  pairs: NumberedPair[];
}

/** Cuts one side into lower-cased words, and learns how it is written. */
async function scanSide(
  pairs: readonly Pair[],
  side: Side,
): Promise<{
  lines: string[][];
  language: (kept: readonly string[][]) => Language;
}> {
  const sentences = pairs.map((pair) => pair[side]);
  const script = dominantScript(sentences.join('\n'));
  const spelling = learnSpelling(sentences, script, side === 'target');
  const cutHan = await loadHanCutter(script === 'han');
  const casing = new CasingLearner();
  const spacing = new SpacingLearner();
  const lines = sentences.map((sentence) => {
    const words = scanWords(sentence, cutHan, spelling.kept);
    casing.observe(words);
    spacing.observe(words);
    return words.map((word) => word.text.toLowerCase());
  });
  const language = (kept: readonly string[][]): Language => {
    const counts: Counts = new Map();
    for (const words of kept) for (const word of words) addCount(counts, word);
    const style = { ...casing.result(), ...spacing.result(), spelling };
    return new Language({ script, style, words: commonest(counts) }, cutHan);
  };
  return { lines, language };
}

export async function readParallelText(pairs: readonly Pair[]): Promise<ParallelText> {
  const sources = await scanSide(pairs, 'source');
  const targets = await scanSide(pairs, 'target');
  const kept = sources.lines
    .map((sourceWords, index) => ({ sourceWords, targetWords: targets.lines[index] }))
    .filter((pair) => !skipReason(pair));
  if (kept.length === 0) throw new InputError(messages.alignment.noPairs(MAX_SENTENCE_WORDS));
  const source = sources.language(kept.map((pair) => pair.sourceWords));
  const target = targets.language(kept.map((pair) => pair.targetWords));
  return {
    source,
    target,
    pairs: kept.map(({ sourceWords, targetWords }) => ({
      sourceWords,
      targetWords,
      source: new Int32Array(sourceWords.map((word) => source.idOf(word))),
      target: new Int32Array(targetWords.map((word) => target.idOf(word))),
    })),
  };
}

/** Whether a sentence seems to be in another language than a system's source. */
export function isOtherLanguage(system: Pick<ParallelText, 'source' | 'target'>, text: string): boolean {
  return seemsOtherLanguage(text, system.source.data.script, (side) => {
    const words = system[side].read(text).words.filter((word) => /\p{L}/u.test(word));
    return words.filter((word) => system[side].idOf(word) !== UNKNOWN).length / words.length;
  });
}
