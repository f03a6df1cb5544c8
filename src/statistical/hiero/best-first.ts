/** What cube pruning and n-best search share: a queue by score, and the walk over a grid of sorted lists. */

/** A binary heap that gives the highest score first. */
export class BestFirst<T extends { score: number }> {
  private readonly entries: T[] = [];

  push(entry: T): void {
    const { entries } = this;
    let at = entries.length;
    for (; at > 0 && entries[(at - 1) >> 1].score < entry.score; at = (at - 1) >> 1)
      entries[at] = entries[(at - 1) >> 1];
    entries[at] = entry;
  }

  pop(): T | undefined {
    const { entries } = this;
    const last = entries.pop();
    if (!last || entries.length === 0) return last;
    const best = entries[0];
    let at = 0;
    for (let child = 1; child < entries.length; at = child, child = 2 * at + 1) {
      if (child + 1 < entries.length && entries[child + 1].score > entries[child].score) child++;
      if (entries[child].score <= last.score) break;
      entries[at] = entries[child];
    }
    entries[at] = last;
    return best;
  }
}

/** Steps along an axis only while the later axes are at 0, so each point is reached once and none is remembered. */
export function forEachNeighbour(
  point: readonly number[],
  visit: (next: number[], axis: number) => void,
): void {
  for (let axis = point.length - 1; axis >= 0; axis--) {
    const next = point.slice();
    next[axis]++;
    visit(next, axis);
    if (point[axis] > 0) return;
  }
}
