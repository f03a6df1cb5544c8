import { expect, it } from 'vitest';
import { generateCorpus } from '../../corpus/generated/generate';
import { qualityBleu, qualitySettings } from '../../metrics/quality';
import { findSpans, linkedText, stretchesUnderX } from './span-finder';
import { scoreSpans } from './spans';

const tagged = (...rows) => ({ words: [...rows[0]], rows: rows.map((row) => [...row]) });

it('takes the runs of X from the first sequence of the window', () => {
  expect(stretchesUnderX(tagged('XXTXO', 'TXOOO'))).toEqual([
    [0, 2],
    [3, 4],
  ]);
  const seven = ['TXXXXXX', 'OTXXXXX', 'OOTXXXX', 'OOOTXXX', 'OOOOTXX', 'OOOOOTX', 'OOOOOOT'];
  expect(stretchesUnderX(tagged(...seven))).toEqual([[2, 7]]);
  expect(stretchesUnderX({ words: ['a'], rows: [] })).toEqual([]);
});

it('answers a span with all from its first to its last linked word', () => {
  const links = [
    [0, 0],
    [1, 3],
    [2, 1],
  ];
  expect(linkedText([1, 3], links, [...'abcde'])).toBe('b c d');
  expect(linkedText([3, 4], links, [...'abcde'])).toBe('');
});

it('finds the target spans that the corpus’s own links give @full', async () => {
  const { train, test } = generateCorpus('fr-en', { trainSize: 600 });
  const corpus = { train, test: test.slice(0, 40) };
  const golds = new Map(corpus.test.map(({ source, gold }) => [source, gold]));
  const firstTwo = (source) => {
    const words = golds.get(source).sourceWords.map((word) => word.toLowerCase());
    return { words, rows: [words.map((_, at) => (at < 2 ? 'X' : 'T'))] };
  };
  const { spans, textsOf } = await findSpans(corpus, firstTwo);
  const agreeing = spans.filter(({ sentence, reference }) => {
    const { sure, targetWords } = corpus.test[sentence].gold;
    return reference === linkedText([0, 2], sure, targetWords).toLowerCase();
  });
  expect(agreeing.length).toBeGreaterThan(30);
  expect(textsOf(corpus.test.map(({ target }) => target))).toEqual(spans.map(({ reference }) => reference));
  expect(textsOf(corpus.test.map(() => ''))).toEqual(spans.map(() => ''));
});

it('scores spans as a corpus, and redraws a sentence’s spans together', () => {
  const references = ['the old cat sleeps here', 'a small dog eats fish'];
  const texts = ['the old cat sleeps here', 'a big dog eats'];
  const scoreWith = (sentences) =>
    scoreSpans(
      references.map((reference, at) => ({ sentence: sentences[at], reference })),
      [texts],
      qualitySettings(references),
    )[0];
  const [together, apart] = [scoreWith([0, 0]), scoreWith([0, 1])];
  expect(apart.score).toBeCloseTo(qualityBleu(texts, references), 9);
  expect(together.interval).toEqual({ low: apart.score, high: apart.score });
  expect(apart.interval.high).toBeCloseTo(100, 9);
});
