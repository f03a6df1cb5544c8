import { expect, it } from 'vitest';
import { range } from '../base/arrays';
import { admit } from './admit';
import { browse, PAGE_SIZE } from './browse';
import { parts } from './corpus';
import stored from './fixtures/options-v1.json';
import second from './fixtures/options-v2.json';
import { countLengths, sentenceLength } from './lengths';
import { loadCorpus } from './load';
import { previewFiles } from './preview';
import { simplify } from './sides';
import { fileOf } from './test-files';

const english = (index) => `${'very '.repeat(index % 5)}word${index}`;
const chinese = (index) => `${'學'.repeat(index % 3)}書 ${index}`;
const text = `id;left;right\n${range(300)
  .map((index) => `${index};${chinese(index)};${english(index)}`)
  .join('\n')}`;
const source = { kind: 'files', name: 'Week 1', files: [new File([text], 'week-1.csv')], ...stored };
const everyPair = (corpus) => parts.flatMap((part) => corpus[part]);

it('loads with options of version 1', async () => {
  const { corpus } = await loadCorpus(source);
  const kept = range(300).filter((index) => [1, 2, 3].includes(index % 5));
  const expected = kept.map((index) => ({
    source: chinese(index).replaceAll('學', '学').replace('書', '书'),
    target: english(index),
  }));
  expect(new Set(everyPair(corpus))).toEqual(new Set(expected));
  expect(corpus.credit).toBe('The class');
});

it('loads with options of version 2, which new files get', async () => {
  const cards = range(20).map((index) => `<b>thé</b>\r${index}\ttea ${index}\n`);
  const files = [new File(cards, 'cards.txt')];
  const { corpus } = await loadCorpus({ ...source, files, ...second });
  expect(everyPair(corpus)).toContainEqual({ source: 'thé 7', target: 'tea 7' });
  expect((await admit(files)).options).toEqual({ version: 2 });
});

it('moves no pair to another part when the filter changes', async () => {
  const [narrow, wide] = await Promise.all(
    [[2, 4], undefined].map((lengths) => loadCorpus({ ...source, options: { ...source.options, lengths } })),
  );
  for (const part of parts) expect(wide.corpus[part]).toEqual(expect.arrayContaining(narrow.corpus[part]));
  expect(everyPair(wide.corpus)).toHaveLength(300);
});

it.each([
  [{ version: 3 }, 'newer release'],
  [{ version: 1, columns: 3 }, 'damaged'],
  [{ version: 1, lengths: [50, 60] }, 'Too few pairs'],
])('refuses the options %j', (options, message) =>
  expect(loadCorpus({ ...source, options })).rejects.toThrow(message),
);

it('admits English-Chinese as Chinese to English, and sends an unclear file to the Data page', async () => {
  const file = (write) => [new File([range(40).map(write).join('\n')], 'a.txt')];
  expect((await admit(file((index) => `${english(index)}\t${chinese(index)}`))).swapped).toBe(true);
  expect((await admit(file((index) => `${chinese(index)}\t${english(index)}`))).swapped).toBe(false);
  await expect(admit(file(() => 'tea\tthé\t茶'))).rejects.toThrow('Data page');
});

it("credits Tatoeba when the file's own rows do", async () => {
  const anki = range(40).map(
    (index) => `${english(index)}\t${chinese(index)}\tCC-BY 2.0 Attribution: tatoeba.org #${index}`,
  );
  const { corpus } = await loadCorpus(await admit([new File([anki.join('\n')], 'a.txt')]));
  expect(corpus.credit).toContain('contributors of Tatoeba');
});

it('previews as far as it can', async () => {
  const preview = await previewFiles([fileOf('a.txt', 'tea\tthé\t茶')], {});
  expect(preview).toMatchObject({
    layout: { rows: [{ cells: ['tea', 'thé', '茶'] }] },
    problem: expect.stringContaining('Choose the source'),
  });
});

it('simplifies Chinese, but neither Japanese nor what is Simplified already', async () =>
  expect(await simplify([{ source: '這本書很显著', target: 'この書はとてもすばらしい' }])).toEqual([
    { source: '这本书很显著', target: 'この書はとてもすばらしい' },
  ]));

it('measures words, or characters where there are no spaces', () => {
  expect(["C'est l'eau, non ?", '我买了3个iPad。', 'שלום לך', '…'].map(sentenceLength)).toEqual([3, 6, 2, 0]);
  expect(countLengths([{ source: 'a b', target: 'c' }])).toEqual({ source: [0, 0, 1], target: [0, 1] });
});

it('pages through every match once, across the parts', async () => {
  const { corpus } = await loadCorpus(source);
  const wanted = everyPair(corpus).filter(({ target }) => target.includes('very very'));
  const pages = range(Math.ceil(wanted.length / PAGE_SIZE)).map((page) =>
    browse(corpus, { query: 'VERY  very', part: 'all', page: page + 1 }),
  );
  expect(pages.flatMap(({ pairs }) => pairs.map(({ target }) => target.join('')))).toEqual(
    wanted.map(({ target }) => target),
  );
  expect(pages[0].pairs[0].target[1]).toBe('very very');
  expect(browse(corpus, { query: '.*(', part: 'dev', page: 9 })).toEqual({ total: 0, page: 1, pairs: [] });
});
