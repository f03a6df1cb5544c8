import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, it } from 'vitest';
import { sum } from '../base/arrays';
import { realDataFolder, realDataPath } from '../corpus/real-data';
import { scoreLinks } from '../metrics/aer';
import { splitLines } from '../text/lines';
import { hansards, hansardsDev, realLines } from './hansards';
import { parseLinkFile } from './link-file';
import { symmetrize } from './symmetrize';

describe.skipIf(!realDataFolder)('the Hansards (needs ATTENTION_LAB_DATA)', { timeout: 600_000 }, () => {
  let corpus;
  beforeAll(() => {
    corpus = hansards();
  });
  const read = (file) => parseLinkFile(realLines(file), file, corpus.pairs).references;

  /** Runs the real command, since Vitest's loader makes the inner loops several times slower. */
  async function errorRate(...options) {
    const files = [realDataPath('hansards/corpus.en-fr'), '--gold', realDataPath('hansards/gold.links')];
    const command = ['--import', 'tsx', 'src/cli/main.ts', 'align', ...files, ...options];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { maxBuffer: 2 ** 24 });
    const lines = splitLines(stdout);
    expect(lines).toHaveLength(25_447);
    const longest = corpus.pairs.findIndex((pair) => pair.targetWords.length === 284);
    expect(lines[longest].split(' ').length).toBeGreaterThan(10);
    return Number(/AER (\S+)/.exec(stderr)[1]);
  }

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

  it.each([
    ['ibm1', 36.9],
    ['diagonal', 20.0],
  ])('matches fast_align with %s', async (model, expected) => {
    expect(Math.abs((await errorRate('--model', model)) - expected)).toBeLessThan(1.5);
  });

  it('beats the HMM with Model 4, going forward', async () => {
    expect(await errorRate('--model', 'ibm4')).toBeLessThan(await errorRate('--model', 'hmm'));
  });

  it('beats eflomal’s 7.0 with no options', async () => {
    expect(await errorRate()).toBeLessThan(7.0);
  });
});
