/** What a language model makes of sentences: word by word, over a text, and in its own words. */
import { sum } from '../../base/arrays';
import type { Random } from '../../base/random';
import type { LanguageModel } from './language-model';

export interface WordScore {
  logProbability: number;
  /** The longest n-gram ending here that training saw: 0 for an unknown word. */
  order: number;
}

/** One for each word, then one for END. */
export function traceSentence(model: LanguageModel, words: ArrayLike<number>): WordScore[] {
  let state = model.start;
  return [...Array.from(words), model.end].map((word) => {
    const logProbability = model.score(state, word);
    state = model.next;
    return { logProbability, order: model.foundOrder };
  });
}

/** Over all words, unknown ones and END included. */
export function perplexity(model: LanguageModel, sentences: readonly ArrayLike<number>[]): number {
  const logProbability = sum(sentences.map((words) => model.scoreSentence(words)));
  return Math.exp(-logProbability / sum(sentences.map((words) => words.length + 1)));
}

/** The unknown word has no spelling, so a draw that lands on it is made again. */
function drawWord(model: LanguageModel, state: number, random: Random): number {
  for (;;) {
    let left = random.next();
    for (let word = model.end; word >= 0; word--) {
      left -= Math.exp(model.score(state, word));
      if (left < 0) return word;
    }
  }
}

export function sampleSentence(model: LanguageModel, random: Random, maxWords: number): number[] {
  const words: number[] = [];
  for (let state = model.start; words.length < maxWords; state = model.next) {
    const word = drawWord(model, state, random);
    if (word === model.end) break;
    words.push(word);
  }
  return words;
}
