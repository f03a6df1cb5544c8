import { expect, it } from 'vitest';
import { generateCorpus } from '../../src/corpus/generated/generate';
import { LanguageModel } from '../../src/statistical/language-model/language-model';
import { openWordSystem, trainWordSystem } from '../../src/statistical/word/system';
import { compact } from './compact';

it('keeps every count, and each probability to within its stated error @full', async () => {
  const { train, test } = generateCorpus('fr-en', { trainSize: 150 });
  const whole = await trainWordSystem({ train, dev: [] });
  const small = compact(whole);
  const { target } = await openWordSystem(whole);
  for (const order of [1, 2, 3, 4]) {
    const [before, after] = [whole, small].map(({ ngrams }) => new LanguageModel(ngrams, order));
    for (const { ids } of test.slice(0, 20).map((pair) => target.read(pair.target)))
      expect(after.scoreSentence(ids)).toBeCloseTo(before.scoreSentence(ids), 9);
  }
  expect(small.cooccurrence.counts).toEqual(whole.cooccurrence.counts);
  const error = (table, name) =>
    Math.max(...whole[table][name].map((value, at) => Math.abs(small[table][name][at] / value - 1) || 0));
  expect(Math.max(error('dictionary', 'direct'), error('dictionary', 'channel'))).toBeLessThan(0.0005);
  expect(error('cooccurrence', 'ibm')).toBeLessThan(0.004);
});
