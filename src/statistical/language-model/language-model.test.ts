import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../../base/arrays';
import { Random } from '../../base/random';
import { readSafetensors, SafetensorsError, writeSafetensors } from '../../base/safetensors';
import { perplexity, sampleSentence, traceSentence } from './inspect';
import { LanguageModel, NO_CONTEXT } from './language-model';
import { countNgrams, ngramsFromTensors, ngramTensors } from './ngram-counts';

const SIZE = 5;
const sentence = fc.array(fc.integer({ min: 0, max: SIZE - 1 }), { maxLength: 7 });
const text = fc.array(sentence, { minLength: 1, maxLength: 15 });
const history = fc.array(fc.integer({ min: -1, max: SIZE - 1 }), { maxLength: 5 });
const order = fc.integer({ min: 1, max: 4 });
const runs = { seed: 1, numRuns: 100 };

/** The textbook's recursion on strings: a word is a digit, ^ is START, $ is END and ? is unknown. */
function naive(sentences: number[][], top: number) {
  const lines = sentences.map((words) => `^${words.join('')}$`);
  const grams = (n: number) =>
    lines.flatMap((line) => range(line.length - n + 1).map((at) => line.slice(at, at + n)));
  const count = (gram: string) =>
    gram.length === top || gram[0] === '^'
      ? grams(gram.length).filter((other) => other === gram).length
      : new Set(grams(gram.length + 1).filter((other) => other.endsWith(gram))).size;
  const probability = (context: string, word: string): number => {
    const lower = context ? probability(context.slice(1), word) : 1 / (SIZE + 2);
    const types = [...new Set(grams(context.length + 1))].filter((gram) => gram !== '^');
    const [n1, n2] = [1, 2].map((k) => types.filter((gram) => count(gram) === k).length);
    const discount = n1 && n2 ? n1 / (n1 + 2 * n2) : 0.75;
    const after = types.filter((gram) => gram.startsWith(context));
    if (after.length === 0) return lower;
    return (
      (Math.max(count(context + word) - discount, 0) + discount * after.length * lower) /
      sum(after.map(count))
    );
  };
  return (before: string, word: string) => probability(top === 1 ? '' : before.slice(1 - top), word);
}

const spell = (word: number) => (word < 0 ? '?' : word === SIZE ? '$' : String(word));
const everyWord = range(SIZE + 2).map((word) => word - 1);

describe('Kneser-Ney', () => {
  it('sums to 1 after seen and unseen contexts, and with none', () => {
    fc.assert(
      fc.property(text, order, history, fc.boolean(), (sentences, n, before, fromStart) => {
        const model = new LanguageModel(countNgrams(sentences, SIZE), n);
        model.scoreWords(fromStart ? model.start : NO_CONTEXT, before);
        const state = model.next;
        expect(sum(everyWord.map((word) => Math.exp(model.score(state, word))))).toBeCloseTo(1, 12);
      }),
      runs,
    );
  });

  it('equals the naive recursion, whatever order was counted', () => {
    fc.assert(
      fc.property(text, order, history, fc.boolean(), (sentences, n, words, countAll) => {
        const model = new LanguageModel(countNgrams(sentences, SIZE, countAll ? 4 : n), n);
        const expected = naive(sentences, n);
        const line = `^${[...words, SIZE].map(spell).join('')}`;
        traceSentence(model, words).forEach(({ logProbability }, at) =>
          expect(Math.exp(logProbability)).toBeCloseTo(expected(line.slice(0, at + 1), line[at + 1]), 12),
        );
      }),
      { ...runs, numRuns: 60 },
    );
  });

  // prettier-ignore
  const ngrams = countNgrams([[0, 1, 2], [0, 1, 3], [4, 2]], SIZE);

  it('reports the order that each word backed off to', () => {
    const orders = (words: number[]) =>
      traceSentence(new LanguageModel(ngrams, 3), words).map((word) => word.order);
    expect(orders([0, 1, 2])).toEqual([2, 3, 3, 3]);
    expect(orders([4, 1, 3, -1])).toEqual([2, 1, 2, 0, 1]);
  });

  it('gives perplexity as the inverse geometric mean, END included', () => {
    const expected = naive([[0, 1, 2], [0, 1, 3], [4, 2]], 2); // prettier-ignore
    const product = expected('^', '4') * expected('^4', '$') * expected('^', '$');
    expect(perplexity(new LanguageModel(ngrams, 2), [[4], []])).toBeCloseTo(product ** (-1 / 3), 10);
  });

  it('samples each sentence as often as it is likely', () => {
    const model = new LanguageModel(ngrams, 3);
    const random = new Random(1);
    const drawn = range(4000).map(() => sampleSentence(model, random, 10).join(' '));
    const share = drawn.filter((line) => line === '0 1 2').length / drawn.length;
    expect(Math.abs(share - Math.exp(model.scoreSentence([0, 1, 2])))).toBeLessThan(0.03);
  });

  it('goes through a file unchanged, and refuses a damaged one', () => {
    const read = () => readSafetensors(writeSafetensors(ngramTensors(ngrams), {})).tensors;
    expect(ngramsFromTensors(read(), SIZE)).toEqual(ngrams);
    expect(() => ngramsFromTensors(read(), SIZE + 1)).toThrow(SafetensorsError);
    for (const name of ['contexts', 'words', 'counts']) {
      const [changed, missing] = [read(), read()];
      changed.get(`ngrams.${name}`)!.values[12] = name === 'counts' ? -1 : 999;
      missing.delete(`ngrams.${name}`);
      expect(() => ngramsFromTensors(changed, SIZE)).toThrow(SafetensorsError);
      expect(() => ngramsFromTensors(missing, SIZE)).toThrow(SafetensorsError);
    }
  });
});
