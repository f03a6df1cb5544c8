/** Which examples train together, in which order, and at which rate. */
import { deriveSeed, Random } from '../base/random';
import type { Example } from './batch';
import type { AdamUpdate } from './network';
import type { TrainingSettings } from './settings';

const longerSide = ({ source, target }: Example): number => Math.max(source.length, target.length);

/** Groups examples of like length, so that little is padding. Equal lengths keep their order. */
export function bucketByLength(examples: readonly Example[], batchTokens: number): Example[][] {
  const sorted = examples.toSorted(
    (a, b) => longerSide(a) - longerSide(b) || a.target.length - b.target.length,
  );
  const batches: Example[][] = [];
  for (const example of sorted) {
    const open = batches.at(-1);
    if (open && (open.length + 1) * longerSide(example) <= batchTokens) open.push(example);
    else batches.push([example]);
  }
  return batches;
}

/** Depends only on the seed and the epoch, so a resumed run meets the same batches. Every epoch has as many. */
export function epochBatches(
  examples: readonly Example[],
  { seed, batchTokens }: TrainingSettings,
  epoch: number,
): Example[][] {
  const random = new Random(deriveSeed(seed, epoch));
  return random.shuffled(bucketByLength(random.shuffled(examples), batchTokens));
}

const WARM_UP_SHARE = 0.02;
const BETA1 = 0.9;
const BETA2 = 0.98;
const EPSILON = 1e-8;

/** `step` counts from 0. */
export function learningRateAt(
  { learningRate, schedule }: TrainingSettings,
  step: number,
  totalSteps: number,
): number {
  if (schedule === 'constant') return learningRate;
  return learningRate * Math.min(1, (step + 1) / (WARM_UP_SHARE * totalSteps), 2 * (1 - step / totalSteps));
}

export function adamAt(step: number, learningRate: number, clip: number, weightDecay = 0): AdamUpdate {
  const correction = Math.sqrt(1 - BETA2 ** (step + 1));
  const stepSize = (learningRate * correction) / (1 - BETA1 ** (step + 1));
  const decay = learningRate * weightDecay;
  return { clip, beta1: BETA1, beta2: BETA2, stepSize, epsilon: EPSILON * correction, decay };
}
