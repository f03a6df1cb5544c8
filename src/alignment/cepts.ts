/** An alignment kept by cepts: each given word with its translations in order. A link changes in time φ. */

export const NONE = -1;

export class Cepts {
  readonly alignment: Int32Array;
  /** φ₀ … φ_l. */
  readonly fertilities: Int32Array;
  /** The first translation of each given word. NULL's are not listed. */
  readonly heads: Int32Array;
  /** For each generated word, the next of its cept. */
  readonly next: Int32Array;

  constructor(alignment: Int32Array, l: number) {
    this.alignment = new Int32Array(alignment.length);
    this.fertilities = new Int32Array(l + 1);
    this.fertilities[0] = alignment.length;
    this.heads = new Int32Array(l + 1).fill(NONE);
    this.next = new Int32Array(alignment.length);
    for (let j = alignment.length - 1; j >= 0; j--) this.relink(j, alignment[j]);
  }

  relink(j: number, i: number): void {
    const former = this.alignment[j];
    if (former > 0) this.join(former, this.wordBefore(former, j), this.next[j]);
    if (i > 0) {
      const before = this.wordBefore(i, j);
      this.next[j] = before === NONE ? this.heads[i] : this.next[before];
      this.join(i, before, j);
    }
    this.alignment[j] = i;
    this.fertilities[former]--;
    this.fertilities[i]++;
  }

  /** The last translation of word i that stands before position j. */
  wordBefore(i: number, j: number): number {
    let before = NONE;
    for (let word = this.heads[i]; word !== NONE && word < j; word = this.next[word]) before = word;
    return before;
  }

  /** The mean 1-based position, rounded up, of the last cept before i that has words; 0 if there is none. */
  centreBefore(i: number): number {
    do i--;
    while (i > 0 && this.heads[i] === NONE);
    if (i === 0) return 0;
    let total = 0;
    for (let word = this.heads[i]; word !== NONE; word = this.next[word]) total += word + 1;
    return Math.ceil(total / this.fertilities[i]);
  }

  /** The given words whose factors can change when links pass between a and b: both, and the cept after each. */
  touchedBy(a: number, b: number): number[] {
    const touched = [a, b];
    for (let side = 0; side < 2; side++) {
      let i = touched[side] + 1;
      if (i === 1) continue;
      while (i < this.heads.length && (this.heads[i] === NONE || i === a || i === b)) i++;
      if (i < this.heads.length && i !== touched[2]) touched.push(i);
    }
    return touched;
  }

  private join(i: number, before: number, after: number): void {
    if (before === NONE) this.heads[i] = after;
    else this.next[before] = after;
  }
}
