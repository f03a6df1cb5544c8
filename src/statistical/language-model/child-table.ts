/** A hash table from (context node, word) to the node of that longer n-gram, in one typed array. */

/** What `get` gives for an n-gram that was never seen. Node 0 is the empty context, which is nobody's child. */
export const NO_CHILD = 0;
const CELL = 3;

export class ChildTable {
  /** Context, word and child, side by side, so that a look-up reads one cache line. */
  private readonly cells: Int32Array;
  private readonly mask: number;

  constructor(capacity: number) {
    const size = 2 ** Math.ceil(Math.log2(1.5 * capacity + 2));
    this.cells = new Int32Array(CELL * size);
    this.mask = size - 1;
  }

  get(context: number, word: number): number {
    return this.cells[this.place(context, word) + 2];
  }

  set(context: number, word: number, child: number): void {
    const at = this.place(context, word);
    this.cells[at] = context;
    this.cells[at + 1] = word;
    this.cells[at + 2] = child;
  }

  private place(context: number, word: number): number {
    const { cells, mask } = this;
    const hash = Math.imul(context, 0x9e3779b1) ^ Math.imul(word, 0x85ebca6b);
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = CELL * slot;
      if (cells[at + 2] === NO_CHILD || (cells[at] === context && cells[at + 1] === word)) return at;
    }
  }
}
