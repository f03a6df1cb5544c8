import type { Link } from '../corpus/corpus';
import { linkKey } from '../metrics/aer';

/** In source order, then target order, each link once. */
export function sortLinks(links: readonly Link[]): Link[] {
  const sorted = links.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return sorted.filter((link, at) => at === 0 || linkKey(link) !== linkKey(sorted[at - 1]));
}

/** The links of both lists, and of each alone. */
export function compareLinks(
  first: readonly Link[],
  second: readonly Link[],
): { both: Link[]; onlyFirst: Link[]; onlySecond: Link[] } {
  const [inFirst, inSecond] = [first, second].map((links) => new Set(links.map(linkKey)));
  return {
    both: sortLinks(first.filter((link) => inSecond.has(linkKey(link)))),
    onlyFirst: sortLinks(first.filter((link) => !inSecond.has(linkKey(link)))),
    onlySecond: sortLinks(second.filter((link) => !inFirst.has(linkKey(link)))),
  };
}
