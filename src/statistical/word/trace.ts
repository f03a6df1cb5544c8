/** The record of a stack search, as a tree. */
import type { SearchNode } from '../../search/trace';
import type { LanguageModel } from '../language-model/language-model';
import { searchLattice, type SearchSettings } from './decoder';
import { wordsOfPath, type Lattice, type Step } from './lattice';
import { haveSameFuture, outlook, type Hypothesis, type Stack } from './stack';

/** Of the hundreds that a stack turns away, the trace holds the best few. */
const LOSERS_RECORDED = 12;

export interface StackNode extends Pick<SearchNode, 'id' | 'parent' | 'depth' | 'fate'> {
  step: Step;
  /** What the step wrote: nothing for φ. */
  words: string[];
  score: number;
  future: number;
  /** For one that lost by recombination, the node that it was merged into. */
  mergedInto?: number;
}

export interface StackTrace {
  /** The root is first. In each stack the survivors come before the losers. */
  nodes: StackNode[];
  winner: number;
  /** For each stack after the first, how many hypotheses met each fate, recorded or not. */
  tallies: { kept: number; merged: number; pruned: number }[];
}

/** The source positions that a node covers, in the order in which it took them. */
export function coveredBy(nodes: readonly StackNode[], id: number): number[] {
  const columns = [];
  for (let node = nodes[id]; node.id !== 0; node = nodes[node.parent]) columns.push(node.step.column);
  return columns.reverse();
}

export function traceSearch(lattice: Lattice, model: LanguageModel, settings: SearchSettings): StackTrace {
  const stacks = searchLattice(lattice, model, settings, true);
  const ids = new Map<Hypothesis | undefined, number>([[undefined, -1]]);
  const nodes: StackNode[] = [];
  const record = ({ kept, seen }: Stack, depth: number): StackTrace['tallies'][number] => {
    const survivors = new Set(kept);
    const losers = seen!.filter((each) => !survivors.has(each)).sort((a, b) => outlook(b) - outlook(a));
    const absorberOf = (loser: Hypothesis): Hypothesis | undefined =>
      settings.recombine ? kept.find((other) => haveSameFuture(other, loser)) : undefined;
    for (const hypothesis of [...kept, ...losers.slice(0, LOSERS_RECORDED)]) {
      const { parent, column, candidate, insertion, score, future } = hypothesis;
      const step = { column, candidate, insertion };
      const survives = survivors.has(hypothesis);
      const absorber = survives ? undefined : absorberOf(hypothesis);
      ids.set(hypothesis, nodes.length);
      nodes.push({
        ...{ id: nodes.length, parent: ids.get(parent)!, depth, step, score, future },
        words: parent ? wordsOfPath(lattice, [step]) : [],
        fate: !survives ? 'pruned' : depth < lattice.columns.length ? 'kept' : 'finished',
        mergedInto: absorber && ids.get(absorber),
      });
    }
    const merged = losers.filter(absorberOf).length;
    return { kept: kept.length, merged, pruned: losers.length - merged };
  };
  const tallies = stacks.map(record).slice(1);
  return { nodes, tallies, winner: ids.get(stacks.at(-1)!.kept[0])! };
}
