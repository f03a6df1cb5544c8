import { expect, it } from 'vitest';
import { generateCorpus } from '../../corpus/generated/generate';
import { qualityBleu } from '../../metrics/quality';
import { dictionaryGap } from './dictionary-gap';
import { translateBy, wordsByTable } from './stages';
import { openWordSystem, trainWordSystem } from './system';

it('measures the two dictionaries, and one entry, as translating word by word does @full', async () => {
  const { train, test: all } = generateCorpus('zh-en', { trainSize: 300 });
  const system = await openWordSystem(await trainWordSystem({ train, dev: [] }));
  const test = all.slice(0, 60);
  const gap = dictionaryGap(system, test);
  const references = test.map(({ target }) => target);
  const sentences = test.map(({ source }) => system.read(source).words);
  const entry = (method, word) => {
    const [{ unknown, candidates }] = system.lattice(word).columns;
    if (method === 'words' || unknown) return candidates.find(({ words }) => words.length > 0).words;
    return wordsByTable(system, word, 'ibm');
  };
  const bleuBy = (methodFor) =>
    qualityBleu(
      sentences.map((words) => system.target.write(words.flatMap((word) => entry(methodFor(word), word)))),
      references,
    );

  for (const [method, score] of Object.entries({ words: gap.own, ibm: gap.ibm })) {
    const outputs = test.map(({ source }) => translateBy(method, system, source));
    expect(score).toBe(qualityBleu(outputs, references));
  }
  const differing = sentences.flat().filter((word) => `${entry('words', word)}` !== `${entry('ibm', word)}`);
  expect(gap.differing).toBe(differing.length / sentences.flat().length);
  expect(gap.withPhrases).toBe(bleuBy((word) => (entry('words', word).length > 1 ? 'words' : 'ibm')));
  const { source, times, bleu } = gap.weightiest;
  expect(times).toBe(differing.filter((word) => word === source).length);
  expect(bleu).toBe(bleuBy((word) => (word === source ? 'words' : 'ibm')));
  expect(Math.sign(bleu - gap.ibm)).toBe(Math.sign(gap.own - gap.ibm));
});
