/** The weights of a run's earlier moments, within a budget. Free of TensorFlow.js. */
import { argmax, sum } from '../../base/arrays';
import { memoryBudget } from '../../base/device-memory';

export interface Snapshot {
  step: number;
  /** Of training, up to that step. */
  seconds: number;
  /** The exact 32-bit floats, in a form that the worker, the page and the library share with no copy. */
  weights: Blob;
}

/** 125 MB and 31 MB on a device with 8 GB. Every save writes the stored ones again, so they get less. */
export const snapshotBudget = (place: 'memory' | 'storage'): number =>
  memoryBudget() / (place === 'memory' ? 16 : 64);

/**
 * As many as fit. The first to go is the one whose neighbours lie closest, in √step as the replay's moments are
 * spaced. The earliest and the latest go last, so that what stays spans the run.
 */
export function thinSnapshots(snapshots: readonly Snapshot[], bytes: number): Snapshot[] {
  const kept = [...snapshots];
  const place = (index: number): number => Math.sqrt(kept[index].step);
  while (sum(kept.map(({ weights }) => weights.size)) > bytes) {
    const crowding = kept.slice(1, -1).map((_, index) => place(index) - place(index + 2));
    kept.splice(crowding.length ? argmax(crowding) + 1 : -1, 1);
  }
  return kept;
}

/** The steps whose weights can be had, in order. Random first weights follow from the seed, and so take no room. */
export function stepsWithWeights(snapshots: readonly Snapshot[], isFromRandom: boolean): number[] {
  return [...(isFromRandom ? [0] : []), ...snapshots.map(({ step }) => step)];
}
