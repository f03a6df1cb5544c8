import { beforeAll, describe, expect, it } from 'vitest';
import { sum } from '../base/arrays';
import { realDataFolder } from '../corpus/real-data';
import { scoreLinks } from '../metrics/aer';
import { alignPair } from './aligner';
import { indexBitext } from './bitext';
import { hansards, hansardsDev, realLines, scoreAligner } from './hansards';
import { parseLinkFile } from './link-file';
import { MOST_ACCURATE, plainSettings } from './settings';
import { symmetrize } from './symmetrize';
import { trainingSteps } from './train';

describe.skipIf(!realDataFolder)('the Hansards (needs ATTENTION_LAB_DATA)', { timeout: 600_000 }, () => {
  let corpus;
  let bitext;
  beforeAll(() => {
    corpus = hansards();
    bitext = indexBitext(corpus.pairs);
  });
  const read = (file) => parseLinkFile(realLines(file), file, corpus.pairs).references;

  /** The AER at the end of each stage. */
  function errorRates(settings, method) {
    const longest = corpus.pairs.find((pair) => pair.targetWords.length === 284);
    const rates = {};
    for (const step of trainingSteps(bitext, settings)) {
      if (step.kind !== 'iteration' || step.iteration < settings.iterations) continue;
      expect(step.logLikelihood.forward).toBeGreaterThan(-Infinity);
      expect(alignPair(step.aligner, longest, method).length).toBeGreaterThan(10);
      rates[step.aligner.model] = scoreAligner(step.aligner, corpus, method).aer;
    }
    return rates;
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

  it('matches fast_align with the diagonal model', () => {
    expect(Math.abs(errorRates(plainSettings('diagonal'), 'forward').diagonal - 20.0)).toBeLessThan(1.5);
  });

  it('matches fast_align with Model 1, and beats the HMM with Model 4', () => {
    const rates = errorRates(plainSettings('ibm4'), 'forward');
    expect(Math.abs(rates.ibm1 - 36.9)).toBeLessThan(1.5);
    expect(rates.ibm4).toBeLessThan(rates.hmm);
  });

  it('beats eflomal’s 7.0 with the most accurate set-up', () => {
    expect(errorRates(MOST_ACCURATE, 'product').hmm).toBeLessThan(7.0);
  });
});
