import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { argmax, range, sum } from '../base/arrays';
import { alignPair, posteriorsOf, sentenceGrid } from './aligner';
import { indexBitext } from './bitext';
import { jumpWidths, positionTable, topTranslations } from './inspect';
import { expDigamma } from './lexicon';
import { zeroCounts } from './model';
import { MODELS } from './models';
import { BOTH_DIRECTIONS, plainSettings } from './settings';
import { allAlignments, pairsOf, randomCorpus, trained } from './test-corpus';
import { trainingSteps } from './train';
import { orient, slotOf } from './word-pairs';

const tOf = (aligner, direction, given, generated) =>
  topTranslations(aligner, direction, given, Infinity).find(({ word }) => word === generated)?.probability ??
  0;

/** The width of each jump, with those of 8 or more as ±8. */
const clip = (width) => Math.max(-8, Math.min(8, width));

function jumpProbability(widths, from, to, l) {
  const weight = (width) => widths.find((each) => each.width === width)[from === 0 ? 'first' : 'later'];
  const possible = range(l).map((i) => clip(i + 1 - from));
  const sharing = possible.filter((width) => width === clip(to - from)).length;
  return weight(clip(to - from)) / sum([...new Set(possible)].map(weight)) / sharing;
}

/** P(f, a | e) for every alignment, straight from each model's definition. */
function jointProbabilities(aligner, direction, pair) {
  const { given, generated } = orient(direction, pair.sourceWords, pair.targetWords);
  const t = generated.map((word) => [null, ...given].map((other) => tOf(aligner, direction, other, word)));
  const positions = positionTable(aligner, direction, given.length, generated.length);
  const jumps = jumpWidths(aligner, direction);
  return allAlignments(given.length, generated.length).map((alignment) => {
    let last = 0;
    let probability = 1;
    const widths = [];
    alignment.forEach((i, j) => {
      probability *= t[j][i];
      if (positions) probability *= positions[j][i];
      else if (i === 0) probability *= jumps.nullProbability;
      else probability *= (1 - jumps.nullProbability) * jumpProbability(jumps.widths, last, i, given.length);
      if (i > 0) widths.push([last === 0 ? 0 : 1, clip(i - last)]);
      last = i || last;
    });
    return { alignment, probability, widths };
  });
}

function lastTwoIterations(pairs, settings) {
  return [...trainingSteps(indexBitext(pairs), settings)]
    .filter((step) => step.kind === 'iteration')
    .slice(-2);
}

describe.each(['ibm1', 'ibm2', 'diagonal', 'hmm'])('%s against brute force', (model) => {
  // Eleven given words reach the HMM's far jumps on both sides.
  const corpora = { forward: randomCorpus(11, 3), reverse: randomCorpus(3, 4) };

  it.each(BOTH_DIRECTIONS)('has the same expected counts and likelihood, %s', (direction) => {
    const property = fc.property(corpora[direction], (pairs) => {
      const [{ aligner }, next] = lastTwoIterations(pairs, {
        ...plainSettings(model),
        iterations: 2,
        directions: [direction],
      });
      const { wordPairs } = aligner;
      const counts = next.counts[direction];
      const expected = { words: counts.words.map(() => 0), fromNull: counts.fromNull.map(() => 0) };
      let logLikelihood = 0;
      for (const pair of pairs) {
        const sources = pair.sourceWords.map((word) => wordPairs.source.ids.get(word));
        const targets = pair.targetWords.map((word) => wordPairs.target.ids.get(word));
        const { given, generated } = orient(direction, sources, targets);
        const joint = jointProbabilities(aligner, direction, pair);
        const total = sum(joint.map(({ probability }) => probability));
        logLikelihood += Math.log(total);
        for (const { alignment, probability } of joint) {
          alignment.forEach((i, j) => {
            const [source, target] =
              direction === 'forward' ? [given[i - 1], generated[j]] : [generated[j], given[i - 1]];
            if (i === 0) expected.fromNull[generated[j]] += probability / total;
            else expected.words[slotOf(wordPairs, source, target)] += probability / total;
          });
        }
      }
      expect(next.logLikelihood[direction]).toBeCloseTo(logLikelihood, 9);
      for (const part of ['words', 'fromNull']) {
        expected[part].forEach((count, at) => expect(counts[part][at]).toBeCloseTo(count, 9));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });

  it('finds an alignment that none beats', () => {
    const property = fc.property(corpora.forward, (pairs) => {
      const aligner = trained(model, pairs, { iterations: 2, directions: ['forward'] });
      const joint = jointProbabilities(aligner, 'forward', pairs[0]);
      const links = alignPair(aligner, pairs[0]);
      const found = pairs[0].targetWords.map(
        (_, j) => (links.find(([, target]) => target === j)?.[0] ?? -1) + 1,
      );
      const best = joint[argmax(joint.map(({ probability }) => probability))];
      const own = joint.find(({ alignment }) => alignment.join() === found.join());
      expect(own.probability / best.probability).toBeCloseTo(1, 9);
    });
    fc.assert(property, { seed: 2, numRuns: 12 });
  });
});

describe('the HMM', () => {
  const pairs = pairsOf('a b c d e f g h i j k ||| K A J', 'a ||| A', 'k ||| K', 'j ||| J');

  it('counts jumps as brute force does, far ones included', () => {
    const aligner = trained('hmm', pairs, { iterations: 1 });
    const counts = zeroCounts(aligner.forward.tables);
    MODELS.hmm.expect(sentenceGrid(aligner, pairs[0], 'forward'), aligner.forward.tables, counts);
    const joint = jointProbabilities(aligner, 'forward', pairs[0]);
    const total = sum(joint.map(({ probability }) => probability));
    const expected = new Array(34).fill(0);
    for (const { widths, probability } of joint) {
      for (const [row, width] of widths) expected[row * 17 + width + 8] += probability / total;
    }
    expect(Math.min(expected[17], expected[33])).toBeGreaterThan(0.001);
    expected.forEach((count, at) => expect(counts.jumps[at]).toBeCloseTo(count, 9));
  });

  it('takes far jumps in both directions when the words ask for them', () => {
    const aligner = trained('hmm', [
      ...pairs,
      ...pairsOf(...[...'bcdefghi'].map((word) => `${word} ||| ${word}${word}`)),
    ]);
    expect(alignPair(aligner, pairs[0], 'forward')).toEqual([
      [0, 1],
      [9, 2],
      [10, 0],
    ]);
  });
});

it('re-estimates Model 2’s positions as the mean posterior of the pairs of those lengths', () => {
  const pairs = pairsOf('a b ||| y x', 'a c ||| z x', 'a ||| x');
  const [before, after] = lastTwoIterations(pairs, plainSettings('ibm2'));
  const [first, second] = [0, 1].map(
    (index) => posteriorsOf(before.aligner, pairs[index], 'forward').links[0][1],
  );
  expect(positionTable(after.aligner, 'forward', 2, 2)[1][1]).toBeCloseTo((first + second) / 2, 6);
});

it('gives the diagonal model NULL 0.08 and tension 4', () => {
  const aligner = trained('diagonal');
  for (const [l, m] of [
    [1, 1],
    [3, 7],
    [6, 4],
    [40, 40],
  ]) {
    positionTable(aligner, 'forward', l, m).forEach((row, j) => {
      const weights = range(l).map((i) => Math.exp(-4 * Math.abs((i + 1) / l - (j + 1) / m)));
      expect(row).toEqual([
        0.08,
        ...weights.map((weight) => expect.closeTo((0.92 * weight) / sum(weights), 10)),
      ]);
    });
  }
});

it('computes ψ at its known values', () => {
  const gamma = 0.5772156649;
  expect(Math.log(expDigamma(1))).toBeCloseTo(-gamma, 5);
  expect(Math.log(expDigamma(0.5))).toBeCloseTo(-gamma - 2 * Math.LN2, 4);
  expect(Math.log(expDigamma(10))).toBeCloseTo(sum(range(9).map((k) => 1 / (k + 1))) - gamma, 7);
});

it.each(['ibm1', 'ibm2', 'hmm'])('never lowers the likelihood of %s @full', (model) => {
  const property = fc.property(randomCorpus(12, 12), (pairs) => {
    const curve = [...trainingSteps(indexBitext(pairs), { ...plainSettings(model), iterations: 6 })]
      .filter((step) => step.kind === 'iteration' && step.iteration > 0 && step.aligner.model === model)
      .map((step) => step.logLikelihood.forward);
    expect(curve).toHaveLength(6);
    // The tables are kept in single precision.
    curve.slice(1).forEach((value, at) => expect(value).toBeGreaterThan(curve[at] - 1e-5));
  });
  fc.assert(property, { seed: 3, numRuns: model === 'ibm2' ? 8 : 40 });
});

describe('one iteration of Model 1', () => {
  it('shares NULL between two pairs', () => {
    const aligner = trained('ibm1', pairsOf('cat ||| mao', 'dog ||| gou'), { iterations: 1 });
    expect(tOf(aligner, 'forward', 'cat', 'mao')).toBe(1);
    expect(tOf(aligner, 'forward', 'cat', 'gou')).toBe(0);
    expect(tOf(aligner, 'forward', null, 'mao')).toBe(0.5);
  });

  it('counts a repeated word twice', () => {
    const aligner = trained('ibm1', pairsOf('look ||| kan kan ba'), { iterations: 1 });
    expect(tOf(aligner, 'forward', 'look', 'kan')).toBeCloseTo(2 / 3, 6);
    expect(tOf(aligner, 'forward', 'look', 'ba')).toBeCloseTo(1 / 3, 6);
  });
});

it('counts a link by the product of its posteriors under agreement, and gives NULL the rest', () => {
  const [, { counts }] = lastTwoIterations(pairsOf('a b ||| x'), {
    ...plainSettings('ibm1'),
    iterations: 1,
    agree: true,
  });
  // Forward, x has three choices. In reverse, a and b have two each.
  expect([...counts.forward.words, ...counts.reverse.words]).toEqual(
    new Array(4).fill(expect.closeTo(1 / 6, 9)),
  );
  expect(counts.forward.fromNull[0]).toBeCloseTo(4 / 6, 9);
  expect(counts.reverse.fromNull[0]).toBeCloseTo(5 / 6, 9);
});
