/** The hypotheses that cover the same number of source words, with recombination and pruning. */
import type { Step } from './lattice';

export interface Hypothesis extends Step {
  /** The empty hypothesis has none, and its `column` is −1. */
  parent?: Hypothesis;
  /** The first column that is not covered. */
  gap: number;
  /** Bit k is set if column gap + k is covered. */
  covered: number;
  /** The language model's state. */
  state: number;
  score: number;
  /** An estimate of what the columns that are left will add. */
  future: number;
  /** The worse hypotheses that were recombined into this one. */
  merged?: Hypothesis[];
}

export const outlook = ({ score, future }: Hypothesis): number => score + future;

/** Whatever follows adds the same to both, so the one that is behind can never win. */
export function haveSameFuture(a: Hypothesis, b: Hypothesis): boolean {
  return a.state === b.state && a.column === b.column && a.covered === b.covered && a.gap === b.gap;
}

export class Stack {
  /** Best outlook first, and at most `size` of them. */
  readonly kept: Hypothesis[] = [];
  /** No hypothesis with a lower outlook can be kept, so the search need not make it. */
  floor = -Infinity;

  /** A stack that is given `seen` wants every hypothesis, and lists them there. */
  constructor(
    private readonly size: number,
    private readonly recombines: boolean,
    readonly seen?: Hypothesis[],
  ) {}

  add(hypothesis: Hypothesis): void {
    const { kept } = this;
    this.seen?.push(hypothesis);
    let at = this.recombines ? kept.findIndex((other) => haveSameFuture(other, hypothesis)) : -1;
    if (at < 0) at = kept.length;
    else if (kept[at].score >= hypothesis.score) return void (kept[at].merged ??= []).push(hypothesis);
    else {
      (hypothesis.merged = kept[at].merged ?? []).push(kept[at]);
      kept[at].merged = undefined;
    }
    for (const own = outlook(hypothesis); at > 0 && outlook(kept[at - 1]) < own; at--)
      kept[at] = kept[at - 1];
    kept[at] = hypothesis;
    if (kept.length > this.size) kept.pop();
    if (kept.length === this.size && !this.seen) this.floor = outlook(kept[this.size - 1]);
  }
}
