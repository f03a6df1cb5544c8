import { beforeAll, describe, expect, it } from 'vitest';
import { sum } from '../base/arrays';
import { realDataFolder } from '../corpus/real-data';
import { scoreLinks } from '../metrics/aer';
import { hansards, hansardsDev, realLines } from './hansards';
import { parseLinkFile } from './link-file';
import { symmetrize } from './symmetrize';

describe.skipIf(!realDataFolder)('the Hansards (needs ATTENTION_LAB_DATA)', () => {
  let corpus;
  beforeAll(() => {
    corpus = hansards();
  });
  const read = (file) => parseLinkFile(realLines(file), file, corpus.pairs).references;

  it('reads the gold links in each format', () => {
    expect(corpus.references).toHaveLength(447);
    expect(read('formats/pharaoh-1based-possible-enfr.gold')).toEqual(corpus.references);
    const dev = hansardsDev().references;
    expect([dev.length, sum(dev.map(({ sure, possible }) => sure.length + possible.length))]).toEqual([
      37, 1784,
    ]);
  });

  it('scores and symmetrises MGIZA’s links as atools does', () => {
    const [forward, reverse] = ['forward', 'reverse'].map((name) =>
      read(`hansards/mgiza.${name}.links`).map(({ sure }) => sure),
    );
    const score = (links) => scoreLinks(links, corpus.references);
    const joined = (method) =>
      score(forward.map((links, index) => symmetrize(links, reverse[index], method)));
    expect(score(forward).aer).toBeCloseTo(7.99, 2);
    expect(score(reverse).aer).toBeCloseTo(9.75, 2);
    expect(joined('intersect')).toMatchObject({ aer: expect.closeTo(7.56, 2), proposed: 4637 });
    expect(joined('union')).toMatchObject({ aer: expect.closeTo(9.86, 2), proposed: 7104 });
    expect(joined('grow-diag').aer).toBeCloseTo(6.22, 2);
    expect(joined('grow-diag-final-and').aer).toBeCloseTo(6.31, 2);
  });
});
