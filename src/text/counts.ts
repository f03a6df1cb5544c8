export type Counts = Map<string, number>;

export function addCount(counts: Counts, key: string, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Keys seen at least `minimum` times, commonest first. Ties keep the order of first sight. */
export function commonest(counts: Counts, minimum = 1): string[] {
  return [...counts]
    .filter(([, count]) => count >= minimum)
    .sort((a, b) => b[1] - a[1])
    .map(([key]) => key);
}
