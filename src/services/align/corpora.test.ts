import { expect, it, vi } from 'vitest';
import { range } from '../../base/arrays';
import { openCorpus } from './corpora';

const pairs = range(60).map((index) => ({
  source: `${'très '.repeat(index % 3)}mot${index}`,
  target: `word${index}`,
}));

function corpusOf(id) {
  const file = new File([pairs.map(({ source, target }) => `${target}\t${source}\n`).join('')], 'a.tsv');
  const options = { version: 1, lengths: [1, 2] };
  const source = { kind: 'files', name: id, files: [file], swapped: true, options };
  return { handle: { id, source }, reading: vi.spyOn(file, 'arrayBuffer') };
}

it("lists every pair in its file's order, and trains on those that pass the filter, from one reading", async () => {
  const { handle, reading } = corpusOf('once');
  const { listing, train } = await openCorpus(handle);
  expect(listing.pairs).toMatchObject(pairs);
  expect(new Set(train.map(({ source }) => source.split(' ').length))).toEqual(new Set([1, 2]));
  await openCorpus(handle);
  expect(reading).toHaveBeenCalledOnce();
});

it('tries again after a failure', async () => {
  const { handle, reading } = corpusOf('twice');
  reading.mockRejectedValueOnce(new Error('Not now'));
  await expect(openCorpus(handle)).rejects.toThrow('Not now');
  expect((await openCorpus(handle)).listing.pairs).toHaveLength(pairs.length);
});
