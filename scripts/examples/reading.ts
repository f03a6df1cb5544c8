/** What the needs ask of an output. */
import { sum } from '../../src/base/arrays';
import { HOME_BEAM_WIDTH, type Translation } from '../../src/neural/translation';
import { compareWording } from '../../src/search/wording';
import type { Token } from '../../src/text/tokenizer-data';
import { wordsOf } from '../../src/text/word-spans';
import type { Lab } from './lab';
import { glossary } from './pools/glossary';
import { referencesOf, wordings, type Phrase } from './templates';

export const atHome = (lab: Lab, sentence: string): Promise<Translation> =>
  lab.translate(sentence, { width: HOME_BEAM_WIDTH });

/** Contractions and commas aside. */
export const isRight = (output: string, candidate: Phrase): boolean =>
  output.at(-1) === candidate.english.at(-1) &&
  referencesOf(candidate).some((reference) => compareWording(output, reference));

/** The first of the phrase's wordings that the output has as whole words. */
export const mention = (output: string, { english }: Phrase): string | undefined =>
  wordings(english).find((wording) => new RegExp(`\\b${wording}\\b`, 'i').test(output));

/** Of each row's largest weight. */
export const meanPeak = (weights: Float32Array[]): number =>
  sum(weights.map((row) => Math.max(...row))) / weights.length;

export const glossOf = ({ english }: Phrase): string => wordings(english)[0];

/** To be quoted inside a sentence. */
export const withoutStop = (sentence: string): string => sentence.replace(/\.$/, '');

export const meaningOf = (candidate: Phrase): string => withoutStop(referencesOf(candidate)[0]);

/** Whether the token is all of a word, and no other word of the sentence is the same. */
export function isLoneWord(tokens: Token[], at: number): boolean {
  const same = wordsOf(tokens).filter(({ text }) => text === tokens[at]?.text);
  return same.length === 1 && same[0].first === at && /\p{L}/u.test(same[0].text);
}

/** Each word with its gloss, or nothing if the glossary lacks one. */
export function glossed(source: Token[]): [word: string, gloss: string][] | undefined {
  const words = wordsOf(source).flatMap(({ text }) => (/\p{L}/u.test(text) ? [text] : []));
  return words.every((word) => glossary.has(word))
    ? words.map((word) => [word, glossary.get(word)!])
    : undefined;
}
