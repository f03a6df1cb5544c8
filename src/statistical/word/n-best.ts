/**
 * The best different sentences of a search, recombined hypotheses included. Each hypothesis lists its own best
 * different prefixes, and only as many as are asked for (Huang and Chiang 2005, algorithm 3).
 */
import { phrasesOf, type Lattice, type Step } from './lattice';
import type { Hypothesis, Stack } from './stack';

interface Prefix {
  score: number;
  text: string;
  step?: Step;
  before?: Prefix;
}

/** One way into a hypothesis, and how many of its parent's prefixes it has used. */
interface Arc {
  parent: Hypothesis;
  step?: Step;
  gain: number;
  used: number;
}

interface Listing {
  arcs: Arc[];
  prefixes: Prefix[];
  texts: Set<string>;
}

class Lister {
  private readonly listings = new Map<Hypothesis, Listing>();

  constructor(private readonly lattice: Lattice) {}

  /** The prefix of this rank, from 0, if there are so many. */
  take({ arcs, prefixes, texts }: Listing, rank: number): Prefix | undefined {
    while (prefixes.length <= rank) {
      let [best, score]: [Arc | undefined, number] = [undefined, -Infinity];
      for (const arc of arcs) {
        // A hypothesis knows its best score, so its list is not opened until it is needed.
        const before = arc.used ? this.take(this.listingOf(arc.parent), arc.used) : arc.parent;
        if (before && before.score + arc.gain > score) [best, score] = [arc, before.score + arc.gain];
      }
      if (!best) return undefined;
      const before = this.take(this.listingOf(best.parent), best.used++)!;
      const text = before.text + this.spell(best.step);
      if (!texts.has(text)) prefixes.push({ score, text, step: best.step, before });
      texts.add(text);
    }
    return prefixes[rank];
  }

  private spell(step: Step | undefined): string {
    let text = '';
    if (step)
      for (const { words } of phrasesOf(this.lattice, step)) for (const word of words) text += ` ${word}`;
    return text;
  }

  private listingOf(hypothesis: Hypothesis): Listing {
    let listing = this.listings.get(hypothesis);
    if (listing) return listing;
    const ways = hypothesis.parent ? [hypothesis, ...(hypothesis.merged ?? [])] : [];
    const arcs = ways.map((step) => ({
      parent: step.parent!,
      step,
      gain: step.score - step.parent!.score,
      used: 0,
    }));
    listing = { arcs, prefixes: hypothesis.parent ? [] : [{ score: 0, text: '' }], texts: new Set() };
    this.listings.set(hypothesis, listing);
    return listing;
  }
}

function pathOf(last: Prefix): Step[] {
  const path: Step[] = [];
  for (let prefix: Prefix | undefined = last; prefix; prefix = prefix.before) {
    const { step } = prefix;
    if (step) path.push({ column: step.column, candidate: step.candidate, insertion: step.insertion });
  }
  return path.reverse();
}

/** The best path of each of up to `count` different sentences, best first. */
export function bestPaths(lattice: Lattice, stacks: readonly Stack[], count: number): Step[][] {
  const lister = new Lister(lattice);
  const arcs = stacks.at(-1)!.kept.map((parent) => ({ parent, gain: 0, used: 0 }));
  const goal: Listing = { arcs, prefixes: [], texts: new Set() };
  lister.take(goal, count - 1);
  return goal.prefixes.map(pathOf);
}
