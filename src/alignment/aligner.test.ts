import { describe, expect, it } from 'vitest';
import { range, sum } from '../base/arrays';
import { alignPair, alignTrainingPair, posteriorsOf } from './aligner';
import { indexBitext } from './bitext';
import { TrainingHistory } from './history';
import { topTranslations } from './inspect';
import { pruneAligner } from './prune';
import { MODEL_NAMES, MOST_ACCURATE, plainSettings } from './settings';
import { linksOf, pairsOf, PETS, trained } from './test-corpus';
import { trainAligner, trainingSteps } from './train';

const inOrder = (length) => range(length).map((at) => [at, at]);

describe.each(MODEL_NAMES)('%s', (model) => {
  const bitext = indexBitext(PETS);
  const aligner = trainAligner(bitext, { ...plainSettings(model), agree: true, iterations: 3 });

  it.each(['forward', 'reverse', 'product', 'grow-diag-final-and'])('aligns a new pair, %s', (method) => {
    expect(alignPair(aligner, pairsOf('a dog sleeps ||| un chien dort')[0], method)).toEqual(inOrder(3));
    expect(bitext.pairs.map((pair) => alignTrainingPair(aligner, pair, method))).toEqual(
      PETS.map((pair) => alignPair(aligner, pair, method)),
    );
  });

  it('links unseen words to their own spelling, or else to each other', () => {
    const [zebra, name] = pairsOf('the zebra eats ||| le zèbre mange', 'the Oreo ||| le monsieur Oreo');
    expect(alignPair(aligner, zebra)).toEqual(inOrder(3));
    expect(alignPair(aligner, name)).toContainEqual([1, 2]);
  });

  it('gives each generated word posteriors that sum to 1', () => {
    const [pair] = pairsOf('the odd cat ||| le chat très étrange');
    const forward = posteriorsOf(aligner, pair, 'forward');
    const reverse = posteriorsOf(aligner, pair, 'reverse');
    forward.fromNull.forEach((share, j) =>
      expect(share + sum(forward.links.map((row) => row[j]))).toBeCloseTo(1, 9),
    );
    reverse.fromNull.forEach((share, i) => expect(share + sum(reverse.links[i])).toBeCloseTo(1, 9));
    expect([forward.fromNull.length, reverse.fromNull.length]).toEqual([4, 3]);
  });

  it('does not underflow on 300 words @full', () => {
    const pair = {
      sourceWords: range(300).map((at) => `w${at}`),
      targetWords: range(300).map((at) => `w${at}`),
    };
    expect(alignPair(aligner, pair, 'forward')).toEqual(inOrder(300));
    const { logLikelihood } = posteriorsOf(
      aligner,
      { ...pair, targetWords: range(300).map(String) },
      'forward',
    );
    expect(logLikelihood).toBeLessThan(Math.log(Number.MIN_VALUE));
    expect(logLikelihood).toBeGreaterThan(-Infinity);
  });
});

describe('training', () => {
  it('skips and reports pairs with an empty or overlong side, and learns the same', () => {
    const bitext = indexBitext([...pairsOf('cat ||| ', '', `${'a '.repeat(501)}||| b`), ...PETS]);
    expect(bitext.skipped).toEqual([
      { index: 0, reason: 'empty' },
      { index: 1, reason: 'empty' },
      { index: 2, reason: 'tooLong' },
    ]);
    expect(trainAligner(bitext, MOST_ACCURATE)).toEqual(trainAligner(indexBitext(PETS), MOST_ACCURATE));
  });

  it('refuses what it cannot do', () => {
    expect(() => indexBitext(pairsOf('a |||'))).toThrow('nothing to align');
    const long = { sourceWords: new Array(500).fill('a'), targetWords: new Array(500).fill('b') };
    expect(() => indexBitext(new Array(401).fill(long))).toThrow('the limit is 100,000,000');
    for (const iterations of [0, 1.5, NaN, 101])
      expect(() => trained('ibm1', PETS, { iterations })).toThrow('from 1 to 100');
    const forwardOnly = trained('ibm1', PETS, { directions: ['forward'] });
    expect(() => alignPair(forwardOnly, PETS[0], 'union')).toThrow('not trained in the reverse direction');
    expect(() => alignPair(forwardOnly, { ...long, targetWords: range(501).map(String) })).toThrow(
      'at most 500 words',
    );
    expect(alignPair(forwardOnly, pairsOf('cat |||')[0])).toEqual([]);
  });

  it('treats reserved-looking words as ordinary ones', () => {
    const words = ['__proto__', 'constructor', 'NULL', '<s>', '</s>', '<unk>'];
    const aligner = trained('hmm', pairsOf(...words.map((word, at) => `${word} ||| x${at}`)));
    words.forEach((word, at) =>
      expect(topTranslations(aligner, 'forward', word)).toEqual([{ word: `x${at}`, probability: 1 }]),
    );
    expect(topTranslations(aligner, 'forward', 'toString')).toEqual([]);
  });

  it.each([
    [['a ||| b'], '0-0'],
    [['cat ||| mao', 'dog ||| gou'], '0-0'],
    [['das haus ||| the house', 'das buch ||| the book', 'ein buch ||| a book'], '0-0 1-1'],
  ])('finds links in a corpus as small as %j', (lines, links) => {
    const pairs = pairsOf(...lines);
    const aligner = trainAligner(indexBitext(pairs), MOST_ACCURATE);
    for (const pair of pairs) expect(alignPair(aligner, pair)).toEqual(linksOf(links));
  });

  it('reports progress within an iteration, rising to 1', () => {
    const pairs = new Array(30).fill({
      sourceWords: range(100).map(String),
      targetWords: range(100).map(String),
    });
    const steps = [...trainingSteps(indexBitext(pairs), { ...plainSettings('ibm1'), iterations: 2 })];
    const fractions = steps.filter((step) => step.kind === 'progress').map((step) => step.fraction);
    expect(fractions).toEqual(range(6).map((at) => expect.closeTo((at + 1) / 6, 9)));
    const chain = [...trainingSteps(indexBitext(PETS), { ...plainSettings('ibm4'), iterations: 1 })];
    expect(chain.findLast((step) => step.kind === 'progress').fraction).toBe(1);
  });

  it('when refined, lets a rare word learn from its stem and from its spelling', () => {
    const pairs = pairsOf(
      ...range(20).flatMap(() => ['walking ||| marcher', 'singing ||| chanter']),
      'walkingly singings ||| chanterait marcheur',
      'Économie zinc ||| zinc economy',
    );
    const crossed = [
      [0, 1],
      [1, 0],
    ];
    const linksIf = (refined) =>
      pairs.slice(-2).map((pair) => alignPair(trained('ibm1', pairs, { refined }), pair, 'forward'));
    expect(linksIf(true)).toEqual([crossed, crossed]);
    expect(linksIf(false)).not.toContainEqual(crossed);
  });
});

describe('the history', () => {
  function recorded(budget) {
    const history = new TrainingHistory(budget);
    for (const step of trainingSteps(indexBitext(PETS), { ...plainSettings('ibm1'), iterations: 8 })) {
      if (step.kind === 'iteration') history.record(step);
    }
    return history;
  }

  it('holds each iteration as a run that stopped there would leave it', () => {
    const history = recorded();
    expect(history.entries.map(({ iteration }) => iteration)).toEqual(range(9));
    expect(history.alignerAt(3)).toEqual(trained('ibm1', PETS, { iterations: 3, directions: ['forward'] }));
    expect(posteriorsOf(history.alignerAt(0), PETS[0], 'forward').fromNull[0]).toBeCloseTo(1 / 4, 9);
  });

  it('thins out to fit its budget, keeping both ends', () => {
    const { words, fromNull } = recorded().alignerAt(0).forward.lexicon;
    const history = recorded(4 * (words.byteLength + fromNull.byteLength));
    const kept = range(9).filter((index) => history.alignerAt(index));
    expect(kept).toEqual([0, expect.any(Number), expect.any(Number), 8]);
    expect(history.entries.map((entry) => entry.kept)).toEqual(range(9).map((index) => kept.includes(index)));
  });
});

it('prunes the unlikely word pairs and leaves the rest as they were', () => {
  const aligner = trained('hmm');
  const pruned = pruneAligner(aligner, 0.01);
  expect(pruned.wordPairs.targets.length).toBeLessThan(aligner.wordPairs.targets.length / 2);
  for (const word of aligner.wordPairs.source.words) {
    expect(topTranslations(pruned, 'forward', word, 1)).toEqual(topTranslations(aligner, 'forward', word, 1));
  }
});
