/** The searches on small random networks, against plain loops and against the training pass. */
import { beforeAll, describe, expect, it } from 'vitest';
import { argmax, chunks, range, sum } from '../base/arrays';
import { Random } from '../base/random';
import { beamSearch, beamSearchAll } from '../search/beam';
import { exhaustiveSearch } from '../search/exhaustive';
import { scorePath } from '../search/paths';
import { pathTo, tokensTo } from '../search/trace';
import { END, START } from '../text/special-tokens';
import { makeBatch } from './batch';
import { startEngine } from './engine';
import { initialWeights, listParameters, valuesOf } from './parameters';
import { randomExamples } from './random-examples';
import { describeVariant, variants } from './testing/variants';
import { scorerOf, startOf } from './translator';

const WORDS = range(3).map((word) => END + 1 + word);
const STEP_LIMIT = 5;

const sequences = (length) =>
  length ? sequences(length - 1).flatMap((rest) => WORDS.map((word) => [...rest, word])) : [[]];
const everySentence = range(STEP_LIMIT)
  .flatMap(sequences)
  .map((words) => [...words, END]);

/** Every fifth of 72, which meets every cell, attention and decoder. */
const cases = variants
  .map((variant, seed) => ({
    name: describeVariant(variant),
    seed,
    shape: { ...variant, targetVocabulary: END + 1 + WORDS.length },
  }))
  .filter(({ seed }) => seed % 5 === 0);

let engine;
beforeAll(async () => void (engine = await startEngine('simd')));
const optima = [];

describe.each(cases)('$name @full', ({ shape, seed }) => {
  let network, sources, encoding, scorer, bruteForce;
  const search = (width, normalize = true) =>
    beamSearch(scorer, startOf(encoding), { width, normalize, stepLimit: STEP_LIMIT });

  beforeAll(async () => {
    // Sharp choices and a costly END, or the empty sentence would always be the best.
    const weights = initialWeights(shape, seed).map((weight) => 2.5 * weight);
    valuesOf(weights, listParameters(shape).at(-1)).set([-20, -20, -20, -2]);
    network = engine.createNetwork(shape, weights);
    sources = randomExamples(
      shape,
      [
        [4, 1],
        [1, 1],
        [9, 1],
      ],
      new Random(seed),
    ).map(({ source }) => source);
    encoding = await network.encode(sources);
    scorer = scorerOf(encoding);
    bruteForce = [];
    for (const target of everySentence) {
      const losses = await network.tokenLosses(makeBatch([{ source: sources[0], target }]));
      bruteForce.push({ tokens: target, score: -sum(losses) });
    }
    return () => [encoding, network].forEach((owner) => owner.dispose());
  });
  const best = (normalize) =>
    bruteForce[argmax(bruteForce.map(({ tokens, score }) => score / (normalize ? tokens.length : 1)))];

  it('is greedy at width 1', async () => {
    const tokens = [];
    for (let [carry] = encoding.starts; tokens.length < STEP_LIMIT && tokens.at(-1) !== END;) {
      const [step] = await encoding.step([{ sentence: 0, token: tokens.at(-1) ?? START, carry }]);
      tokens.push(END + argmax(step.logProbabilities.subarray(END)));
      carry = step.carry;
    }
    const trace = await search(1);
    expect(tokensTo(trace, trace.winner)).toEqual(tokens);
  });

  it.each([true, false])('equals brute force when wide enough (normalised: %s)', async (normalize) => {
    const trace = await search(1000, normalize);
    const scores = new Map(trace.finalists.map((id) => [tokensTo(trace, id).join(), trace.nodes[id].score]));
    expect(scores.size).toBe(everySentence.length);
    for (const { tokens, score } of bruteForce) expect(scores.get(tokens.join())).toBeCloseTo(score, 3);
    expect(tokensTo(trace, trace.winner)).toEqual(best(normalize).tokens);
  });

  it('equals brute force when exhaustive', async () => {
    const result = await exhaustiveSearch(scorer, startOf(encoding), { stepLimit: STEP_LIMIT, budget: 1000 });
    expect(result).toMatchObject({
      complete: true,
      best: { tokens: best(false).tokens, score: expect.closeTo(best(false).score, 3) },
    });
    optima.push(result.best.tokens.length);
  });

  it('has the forced scores and attention at every node', async () => {
    const trace = await search(3);
    for (const { id, score } of trace.nodes.slice(1)) {
      const steps = await scorePath(scorer, startOf(encoding), tokensTo(trace, id));
      expect(sum(steps.map(({ logProbability }) => logProbability))).toBeCloseTo(score, 4);
      const weights = [...trace.nodes[pathTo(trace, id).at(-1).parent].detail];
      expect([...steps.at(-1).detail]).toEqual(weights.map((weight) => expect.closeTo(weight, 5)));
    }
  });

  it('does not depend on batching', async () => {
    const settings = (sentence) => ({ width: 2 + sentence, normalize: true, stepLimit: 6 + sentence });
    const together = await beamSearchAll(
      scorer,
      sources.map((_, at) => ({ start: startOf(encoding, at), settings: settings(at) })),
    );
    for (const [at, source] of sources.entries()) {
      const alone = await network.encode([source]);
      const { end, expand } = scorerOf(alone);
      const oneByOne = {
        end,
        expand: async (states) => (await Promise.all(chunks(states, 1).map(expand))).flat(),
      };
      const { nodes, winner } = await beamSearch(oneByOne, startOf(alone), settings(at));
      alone.dispose();
      expect(together[at]).toMatchObject({
        winner,
        nodes: nodes.map(({ parent, token, fate, score }) => ({
          parent,
          token,
          fate,
          score: expect.closeTo(score, 4),
        })),
      });
    }
  });
});

it('met both empty and longer optima @full', () => {
  expect(optima).toContain(1);
  expect(Math.max(...optima)).toBeGreaterThan(2);
});
