import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../base/arrays';
import { alignPair, posteriorsOf, sentenceGrid } from './aligner';
import { absoluteDistortion, headEntry, relativeDistortion, tailEntry } from './distortion';
import { fertilityEntry } from './fertility';
import { hillClimb } from './hill-climb';
import { distortionTable, fertilities, relativeDistortions } from './inspect';
import { lengthBlock } from './length-table';
import { zeroCounts } from './model';
import { MODELS } from './models';
import { generativeStory } from './story';
import { allAlignments, pairsOf, PETS, randomCorpus, trained } from './test-corpus';
import { slotOf } from './word-pairs';

const DISTORTIONS = { ibm3: absoluteDistortion, ibm4: relativeDistortion };
const asLinks = (alignment) => [...alignment].flatMap((i, j) => (i > 0 ? [[i - 1, j]] : []));

describe('P(f, a | e) worked by hand', () => {
  // a makes x and z, b makes nothing, c makes w, and NULL inserts y.
  const [pair] = pairsOf('a b c ||| w x y z');
  const links = asLinks([3, 1, 0, 1]);

  function withRoundNumbers(model) {
    const aligner = trained(model, [pair], { iterations: 1 });
    const { lexicon, tables } = aligner.forward;
    lexicon.words[slotOf(aligner.wordPairs, 0, 1)] = 0.5;
    lexicon.words[slotOf(aligner.wordPairs, 0, 3)] = 0.4;
    lexicon.words[slotOf(aligner.wordPairs, 2, 0)] = 0.9;
    lexicon.fromNull[2] = 0.2;
    tables.fertility[fertilityEntry(0, 2)] = 0.3;
    tables.fertility[fertilityEntry(1, 0)] = 0.6;
    tables.fertility[fertilityEntry(2, 1)] = 0.8;
    tables.insertion.set([0.9, 0.1]);
    return aligner;
  }
  // C(3, 1) × 0.9² × 0.1 = 0.243; fertility 0.3 × 0.6 × 0.8 = 0.144; translation 0.5 × 0.4 × 0.9 × 0.2 = 0.036.

  it('Model 3', () => {
    const aligner = withRoundNumbers('ibm3');
    const block = lengthBlock(aligner.forward.tables.distortion, 3, 4);
    block.set([0, 0.1, 0.5, 0.15, 0.25]);
    block.set([0, 0.2, 0.2, 0.3, 0.3], 10);
    const story = generativeStory(aligner, pair, links, 'forward');
    // × 2! × d(2 | 1) 0.5 × d(4 | 1) 0.25 × d(1 | 3) 0.2
    expect(Math.exp(story.logProbability) / 0.0000629856).toBeCloseTo(1, 5);
    expect(story.fertility.map(({ count, orders }) => [count, orders])).toEqual([
      [2, 2],
      [0, 1],
      [1, 1],
    ]);
    expect(story.insertion).toMatchObject({ count: 1, chances: 3, probability: expect.closeTo(0.243, 6) });
    expect(story.translation.map(({ given, generated }) => [given, generated])).toEqual([
      [0, 1],
      [0, 3],
      [2, 0],
      [null, 2],
    ]);
  });

  it('Model 4', () => {
    const aligner = withRoundNumbers('ibm4');
    const { distortion } = aligner.forward.tables;
    distortion[headEntry(2)] = 0.2;
    distortion[tailEntry(2)] = 0.3;
    distortion[headEntry(-2)] = 0.05;
    // × d₁(2 − 0) 0.2 × d>1(4 − 2) 0.3 × d₁(1 − 3) 0.05, as the centre of positions 2 and 4 is 3.
    const story = generativeStory(aligner, pair, links, 'forward');
    expect(Math.exp(story.logProbability) / 0.000003779136).toBeCloseTo(1, 5);
  });

  it('is 0 if NULL makes more than half of the words', () => {
    expect(generativeStory(withRoundNumbers('ibm3'), pair, [[0, 0]], 'forward').logProbability).toBe(
      -Infinity,
    );
  });

  it('refuses what the model cannot tell', () => {
    const aligner = withRoundNumbers('ibm3');
    expect(() =>
      generativeStory(
        aligner,
        pair,
        [
          [0, 0],
          [1, 0],
        ],
        'forward',
      ),
    ).toThrow('"w" has more than one link');
    expect(() => generativeStory(aligner, pair, [[3, 0]], 'forward')).toThrow('3-0 lies outside');
    expect(() => generativeStory(trained('hmm'), pair, links, 'forward')).toThrow('Only Models 3 and 4');
  });
});

describe.each(['ibm3', 'ibm4'])('%s @full', (model) => {
  const onRandomPairs = (check) =>
    fc.assert(
      fc.property(randomCorpus(4, 4), (pairs) => {
        const aligner = trained(model, pairs, { iterations: 1, directions: ['forward'] });
        const score = (alignment) =>
          generativeStory(aligner, pairs[0], asLinks(alignment), 'forward').logProbability;
        check(aligner, pairs[0], score);
      }),
      { seed: 4, numRuns: 10 },
    );
  const changed = (alignment, { j, i, otherJ, otherI }) => alignment.with(j, i).with(otherJ, otherI);

  it('climbs from an impossible start to where no move or swap helps, and scores as the story does', () => {
    onRandomPairs((aligner, pair, score) => {
      const grid = sentenceGrid(aligner, pair, 'forward');
      const summit = hillClimb(
        grid,
        aligner.forward.tables,
        DISTORTIONS[model],
        grid.generated.map(() => 0),
      );
      const top = [...summit.cepts.alignment];
      expect(summit.logProbability).toBeCloseTo(score(top), 8);
      for (const neighbour of summit.neighbours) {
        expect(Math.log(neighbour.ratio)).toBeCloseTo(score(changed(top, neighbour)) - score(top), 8);
      }
      for (const other of allAlignments(pair.sourceWords.length, top.length)) {
        const [j, k, ...more] = range(top.length).filter((at) => other[at] !== top[at]);
        const adjacent = k === undefined || (more.length === 0 && other[j] === top[k] && other[k] === top[j]);
        if (adjacent) expect(score(other)).toBeLessThan(score(top) + 1e-8);
      }
    });
  });

  it('counts as a sum over the summit and its neighbours does', () => {
    onRandomPairs((aligner, pair) => {
      const { tables } = aligner.forward;
      const grid = sentenceGrid(aligner, pair, 'forward');
      const { cepts, neighbours } = hillClimb(
        grid,
        tables,
        DISTORTIONS[model],
        MODELS.hmm.bestAlignment(grid, tables),
      );
      const weighted = [
        [cepts.alignment, 1],
        ...neighbours.map((each) => [changed(cepts.alignment, each), each.ratio]),
      ];
      const total = sum(weighted.map(([, ratio]) => ratio));
      const counts = zeroCounts(tables);
      MODELS[model].expect(grid, tables, counts);
      const posterior = grid.posterior.map(() => 0);
      const parts = (all) => [
        ...all.fertility,
        ...all.insertion,
        ...DISTORTIONS[model].part(all.distortion, grid.given.length, grid.generated.length),
      ];
      const errors = parts(counts);
      for (const [alignment, ratio] of weighted) {
        const own = zeroCounts(tables);
        MODELS[model].countAlignment(grid, alignment, own);
        parts(own).forEach((count, at) => (errors[at] -= (count * ratio) / total));
        alignment.forEach((i, j) => (posterior[j * (grid.given.length + 1) + i] += ratio / total));
      }
      expect(Math.max(...errors.map(Math.abs))).toBeLessThan(1e-9);
      expect([...grid.posterior]).toEqual([...posterior].map((value) => expect.closeTo(value, 9)));
    });
  });

  it('learns which words make two', () => {
    // With only one such word, NULL could make its extra word just as well.
    const lines = range(8).flatMap((n) => [`the two${n} ||| le a${n} b${n}`, `the one${n} ||| le c${n}`]);
    const aligner = trained(model, pairsOf(...range(30).flatMap(() => lines)), { directions: ['forward'] });
    const [two, one] = ['two0', 'one0'].map((word) => fertilities(aligner, 'forward', word).probabilities);
    expect(two[2]).toBeGreaterThan(one[2] + 0.2);
    expect(sum(two)).toBeCloseTo(1, 5);
  });

  it('leaves a pair too lopsided for any fertility to the HMM', () => {
    const [pair] = pairsOf(`dog ||| ${'chien '.repeat(30)}`);
    const aligner = trained(model, [...PETS, pair], { iterations: 1 });
    expect(alignPair(aligner, pair, 'forward')).toHaveLength(30);
    expect(posteriorsOf(aligner, pair, 'forward').logLikelihood).toBeGreaterThan(-100);
  });
});

it('shows distortions that favour the order of the training pairs @full', () => {
  const rows = distortionTable(trained('ibm3'), 'forward', 3, 3);
  expect(rows.map(sum)).toEqual(new Array(3).fill(expect.closeTo(1, 5)));
  expect(rows[0][0]).toBeGreaterThan(0.7);
  const { head } = relativeDistortions(trained('ibm4'), 'forward');
  expect(head.find(({ offset }) => offset === 1).probability).toBeGreaterThan(0.5);
  expect(distortionTable(trained('hmm'), 'forward', 3, 3)).toBeUndefined();
});
