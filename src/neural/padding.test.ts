import { beforeAll, describe, expect, it } from 'vitest';
import { Random } from '../base/random';
import { START } from '../text/special-tokens';
import { makeBatch } from './batch';
import { startEngine } from './engine';
import { initialWeights, listParameters, valuesOf } from './parameters';
import { relativeError } from './testing/agreement';
import { randomExamples } from './random-examples';
import { describeVariant, fusedVariants, variants } from './testing/variants';

const plain = { dropout: 0, labelSmoothing: 0, seed: 0 };
const bidirectional = variants.filter((shape, index) => shape.bidirectional && index % 5 === 1);

describe.each(['reference', 'simd'])('on %s', (backend) => {
  let engine;
  beforeAll(async () => void (engine = await startEngine(backend)));

  it.each(
    [...bidirectional, fusedVariants[1], fusedVariants[3]].map((shape) => [describeVariant(shape), shape]),
  )('two words alone equal two words beside twelve: %s @full', async (_, shape) => {
    const network = engine.createNetwork(shape, initialWeights(shape, 1));
    const [short, long] = randomExamples(shape, [[2, 2], [12, 12]], new Random(1)); // prettier-ignore
    const alone = makeBatch([short]);
    const both = makeBatch([short, long]);
    const beside = { ...both, scoredRows: both.scoredRows.slice(0, 3), answers: both.answers.slice(0, 3) };

    const run = async (batch, examples) => {
      const encoding = await network.encode(
        examples.map(({ source }) => source),
        short.tags && examples.map(({ tags }) => tags),
      );
      const [step] = await encoding.step([{ sentence: 0, token: START, carry: encoding.starts[0] }]);
      const states = (await encoding.states(0)).flatMap((state) => [...state]);
      return [
        step.logProbabilities,
        states,
        await network.backpropagate(batch, plain),
        await network.readGradient(),
      ];
    };
    const expected = await run(alone, [short]);
    (await run(beside, [short, long])).forEach((values, index) => {
      expect(relativeError(values, expected[index])).toBeLessThan(1e-5);
    });
  });

  it('gives weights [.5, .5, 0] for scores [0, 0, padding]', async () => {
    const shape = variants.find(({ attention }) => attention === 'additive');
    const weights = initialWeights(shape, 1);
    valuesOf(
      weights,
      listParameters(shape).find(({ name }) => name === 'attention.v'),
    ).fill(0);
    const encoding = await engine.createNetwork(shape, weights).encode([[4, 3], [4, 5, 3]]); // prettier-ignore
    const [step] = await encoding.step([{ sentence: 0, token: START, carry: encoding.starts[0] }]);
    expect([...step.scores]).toEqual([0, 0]);
    expect([...step.weights]).toEqual([0.5, 0.5]);
  });
});
