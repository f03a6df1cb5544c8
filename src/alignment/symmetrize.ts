/** Joins the links of two directions (Koehn et al. 2003), recording why each link was taken. */
import type { Link } from '../corpus/corpus';
import { linkKey } from '../metrics/aer';
import { compareLinks, sortLinks } from './links';
import { SYMMETRIZATIONS, type Direction } from './settings';

export { SYMMETRIZATIONS };
export type Symmetrization = (typeof SYMMETRIZATIONS)[number];

export interface SymmetrizationStep {
  link: Link;
  phase: 'intersect' | 'union' | 'grow' | 'final';
  proposedBy: Direction | 'both';
  /** In the phase `grow`, the link that it touches. */
  neighbour?: Link;
}

// prettier-ignore
const AROUND = [[-1, 0], [0, -1], [1, 0], [0, 1], [-1, -1], [-1, 1], [1, -1], [1, 1]];

/** The links of the result, in the order in which they are added. */
export function symmetrizationSteps(
  forward: readonly Link[],
  reverse: readonly Link[],
  method: Symmetrization,
): SymmetrizationStep[] {
  const { both, onlyFirst, onlySecond } = compareLinks(forward, reverse);
  const fromForward = new Set(onlyFirst);
  const steps: SymmetrizationStep[] = [];
  const [taken, sources, targets] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const add = (link: Link, phase: SymmetrizationStep['phase'], neighbour?: Link): void => {
    const direction = fromForward.has(link) ? 'forward' : 'reverse';
    steps.push({ link, phase, proposedBy: phase === 'intersect' ? 'both' : direction, neighbour });
    taken.add(linkKey(link));
    sources.add(link[0]);
    targets.add(link[1]);
  };

  for (const link of both) add(link, 'intersect');
  if (method === 'intersect') return steps;
  const candidates = sortLinks([...onlyFirst, ...onlySecond]);
  if (method === 'union') {
    for (const link of candidates) add(link, 'union');
    return steps;
  }

  // Grow: a link that touches a taken one is added if one of its words has no link yet.
  for (let size = -1; size < steps.length;) {
    size = steps.length;
    for (const link of candidates) {
      if (sources.has(link[0]) && targets.has(link[1])) continue;
      const around = AROUND.map(([down, right]): Link => [link[0] + down, link[1] + right]);
      const neighbour = around.find((other) => taken.has(linkKey(other)));
      if (neighbour) add(link, 'grow', neighbour);
    }
  }
  if (method === 'grow-diag') return steps;

  // Final-and: a link anywhere is added if both of its words have none.
  for (const link of [...onlyFirst, ...onlySecond]) {
    if (!sources.has(link[0]) && !targets.has(link[1])) add(link, 'final');
  }
  return steps;
}

export function symmetrize(
  forward: readonly Link[],
  reverse: readonly Link[],
  method: Symmetrization,
): Link[] {
  return sortLinks(symmetrizationSteps(forward, reverse, method).map((step) => step.link));
}
