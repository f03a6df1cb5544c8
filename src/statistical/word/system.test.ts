import { beforeAll, describe, expect, it } from 'vitest';
import { sum } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { readSafetensors, SafetensorsError, writeSafetensors } from '../../base/safetensors';
import { generateCorpus } from '../../corpus/generated/generate';
import { realDataFolder } from '../../corpus/real-data';
import { qualityBleu } from '../../metrics/quality';
import { perplexity } from '../language-model/inspect';
import { tatoebaPairs } from '../tatoeba';
import { BOOK_SENTENCE, bookSystem } from './book';
import { scaleWeights } from './lattice';
import { contestOf, meetingsOf } from './meetings';
import { segmentPair } from './segments';
import { translateBy, type Method } from './stages';
import { openWordSystem, trainWordSystem } from './system';
import { wordSystemFromTensors, wordSystemToTensors } from './system-tensors';
import type { WordSystem } from './translator';

const corpus = generateCorpus('zh-en', { trainSize: 800 });
const test = corpus.test.slice(0, 60);
const references = test.map((pair) => pair.target);
const untuned = async (...pairs: string[][]) =>
  openWordSystem(
    await trainWordSystem({ train: pairs.map(([source, target]) => ({ source, target })), dev: [] }),
  );

describe('a trained word system @full', () => {
  let system: WordSystem;
  const fractions: number[] = [];
  beforeAll(async () => {
    const dev = corpus.dev.slice(0, 50);
    const data = await trainWordSystem({ ...corpus, dev }, {}, ({ fraction }) => fractions.push(fraction));
    system = await openWordSystem(structuredClone(data));
  });

  it('reports progress that only rises', () => {
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeGreaterThan(0.6);
    expect(fractions.at(-1)).toBeLessThanOrEqual(1);
  });

  it('gains from EM, the language model and reordering in turn', () => {
    const bleu = (method: Method) =>
      qualityBleu(
        test.map((pair) => translateBy(method, system, pair.source)),
        references,
      );
    const scores = (['counts', 'ibm', 'language', 'channel'] as const).map(bleu);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    expect(bleu('channel')).toBeGreaterThan(2 * bleu('words'));
  });

  it('loses fluency without the language model, and meaning without the translation model', () => {
    const judge = (translation: number, language: number) => {
      const weights = scaleWeights(system.data.weights, translation, language);
      const best = test.map((pair) => system.nBest(system.lattice(pair.source), 1, { weights })[0]);
      const outputs = best.map(({ text }) => system.target.read(text));
      return {
        perplexity: perplexity(
          system.model,
          outputs.map(({ ids }) => ids),
        ),
        language: sum(best.map(({ features }) => features.language)),
        words: sum(outputs.map(({ ids }) => ids.length)),
        channel: sum(best.map(({ features }) => features.channel + features.jumps)),
        bleu: qualityBleu(
          best.map(({ text }) => text),
          references,
        ),
      };
    };
    const [both, noLanguage, noTranslation] = [judge(1, 1), judge(1, 0), judge(0, 1)];
    expect(noLanguage.perplexity).toBeGreaterThan(3 * both.perplexity);
    expect(noTranslation.language).toBeGreaterThan(both.language);
    expect(noTranslation.words).toBeLessThan(both.words / 2);
    expect(noTranslation.channel).toBeLessThan(both.channel);
    expect(noTranslation.bleu).toBeLessThan(both.bleu / 2);
  });

  it('counts "the" above the right word, which EM puts first', () => {
    const columns = test
      .slice(0, 30)
      .flatMap(({ source, target }) => meetingsOf(system, source, target).columns);
    const contests = columns.map(contestOf).filter(({ rival }) => rival?.word === 'the');
    expect(contests.length).toBeGreaterThan(0);
    for (const { chosen, rival } of contests) {
      expect(rival!.count).toBeGreaterThan(chosen!.count);
      expect(rival!.ibm).toBeLessThan(chosen!.ibm);
    }
  });

  it('passes unknown words through, and takes blank and long lines', () => {
    expect(system.translate('Zoë的熊猫非常漂亮，constructor。')).toMatch(
      /^(?=.*Zoë)(?=.*熊猫)(?=.*constructor)(?=.*pretty)/,
    );
    expect(system.translate(' ')).toBe('');
    const long = test.slice(0, 12).map((pair) => pair.source).join(''); // prettier-ignore
    expect(system.translate(long).split(' ').length).toBeGreaterThan(60);
    expect(() => system.translate('a '.repeat(501))).toThrow(InputError);
  });

  const saved = () => {
    const { tensors, metadata } = wordSystemToTensors(system.data);
    return readSafetensors(writeSafetensors(tensors, metadata));
  };

  it('goes through a file unchanged', () => {
    expect(wordSystemFromTensors(saved())).toEqual(system.data);
  });

  it('refuses a file with any part missing or out of range', () => {
    for (const name of saved().tensors.keys()) {
      const [missing, changed] = [saved(), saved()];
      missing.tensors.delete(name);
      changed.tensors.get(name)!.values[3] = -7;
      expect(() => wordSystemFromTensors(missing), name).toThrow(SafetensorsError);
      expect(() => wordSystemFromTensors(changed), name).toThrow(SafetensorsError);
    }
    expect(() => wordSystemFromTensors({ ...saved(), metadata: {} })).toThrow(SafetensorsError);
  });
});

it('counts a meeting as the product of two counts, summed over pairs', async () => {
  const system = await untuned(['a a b', 'x x x y'], ['a c', 'x']);
  const { columns, targets, pairTotal, corpusTotal } = meetingsOf(system, 'a a d', 'x y x z');
  expect(columns.map(({ cells }) => cells.map(({ count }) => count))).toEqual([[7, 2, 0], [0, 0, 0]]); // prettier-ignore
  expect([columns[0].times * targets[0].times, pairTotal, columns[0].total, corpusTotal]).toEqual([
    4, 12, 9, 14,
  ]);
  expect(sum(columns[0].leaders.map(({ ibm }) => ibm))).toBeCloseTo(1, 6);
});

it('learns from one pair with no dev set', async () => {
  expect((await untuned(['chat', 'Cat'])).translate('chat')).toBe('Cat');
});

it('reads links as a path, with runs, φ and insertions', () => {
  // prettier-ignore
  const path = segmentPair(4, Int32Array.of(10, 11, 12, 13, 14), [[2, 1], [0, 3], [2, 2], [3, 3], [0, 0]]);
  expect(path).toEqual([
    { words: [10] },
    { source: 2, words: [11, 12] },
    { source: 3, words: [] },
    { source: 0, words: [13] },
    { source: 1, words: [] },
    { words: [14] },
  ]);
});

it("has the book's lattice, and finds the book's translation", async () => {
  const system = await bookSystem();
  const lattice = system.lattice(BOOK_SENTENCE);
  expect(
    lattice.columns.map(({ candidates }) => candidates.map(({ words }) => words.join('')).sort()),
  ).toEqual([
    ['i', "i'm", 'me'],
    ['for', 'to', 'with'],
    ['you'],
    ['', 'show'],
    ['satisfied', 'satisfies', 'satisfy'],
  ]);
  for (const { candidates } of lattice.columns)
    expect(sum(candidates.map(({ direct }) => direct))).toBeCloseTo(1, 6);
  expect(system.translate(BOOK_SENTENCE)).toBe("I'm satisfied with you");
});

describe.skipIf(!realDataFolder)('on Tatoeba (needs ATTENTION_LAB_DATA)', () => {
  it('doubles the BLEU of word for word, untuned and on a third of the pairs', async () => {
    const train = tatoebaPairs('train').filter((_, at) => at % 3 === 0);
    const system = await openWordSystem(await trainWordSystem({ train, dev: [] }));
    const dev = tatoebaPairs('dev').slice(0, 200);
    const bleu = (method: Method) =>
      qualityBleu(
        dev.map(({ source }) => translateBy(method, system, source)),
        dev.map(({ target }) => target),
      );
    expect(bleu('channel')).toBeGreaterThan(Math.max(10, 2 * bleu('words')));
  });
});
