/** Names the ways in which words are linked. */
import { range } from '../base/arrays';
import type { Link } from '../corpus/corpus';
import { sortLinks } from './links';
import type { Direction } from './settings';

/** The source side is named first: `one-to-many` is one source word with several target words. */
export type LinkKind = 'one-to-one' | 'one-to-many' | 'many-to-one' | 'many-to-many' | 'unlinked';

/** Words that are joined by links, directly or through each other. An unlinked word is a group of its own. */
export interface LinkGroup {
  kind: LinkKind;
  sources: number[];
  targets: number[];
  links: Link[];
  /** Whether that direction alone can give these links. It allows a generated word only one. */
  expressible: Record<Direction, boolean>;
}

function groupOf(sources: number[], targets: number[], links: Link[]): LinkGroup {
  const amount = (words: number[]): 'one' | 'many' => (words.length > 1 ? 'many' : 'one');
  const kind: LinkKind = links.length === 0 ? 'unlinked' : `${amount(sources)}-to-${amount(targets)}`;
  return {
    kind,
    sources,
    targets,
    links,
    expressible: { forward: sources.length <= 1, reverse: targets.length <= 1 },
  };
}

/** Groups in the order of their first source word, and then the unlinked target words. */
export function groupLinks(links: readonly Link[], sourceLength: number, targetLength: number): LinkGroup[] {
  const sorted = sortLinks(links);
  const groups: LinkGroup[] = [];
  const ascending = (positions: Set<number>): number[] => [...positions].sort((a, b) => a - b);
  for (const first of range(sourceLength)) {
    if (groups.some((group) => group.sources.includes(first))) continue;
    const sources = new Set([first]);
    const targets = new Set<number>();
    // A Set's iterator also visits what is added on the way.
    for (const source of sources) {
      for (const [from, target] of sorted) {
        if (from !== source || targets.has(target)) continue;
        targets.add(target);
        for (const [other, to] of sorted) if (to === target) sources.add(other);
      }
    }
    groups.push(
      groupOf(
        ascending(sources),
        ascending(targets),
        sorted.filter(([source]) => sources.has(source)),
      ),
    );
  }
  const linked = new Set(sorted.map(([, target]) => target));
  const unlinked = range(targetLength).filter((target) => !linked.has(target));
  return [...groups, ...unlinked.map((target) => groupOf([], [target], []))];
}

/** As much of these links as one direction can express: each generated word keeps its first link. */
export function keepExpressible(links: readonly Link[], direction: Direction): Link[] {
  const generated = direction === 'forward' ? 1 : 0;
  const sorted = sortLinks(links);
  return sorted.filter((link) => sorted.find((other) => other[generated] === link[generated]) === link);
}
