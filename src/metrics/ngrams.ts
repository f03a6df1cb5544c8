/** The counting under BLEU, chrF and the comparisons: which of a candidate's n-grams its references hold. */

/** Where the candidate's distinct n-grams, numbered by first appearance, occur in one sentence. */
export interface Occurrences {
  /** The number of the n-gram that starts at each position, or −1 for one that the candidate lacks. */
  ids: number[];
  /** How often each numbered n-gram occurs. */
  counts: number[];
}

export interface NgramCounts {
  candidate: Occurrences;
  references: Occurrences[];
}

const absent = -1;

function locate<Key>(keys: readonly Key[], numbering: Map<Key, number>): Occurrences {
  const counts = new Array<number>(numbering.size).fill(0);
  const ids = keys.map((key) => numbering.get(key) ?? absent);
  for (const id of ids) if (id !== absent) counts[id]++;
  return { ids, counts };
}

function countKeys<Key>(candidate: readonly Key[], references: readonly (readonly Key[])[]): NgramCounts {
  const numbering = new Map<Key, number>();
  for (const key of candidate) if (!numbering.has(key)) numbering.set(key, numbering.size);
  return {
    candidate: locate(candidate, numbering),
    references: references.map((keys) => locate(keys, numbering)),
  };
}

/** Two overlapping n-grams make an (n + 1)-gram, so their two numbers name it and no string is built. */
function longerKeys({ ids, counts }: Occurrences): number[] {
  const keys: number[] = [];
  for (let end = 1; end < ids.length; end++) {
    keys.push(
      ids[end - 1] === absent || ids[end] === absent ? absent : ids[end - 1] * counts.length + ids[end],
    );
  }
  return keys;
}

/** The counts for each order from 1 to `maxOrder`. */
export function countNgrams(
  candidate: readonly string[],
  references: readonly (readonly string[])[],
  maxOrder: number,
): NgramCounts[] {
  const orders = [countKeys(candidate, references)];
  while (orders.length < maxOrder) {
    const shorter = orders[orders.length - 1];
    orders.push(countKeys(longerKeys(shorter.candidate), shorter.references.map(longerKeys)));
  }
  return orders;
}

/** For each n-gram, min(its count in the candidate, its largest count in any one reference). */
export function clippedCounts({ candidate, references }: NgramCounts): number[] {
  return candidate.counts.map((count, id) => {
    let largest = 0;
    for (const reference of references) largest = Math.max(largest, reference.counts[id]);
    return Math.min(count, largest);
  });
}

/** For each n-gram, the positions at which it starts. */
export function ngramPositions({ ids, counts }: Occurrences): number[][] {
  const positions = counts.map((): number[] => []);
  ids.forEach((id, position) => {
    if (id !== absent) positions[id].push(position);
  });
  return positions;
}
