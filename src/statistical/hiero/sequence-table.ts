/** Millions of short integer sequences in typed arrays, where a Map of strings would take gigabytes. */
import { mix } from '../../base/random';

export class IntList {
  values = new Int32Array(1024);
  length = 0;

  get filled(): Int32Array {
    return this.values.subarray(0, this.length);
  }

  push(value: number): void {
    if (this.length === this.values.length) {
      const longer = new Int32Array(Math.ceil(1.5 * this.length));
      longer.set(this.values);
      this.values = longer;
    }
    this.values[this.length++] = value;
  }
}

/** Gives each different sequence an id, counting from 0. */
export class SequenceTable {
  private readonly symbols = new IntList();
  private readonly starts = new IntList();
  private readonly hashes = new IntList();
  /** Open addressing: id + 1, or 0 for a free slot. */
  private slots = new Int32Array(1024);

  constructor() {
    this.starts.push(0);
  }

  get size(): number {
    return this.hashes.length;
  }

  /** The symbol at one place of a sequence. */
  at(id: number, index: number): number {
    return this.symbols.values[this.starts.values[id] + index];
  }

  lengthOf(id: number): number {
    return this.starts.values[id + 1] - this.starts.values[id];
  }

  get(id: number): number[] {
    const sequence = [];
    for (let at = this.starts.values[id]; at < this.starts.values[id + 1]; at++)
      sequence.push(this.symbols.values[at]);
    return sequence;
  }

  add(sequence: readonly number[]): number {
    let hash = sequence.length;
    for (const symbol of sequence) hash = mix(hash + Math.imul(symbol, 0x9e3779b1)) | 0;
    const mask = this.slots.length - 1;
    let slot = hash & mask;
    for (; this.slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = this.slots[slot] - 1;
      if (this.hashes.values[id] === hash && this.equals(id, sequence)) return id;
    }
    for (const symbol of sequence) this.symbols.push(symbol);
    this.starts.push(this.symbols.length);
    this.hashes.push(hash);
    this.slots[slot] = this.size;
    if (this.size > 0.6 * this.slots.length) this.grow();
    return this.size - 1;
  }

  private equals(id: number, sequence: readonly number[]): boolean {
    if (this.lengthOf(id) !== sequence.length) return false;
    for (let index = 0; index < sequence.length; index++)
      if (this.at(id, index) !== sequence[index]) return false;
    return true;
  }

  private grow(): void {
    this.slots = new Int32Array(2 * this.slots.length);
    const mask = this.slots.length - 1;
    for (let id = 0; id < this.size; id++) {
      let slot = this.hashes.values[id] & mask;
      while (this.slots[slot] !== 0) slot = (slot + 1) & mask;
      this.slots[slot] = id + 1;
    }
  }
}
