/**
 * Unit-length tags, our addition to the paper's method. Dual-side fusion's second loss can be met by shrinking
 * r_x and r_y, so the rows of their tables are scaled back to a fixed length.
 */
import { splitRows } from './network';
import { initialWeights, listParameters, valuesOf, type Parameter } from './parameters';
import type { NetworkShape, TrainingSettings } from './settings';
import { TAG_SEQUENCES } from './tag-code';

/** Added to a row's mean square, so that a row of zeros stays one. */
export const TAG_EPSILON = 1e-30;

/** r_x joins one row for each sequence, and r_y is one row. */
const rowLengths: Partial<Record<string, number>> = {
  'source.tags': 1 / Math.sqrt(TAG_SEQUENCES),
  'target.tags': 1,
};

/** The root mean square at which a parameter's rows are held, if they are. */
export function heldRms({ rules }: NetworkShape, { name, columns }: Parameter): number | undefined {
  const length = rules === 'dual' ? rowLengths[name] : undefined;
  return length && length / Math.sqrt(columns);
}

/** The weights as a run with these settings begins from them. */
export function withHeldTags(
  shape: NetworkShape,
  { unitTags }: TrainingSettings,
  weights: Float32Array,
): Float32Array {
  if (!unitTags) return weights;
  const held = weights.slice();
  for (const parameter of listParameters(shape)) {
    const rms = heldRms(shape, parameter);
    if (!rms) continue;
    for (const row of splitRows(valuesOf(held, parameter), parameter.rows)) {
      const meanSquare = row.reduce((total, value) => total + value * value, 0) / row.length;
      row.set(row.map((value) => (value * rms) / Math.sqrt(meanSquare + TAG_EPSILON)));
    }
  }
  return held;
}

/** Step 0 of a run from random weights. */
export function firstWeights(shape: NetworkShape, training: TrainingSettings): Float32Array {
  return withHeldTags(shape, training, initialWeights(shape, training.seed));
}
