/** Scrambles 32 bits, so that neighbouring inputs give unrelated outputs (MurmurHash3's finaliser). */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** One seed from several numbers, such as a run's seed and an epoch. */
export function deriveSeed(...parts: number[]): number {
  return parts.reduce((seed, part) => mix(seed + mix(part + 0x9e3779b9)), 1);
}

/** Seeded random numbers, the same in every browser and in Node. */
export class Random {
  private counter: number;

  constructor(seed: number) {
    this.counter = deriveSeed(seed);
  }

  /** Uniform in [0, 1). */
  next(): number {
    this.counter = (this.counter + 0x9e3779b9) >>> 0;
    return mix(this.counter) / 2 ** 32;
  }

  /** Uniform over 0 … bound − 1. */
  integer(bound: number): number {
    return Math.floor(this.next() * bound);
  }

  pick<T>(items: readonly T[]): T {
    return items[this.integer(items.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(last + 1);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
