import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range, sum } from '../base/arrays';
import { beamSearch, NoCandidates } from './beam';
import oracle from './fixtures/sampling.json';
import { minimumRisk } from './minimum-risk';
import { narrow, PLAIN_SAMPLING, sharesOf, STAGES } from './narrow';
import { likeliest } from './scorer';
import { endsOf, sampleAll, seedOfDraw } from './sample';
import { tableScorer } from './table-scorer';
import { tokensTo } from './trace';

const keptBy = (scores) => range(scores.length).filter((token) => scores[token] > -Infinity);
const seedsOf = (seed, count) => range(count).map((draw) => seedOfDraw(seed, draw));
const tally = (texts) =>
  texts.reduce((counts, text) => counts.set(text, 1 + (counts.get(text) ?? 0)), new Map());
const anyLogits = fc.array(
  fc.integer({ min: -24, max: 0 }).map((value) => value / 4),
  { minLength: 1, maxLength: 30 },
);
const anySettings = fc.record({
  temperature: fc.constantFrom(0, 0.01, 0.5, 1, 3),
  topK: fc.nat(12),
  topP: fc.integer({ min: 1, max: 100 }).map((value) => value / 100),
});

describe('narrowing', () => {
  it('keeps what transformers keeps after each stage, with its probabilities', () => {
    expect(oracle.warped.length).toBeGreaterThan(90);
    for (const { name, logits, settings, stages } of oracle.warped) {
      const ours = narrow(
        logits.map((logit) => logit ?? -Infinity),
        settings,
      );
      // torch.sort shuffles the ties among more than 16 values, so there only the number that top-p keeps of a tie is defined.
      const comparable = (shares) =>
        logits.length <= 16
          ? shares
          : range(logits.length)
              .sort((a, b) => logits[a] - logits[b] || (shares[a] ?? -1) - (shares[b] ?? -1))
              .map((token) => shares[token]);
      for (const [stage, shares] of Object.entries(stages))
        expect(
          comparable(Array.from(ours[stage], (score) => (score === -Infinity ? null : Math.exp(score)))),
          `${name}, ${stage}, ${JSON.stringify(settings)}`,
        ).toEqual(comparable(shares).map((share) => (share === null ? null : expect.closeTo(share, 5))));
    }
  });

  it('stops at the word that brings a sum of decimals to p', () => {
    const kept = (topP) =>
      keptBy(narrow([0.5, 0.3, 0.1, 0.1].map(Math.log), { ...PLAIN_SAMPLING, topP }).topP);
    expect([0.5, 0.8, 0.9].map((topP) => kept(topP).length)).toEqual([1, 2, 3]);
  });

  it('leaves out a token that a bias bans, however hot', () => {
    expect(keptBy(narrow([-1, -1e9, -2], { temperature: 100, topK: 3, topP: 1 }).topP)).toEqual([0, 2]);
  });

  it('keeps the smallest set that reaches p, and accounts for every token once', () => {
    fc.assert(
      fc.property(anyLogits, anySettings, (logits, settings) => {
        const narrowing = narrow(logits, settings);
        const kept = keptBy(narrowing.topP).map((token) => Math.exp(narrowing.topK[token]));
        expect(sum(kept)).toBeGreaterThan(settings.topP - 1e-9);
        if (settings.topP < 1) expect(sum(kept) - Math.min(...kept)).toBeLessThan(settings.topP);

        const { listed, tails } = sharesOf(narrowing, likeliest(logits, 4));
        const rows = [...listed, ...tails];
        expect(rows.flatMap(({ tokens }) => tokens).sort((a, b) => a - b)).toEqual(range(logits.length));
        for (const stage of STAGES.slice(1))
          expect(sum(rows.map(({ probabilities }) => probabilities[stage]))).toBeCloseTo(1, 9);
        const order = listed.map(({ probabilities }) => probabilities.model);
        expect(order).toEqual(order.toSorted((a, b) => b - a));
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe('sampling', () => {
  /** The next word depends on the last one. */
  const rows = {
    '': { a: 0.5, b: 0.3, c: 0.15, END: 0.05 },
    a: { a: 0.1, b: 0.45, c: 0.2, END: 0.25 },
    b: { a: 0.35, b: 0.05, c: 0.2, END: 0.4 },
    c: { a: 0.22, b: 0.6, c: 0.08, END: 0.1 },
  };
  const stepLimit = 3;
  const prefixes = ['', ...'abc', ...[...'abc'].flatMap((one) => [...'abc'].map((two) => `${one} ${two}`))];
  const scorer = tableScorer(
    prefixes.map((prefix) => [
      prefix,
      Object.entries(rows[prefix.slice(-1)]).map(([word, p]) => [word, Math.log(p)]),
    ]),
  );
  const draw = async (seeds, settings = {}) =>
    (await sampleAll(scorer, [{ start: '', seeds, stepLimit }], { ...PLAIN_SAMPLING, ...settings }))[0];
  const spell = (trace, id) =>
    tokensTo(trace, id)
      .map((token) => scorer.words[token])
      .join(' ');
  const textsOf = (trace) => trace.samples.map((id) => spell(trace, id));

  /** Every sentence with its probability, in plain arithmetic that shares nothing with `narrow`. */
  function bruteForce({ temperature = 1, topK = 4, topP = 1 }, words = [], chance = 1) {
    if (words.at(-1) === 'END' || words.length === stepLimit) return [[words.join(' '), chance]];
    const total = (entries) => sum(entries.map(([, weight]) => weight));
    const best = Object.entries(rows[words.at(-1) ?? ''])
      .map(([word, p]) => [word, p ** (1 / temperature)])
      .sort((a, b) => b[1] - a[1])
      .slice(0, topK);
    const kept = best.filter((_, at) => total(best.slice(0, at)) / total(best) < topP);
    return kept.flatMap(([word, weight]) =>
      bruteForce({ temperature, topK, topP }, [...words, word], (chance * weight) / total(kept)),
    );
  }

  /** χ², in standard deviations above its mean (Wilson and Hilferty). */
  function surprise(texts, expected) {
    const counts = tally(texts);
    const chiSquare = sum(
      expected.map(([text, p]) => ((counts.get(text) ?? 0) - texts.length * p) ** 2 / (texts.length * p)),
    );
    const freedom = expected.length - 1;
    return (Math.cbrt(chiSquare / freedom) - 1 + 2 / (9 * freedom)) / Math.sqrt(2 / (9 * freedom));
  }

  it.each([{}, { temperature: 2 }, { topK: 2 }, { topP: 0.72 }, { temperature: 0.7, topK: 3, topP: 0.85 }])(
    'draws whole sentences as often as brute force says, with %o @full',
    async (settings) => {
      const trace = await draw(seedsOf(1, 20_000), settings);
      const expected = bruteForce(settings);
      expect(Object.fromEntries(endsOf(trace).map(({ id, chance }) => [spell(trace, id), chance]))).toEqual(
        Object.fromEntries(expected.map(([text, chance]) => [text, expect.closeTo(chance, 9)])),
      );
      expect(Math.abs(surprise(textsOf(trace), expected))).toBeLessThan(3.5);
    },
  );

  it('would be caught by that test at a temperature that is a tenth off @full', async () => {
    const texts = textsOf(await draw(seedsOf(1, 20_000), { temperature: 1.1 }));
    expect(surprise(texts, bruteForce({}))).toBeGreaterThan(3.5);
  });

  it('scores a sample by the model, and counts the samples through each node', async () => {
    const trace = await draw(seedsOf(2, 40), { temperature: 2, topK: 3 });
    const own = new Map(bruteForce({}));
    for (const { id, score } of endsOf(trace))
      expect(Math.exp(score)).toBeCloseTo(own.get(spell(trace, id)), 9);
    for (const { id, draws } of trace.nodes)
      expect(textsOf(trace).filter((text) => text.startsWith(spell(trace, id)))).toHaveLength(draws);
  });

  it.each([{ temperature: 0 }, { topK: 1 }, { topP: 0.01 }])('is greedy search with %o', async (settings) => {
    const greedy = await beamSearch(scorer, '', { width: 1, normalize: true, stepLimit });
    expect(new Set(textsOf(await draw(seedsOf(3, 20), settings)))).toEqual(
      new Set([spell(greedy, greedy.winner)]),
    );
  });

  it('gives a seed the same sample alone, among others and in a batch', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(), anySettings, async (seed, settings) => {
        const seeds = seedsOf(seed, 6);
        const together = textsOf(await draw(seeds, settings));
        const requests = seeds.map((each) => ({ start: '', seeds: [each], stepLimit })).reverse();
        expect((await sampleAll(scorer, requests, settings)).flatMap(textsOf).reverse()).toEqual(together);
        expect(textsOf(await draw(seeds.slice(2, 3), settings))).toEqual([together[2]]);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it.each([NaN, -Infinity])('refuses a scorer that gives only %d', async (value) => {
    const broken = tableScorer([['', [['a', value]]]]);
    await expect(sampleAll(broken, [{ start: '', seeds: [1], stepLimit }], PLAIN_SAMPLING)).rejects.toThrow(
      NoCandidates,
    );
  });
});

describe('minimum Bayes risk', () => {
  it.each(oracle.risks)(
    'has sacreBLEU’s mean chrF against the others for $texts',
    async ({ texts, means }) => {
      const drawn = [...tally(texts)].map(([text, draws]) => ({ text, draws }));
      const risk = await minimumRisk(drawn);
      expect(risk.means).toEqual(drawn.map(({ text }) => expect.closeTo(means[texts.indexOf(text)], 9)));
      expect(drawn[risk.winner].text).toBe(texts[means.indexOf(Math.max(...means))]);
    },
  );

  it('can pick a sample that was drawn once over one that was drawn twice', async () => {
    const alike = ['the red boat', 'the red boats', 'the red boat.'].map((text) => ({ text, draws: 1 }));
    expect((await minimumRisk([{ text: 'fog', draws: 2 }, ...alike])).winner).toBeGreaterThan(0);
  });
});
