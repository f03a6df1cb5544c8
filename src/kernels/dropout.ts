/** Dropout as a hash of a seed and an element's index, so that every backend drops the same elements. */
import { mix } from '../base/random';

export interface Dropout {
  seed: number;
  /** An element is kept if the top 24 bits of its hash reach this. 0 keeps all. */
  threshold: number;
  scale: number;
}

export function dropoutAt(rate: number, seed: number): Dropout {
  return { seed, threshold: Math.round(rate * 2 ** 24), scale: 1 / (1 - rate) };
}

/** The factors that the kernels apply, for elements numbered row by row. */
export function dropoutMask({ seed, threshold, scale }: Dropout, size: number): Float32Array {
  return new Float32Array(size).map((_, index) =>
    mix(seed + Math.imul(index, 0x9e3779b9)) >>> 8 >= threshold ? scale : 0,
  );
}
