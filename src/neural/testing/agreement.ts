/** For tests in Node and in the browser: one suite that measures how far a backend is from an oracle. */
import { range } from '../../base/arrays';
import { Random } from '../../base/random';
import { START } from '../../text/special-tokens';
import { makeBatch, singleTokenBatch, UNREGULARISED, type Batch, type Example } from '../batch';
import { adamAt } from '../batching';
import type { Engine } from '../engine';
import pytorch from '../fixtures/pytorch.json';
import { joinRows, type TrainableNetwork, type StepInput, type StepOutput } from '../network';
import { initialWeights, listParameters, valuesOf } from '../parameters';
import { architectureSchema, hasAttention, type NetworkShape } from '../settings';
import { randomExamples } from '../random-examples';
import { drawShares, withShortlist } from '../shortlist';
import { tagCode } from '../tag-code';
import { headKinds } from '../transformer/heads';
import { recorder, type Probe } from '../transformer/probe';
import type { Results } from '../trial';
import { describeVariant, fusedVariants, stackedVariants, transformerVariants, variants } from './variants';

export { disagreements, relativeError, type Results } from '../trial';

export interface Trial {
  name: string;
  shape: NetworkShape;
  lengths: [source: number, target: number][];
  sampledWords?: number;
}

const padded: Trial['lengths'] = [[2, 4], [5, 1], [1, 3], [4, 5], [3, 3]]; // prettier-ignore

export const trials: Trial[] = [
  ...[...variants, ...fusedVariants, ...stackedVariants, ...transformerVariants].map((shape) => ({
    name: describeVariant(shape),
    shape,
    lengths: padded,
  })),
  {
    name: 'sizes past a block of the matmul, and a source longer than a workgroup',
    shape: { ...variants.at(-5)!, embeddingSize: 33, hiddenSize: 70, targetVocabulary: 301 },
    lengths: [[67, 3], [9, 6], [30, 2], [1, 1]], // prettier-ignore
    sampledWords: 40,
  },
  {
    name: 'a Transformer wider than a workgroup, and sentences longer than one and than its learned positions',
    shape: {
      ...transformerVariants[1],
      heads: 2,
      embeddingSize: 134,
      feedForwardSize: 261,
      encoderLayers: 1,
      decoderLayers: 1,
    },
    lengths: [[131, 3], [9, 66], [1, 1]], // prettier-ignore
    sampledWords: 2,
  },
  {
    name: 'an output layer in two blocks',
    shape: { ...variants[0], embeddingSize: 3, targetVocabulary: 150_001 },
    lengths: [...padded, [2, 8]],
  },
];

function byParameter(shape: NetworkShape, gradient: Float32Array): Results {
  return Object.fromEntries(
    listParameters(shape).map((parameter) => [`d ${parameter.name}`, valuesOf(gradient, parameter)]),
  );
}

async function tagTermsOf(network: TrainableNetwork, batch: Batch): Promise<Results> {
  return network.shape.rules === 'dual' ? { tagTerms: await network.readTagTerms(batch) } : {};
}

/** Two steps, the second again with given weights, a third from there, and the second again as a search takes it. */
async function decodeSteps(network: TrainableNetwork, examples: Example[], probe?: Probe): Promise<Results> {
  const encoding = await network.encode(
    examples.map(({ source }) => source),
    examples[0].tags && examples.map(({ tags }) => tags!),
    probe,
  );
  const sentences = [1, 0, 1];
  const after = (outputs: StepOutput[]): StepInput[] =>
    sentences.map((sentence, row) => ({ sentence, token: 4 + row, carry: outputs[row].carry }));
  const first = await encoding.step(
    sentences.map((sentence) => ({ sentence, token: START, carry: encoding.starts[sentence] })),
  );
  const second = await encoding.step(after(first));
  const reversed = second.map(({ weights }) => weights.toReversed());
  const steered = await encoding.step(after(first), (layer, head) =>
    hasAttention(network.shape) && layer + head === 0 ? reversed : undefined,
  );
  // Its rows have prefixes of two lengths.
  const third = await encoding.step(after(steered.with(1, first[1])));
  const searched = await encoding.searchStep(after(first), 3);
  const states = await encoding.states(1);
  encoding.dispose();

  const results: Results = { states: joinRows(states, states[0].length) };
  [...second, ...steered, ...third].forEach((output, row) => {
    for (const [name, values] of Object.entries(output))
      if (values.length) results[`${name} ${row}`] = values;
  });
  searched.forEach(({ carry, weights, candidates }, row) => {
    // Words that nearly tie may change places between backends, so each is known by its score in the whole step.
    results[`best ${row}`] = candidates.map(({ logProbability }) => logProbability);
    results[`best words ${row}`] = candidates.map(({ token }) => second[row].logProbabilities[token]);
    // A Transformer's carry names new entries of its cache at each step.
    if (network.shape.family === 'recurrent') results[`search carry ${row}`] = carry;
    if (weights.length) results[`search weights ${row}`] = weights;
  });
  return results;
}

/** Every result that a Transformer offers, under every what-if. */
async function decodeProbed(network: TrainableNetwork, examples: Example[]): Promise<Results> {
  const { shape } = network;
  if (shape.family !== 'transformer') return {};
  const { watch, take } = recorder();
  const head = shape.heads - 1;
  const off = head > 0 ? headKinds.map((kind) => ({ kind, layer: 0, head })) : [];
  const probe = {
    watch,
    off,
    unscaled: true,
    unordered: shape.norm === 'post',
    shown: { layer: shape.decoderLayers - 1, head },
  };
  const results = { ...(await decodeSteps(network, examples, probe)), ...(await take()) };
  return Object.fromEntries(Object.entries(results).map(([name, values]) => [`probed ${name}`, values]));
}

/** A step as the `standard` preset takes it: with a sampled softmax, and by Muon. */
async function sampledStep(
  network: TrainableNetwork,
  batch: Batch,
  examples: Example[],
  size: number,
): Promise<Results> {
  const listed = withShortlist(batch, drawShares(examples, network.shape.targetVocabulary), size, 1);
  const sampledLosses = await network.backpropagate(listed, { dropout: 0, labelSmoothing: 0.1, seed: 0 });
  const [sampledGradient, before] = [await network.readGradient(), await network.readWeights()];
  // Adam stands still, since it magnifies rounding wherever the gradient is nearly 0.
  await network.update({ ...adamAt(1, 0, 0.5), muonRate: 0.1 });
  const muonStep = (await network.readWeights()).map((weight, at) => weight - before[at]);
  return { sampledLosses, sampledGradient, muonStep };
}

/** With dual-side fusion: the tag tables after a step with unit tags by Adam, and after one by Muon. */
async function unitTagSteps(network: TrainableNetwork, batch: Batch): Promise<Results> {
  if (network.shape.rules !== 'dual') return {};
  const tables = listParameters(network.shape).filter(({ name }) => name.endsWith('.tags'));
  const results: Results = {};
  for (const [optimizer, muonRate] of Object.entries({ Adam: undefined, Muon: 0.01 })) {
    await network.backpropagate(batch, UNREGULARISED);
    await network.update({ ...adamAt(1, 0.01, 0.5), muonRate, unitTags: true });
    const weights = await network.readWeights();
    for (const table of tables) results[`unit ${table.name} by ${optimizer}`] = valuesOf(weights, table);
  }
  return { ...results, lossesWithUnitTags: await network.tokenLosses(batch) };
}

/** All that a network computes on a padded batch: with dropout and smoothing, after an update, and in decoding. */
export async function runTrial(engine: Engine, { shape, lengths, sampledWords }: Trial): Promise<Results> {
  const random = new Random(7);
  const network = engine.createNetwork(
    shape,
    initialWeights(shape, 3).map((weight) => weight + 0.2 * (random.next() - 0.5)),
  );
  const examples = randomExamples(shape, lengths, random);
  const batch = makeBatch(examples);
  const results: Results = {
    ...(await decodeSteps(network, examples)),
    ...(await decodeProbed(network, examples)),
    sourceGradient: await network.sourceGradient(singleTokenBatch(examples[0], 2)),
    losses: await network.backpropagate(batch, { dropout: 0.25, labelSmoothing: 0.1, seed: 11 }),
    ...(await tagTermsOf(network, batch)),
    ...byParameter(shape, await network.readGradient()),
    norm: [await network.update(adamAt(0, 0.01, 0.5, 10))],
    ...(await network.readMoments()),
    lossesAfterAdam: await network.tokenLosses(batch),
    ...(sampledWords && (await sampledStep(network, batch, examples, sampledWords))),
    ...(await unitTagSteps(network, batch)),
  };
  network.dispose();
  return results;
}

export const pytorchCases = pytorch.cases.map((fixture) => {
  const { sourceVocabulary, targetVocabulary } = fixture.shape;
  const shape = { ...architectureSchema.parse(fixture.shape), sourceVocabulary, targetVocabulary };
  return { ...fixture, shape, name: describeVariant(shape) };
});

export async function runPytorchCase(
  engine: Engine,
  fixture: (typeof pytorchCases)[number],
): Promise<{ actual: Results; expected: Results }> {
  const { shape } = fixture;
  const flat = (named: Partial<Record<string, number[]>>): Float32Array =>
    Float32Array.from(listParameters(shape).flatMap(({ name }) => named[name]!));
  const network = engine.createNetwork(shape, flat(fixture.weights));
  const batch = makeBatch(
    pytorch.examples.map(({ source, target, sequences }) => ({
      source,
      target,
      tags: source.map((_, token) =>
        tagCode(sequences.map((sequence) => sequence[token] as 'X' | 'T' | 'O')),
      ),
    })),
  );
  const actual: Results = {};
  for (const step of range(pytorch.adamSteps)) {
    const losses = await network.backpropagate(batch, {
      dropout: 0,
      labelSmoothing: pytorch.labelSmoothing,
      seed: 0,
    });
    if (step === 0)
      Object.assign(
        actual,
        { losses },
        await tagTermsOf(network, batch),
        byParameter(shape, await network.readGradient()),
      );
    await network.update(adamAt(step, pytorch.rate, pytorch.clip));
  }
  actual.lossesAfterAdam = await network.tokenLosses(batch);
  network.dispose();
  const { losses, lossesAfterAdam, tagTerms } = fixture;
  const gradient = byParameter(shape, flat(fixture.gradient));
  return { actual, expected: { losses, lossesAfterAdam, ...(tagTerms && { tagTerms }), ...gradient } };
}
