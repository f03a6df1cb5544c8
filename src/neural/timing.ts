/** Times an engine on made-up sentences of 10 + 10 tokens. */
import { median, range, sum } from '../base/arrays';
import { Random } from '../base/random';
import { START } from '../text/special-tokens';
import { makeBatch, UNREGULARISED, type Example } from './batch';
import { adamAt } from './batching';
import type { Engine } from './engine';
import type { TrainableNetwork } from './network';
import { initialWeights } from './parameters';
import { presets } from './presets';
import { randomExamples } from './random-examples';
import type { Family, NetworkShape } from './settings';

const TOKENS = 10;

export interface Workload {
  shape: NetworkShape;
  batchTokens: number;
}

/** The standard step has size 128: batch 64, vocabularies of 4,000, Adam, no dropout. */
export function standardStep(size = 128, family: Family = 'recurrent'): Workload {
  const architecture =
    family === 'transformer'
      ? { ...presets.transformer.architecture, feedForwardSize: 2 * size }
      : { ...presets.classic.architecture, hiddenSize: size };
  const sizes = { embeddingSize: size, sourceVocabulary: 4000, targetVocabulary: 4000 };
  return { shape: { ...architecture, ...sizes }, batchTokens: 64 * TOKENS };
}

export interface Repeats {
  /** Untimed, while code and pipelines compile. */
  warmUps: number;
  repeats: number;
}

export interface Timing {
  /** The median. */
  ms: number;
  meanMs: number;
  /** The median time to queue the work, which on a CPU is all of it. */
  scriptMs: number;
}

export function examplesOf({ shape, batchTokens }: Workload): Example[] {
  // END makes the last token.
  return randomExamples(
    shape,
    range(Math.ceil(batchTokens / TOKENS)).map(() => [TOKENS - 1, TOKENS - 1]),
    new Random(1),
  );
}

async function time(
  engine: Engine,
  workload: Workload,
  { warmUps, repeats }: Repeats,
  job: (network: TrainableNetwork, examples: Example[], round: number) => Promise<unknown>,
): Promise<Timing> {
  const examples = examplesOf(workload);
  const network = engine.createNetwork(workload.shape, initialWeights(workload.shape, 1));
  const rounds: { ms: number; scriptMs: number }[] = [];
  try {
    for (const round of range(warmUps + repeats)) {
      const started = performance.now();
      const queued = job(network, examples, round);
      const scriptMs = performance.now() - started;
      await queued;
      if (round >= warmUps) rounds.push({ ms: performance.now() - started, scriptMs });
    }
  } finally {
    network.dispose();
  }
  const times = rounds.map(({ ms }) => ms);
  return {
    ms: median(times),
    meanMs: sum(times) / repeats,
    scriptMs: median(rounds.map(({ scriptMs }) => scriptMs)),
  };
}

export function timeTraining(engine: Engine, workload: Workload, repeats: Repeats): Promise<Timing> {
  return time(engine, workload, repeats, (network, examples, step) =>
    Promise.all([
      network.backpropagate(makeBatch(examples), UNREGULARISED),
      network.update(adamAt(step, 0.001, 1)),
    ]),
  );
}

/** One sentence at beam 2, where each step waits for the last. */
export function timeTranslating(engine: Engine, workload: Workload, repeats: Repeats): Promise<Timing> {
  return time(engine, workload, repeats, async (network, [{ source, tags }]) => {
    const encoding = await network.encode([source], tags && [tags]);
    const input = { sentence: 0, token: START, carry: encoding.starts[0] };
    for (let step = 0; step < TOKENS; step++) await encoding.searchStep([input, input], 2);
    encoding.dispose();
  });
}
