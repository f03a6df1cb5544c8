import { expect, it } from 'vitest';
import { range } from '../../base/arrays';
import { loadCorpus } from '../../corpus/load';
import { writeSystemFile } from '../../statistical/system-file';
import { openWorkbench } from './workbench';

const corpusOf = (name, count) => ({
  ...{ kind: 'files', name, swapped: false },
  files: [
    new File(
      [
        range(count)
          .map((index) => `le chat ${index}\tthe cat ${index}`)
          .join('\n'),
      ],
      `${name}.tsv`,
    ),
  ],
});
const [small, large] = [corpusOf('small', 150), corpusOf('large', 300)];
const own = await openWorkbench({ id: 'own', source: small });
const onLarge = (id, stored) =>
  openWorkbench({ id, source: large, saved: { id, name: id, file: new Blob([writeSystemFile(stored)]) } });

it('tests a system on the whole test set of its own corpus', async () => {
  expect(own.test).toEqual((await loadCorpus(small)).corpus.test);
  expect(own.summary.testedOn).toMatchObject({ isOwn: true, seen: 0 });
});

it('leaves out of another corpus’s test set what the system learned from, and counts it', async () => {
  const [{ corpus: learned }, { corpus: tested }] = await Promise.all([small, large].map(loadCorpus));
  const seen = new Set([...learned.train, ...learned.dev].map(({ source }) => source));
  const { test, summary } = await onLarge('known', own.stored);
  expect(test).toEqual(tested.test.filter(({ source }) => !seen.has(source)));
  expect(summary.testedOn.seen).toBe(tested.test.length - test.length);
  expect(summary.testedOn.seen).toBeGreaterThan(0);
});

it('gives no count for a file without a fingerprint', async () => {
  const { summary } = await onLarge('unknown', { ...own.stored, fingerprint: undefined });
  expect(summary.testedOn.seen).toBeUndefined();
});
