/** What the lessons say of the results that need no trained model. */
import { describe, expect, it } from 'vitest';
import { traceByHand } from '../../alignment/by-hand';
import { keepExpressible } from '../../alignment/link-groups';
import { linkPresets } from '../../alignment/presets';
import { argmax } from '../../base/arrays';
import { parseWeights, sentenceSettings } from '../../metrics/bleu-settings';
import { traceBleu } from '../../metrics/bleu-trace';
import { course } from './course';

const { alignment, bleu } = course;
/** As its page reads them. */
const before = ({ page, address }) => page.read(address);
const after = ({ page, done }) => page.read(done);
const both = (step, run) => [before(step), after(step)].map(run);

describe('alignment', () => {
  it('loses a link in one direction only for many-to-one', () => {
    const lost = both(alignment.links, ({ preset }) => {
      const { links } = linkPresets[preset];
      return ['forward', 'reverse'].map((way) => links.length - keepExpressible(links, way).length);
    });
    expect(lost).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });

  it('shares equally at first, then raises the likelihood and t(cat | 猫) past 0.9', () => {
    const pairs = JSON.parse(before(alignment.maximize).hand).map(([source, target]) => ({
      sourceWords: source.split(' '),
      targetWords: target.split(' '),
    }));
    const { rows, columns, iterations } = traceByHand(pairs, (after(alignment.maximize).step + 1) / 3);
    const [, row, column] = before(alignment.maximize).cell.split('.');
    expect([rows[row], columns[column]]).toEqual(['猫', 'cat']);
    for (const share of iterations[0].pairs[0].words[0].posteriors) expect(share).toBeCloseTo(1 / 3);
    expect(argmax(iterations[0].after[row])).toBe(Number(column));
    expect(iterations.at(-1).after[row][column]).toBeGreaterThan(0.9);
    const likelihoods = iterations.map(({ logLikelihood }) => logLikelihood);
    expect(likelihoods).toEqual(likelihoods.toSorted((a, b) => a - b));
  });
});

describe('BLEU', () => {
  const score = ({ c, r, weights, smooth, effective }) =>
    traceBleu(
      { candidate: c[0], references: r },
      {
        ...sentenceSettings,
        effectiveOrder: effective,
        smoothing: smooth,
        weights: parseWeights(weights.split(',')),
      },
    );
  const misses = ({ orders }) => orders.map(({ matches, total }) => total - matches);

  it('counts, clips and penalises as the steps say', () => {
    expect(both(bleu.precision, score).map(misses)).toEqual([
      [1, 2],
      [0, 0],
    ]);
    const clipped = score(before(bleu.clipping));
    expect([clipped.orders[0].matches, clipped.orders[0].total, clipped.score]).toEqual([2, 6, 0]);
    const [short, longer] = both(bleu.brevity, score);
    expect(misses(short)).toEqual([0, 0]);
    expect(short.brevityPenalty).toBeLessThan(longer.brevityPenalty);
    expect(score(before(bleu.question)).score).toBe(0);
  });

  it('prefers the opposite to the paraphrase, which a second reference helps', () => {
    const [alone, helped] = both(bleu.meaning, score);
    const parameters = before(bleu.meaning);
    expect(score({ ...parameters, c: parameters.c.slice(1) }).score).toBeGreaterThan(alone.score);
    expect(helped.score).toBeGreaterThan(alone.score);
  });
});
