/** The best derivations of an item that differ in their words, found lazily (Huang and Chiang 2005, algorithm 3). */
import { BestFirst, forEachNeighbour } from './best-first';
import type { Edge, Item } from './chart';
import { flipGap } from './extract';

export interface Path {
  item: Item;
  edge: Edge;
  tails: Path[];
  score: number;
  /** The target's word ids, to tell translations apart. */
  key: string;
}

interface Waiting {
  edge: Edge;
  ranks: number[];
  score: number;
}

interface Search {
  found: Path[];
  keys: Set<string>;
  queue: BestFirst<Waiting>;
  /** Its neighbours are queued only if another path is asked for. */
  last?: Waiting;
}

export class NBest {
  private readonly searches = new Map<Item, Search>();

  /** The item's path of this rank, from 0, if it has so many. */
  path(item: Item, rank: number): Path | undefined {
    const search = this.searchOf(item);
    while (search.found.length <= rank) {
      if (search.last) this.queueNeighbours(search.last, search.queue);
      search.last = search.queue.pop();
      if (!search.last) return undefined;
      const { edge, ranks, score } = search.last;
      const tails = edge.tails.map((tail, gap) => this.path(tail, ranks[gap])!);
      const key =
        edge.rule.kind === 'unknown'
          ? `?${item.start}`
          : edge.rule.target.map((symbol) => (symbol < 0 ? tails[flipGap(symbol)].key : symbol)).join(' ');
      if (!search.keys.has(key)) search.found.push({ item, edge, tails, score, key });
      search.keys.add(key);
    }
    return search.found[rank];
  }

  private searchOf(item: Item): Search {
    let search = this.searches.get(item);
    if (search) return search;
    search = { found: [], keys: new Set(), queue: new BestFirst() };
    for (const edge of item.edges)
      search.queue.push({ edge, ranks: edge.tails.map(() => 0), score: edge.score });
    this.searches.set(item, search);
    return search;
  }

  private queueNeighbours({ edge, ranks, score }: Waiting, queue: BestFirst<Waiting>): void {
    forEachNeighbour(ranks, (next, gap) => {
      const worse = this.path(edge.tails[gap], next[gap]);
      if (worse)
        queue.push({
          edge,
          ranks: next,
          score: score + worse.score - this.path(edge.tails[gap], ranks[gap])!.score,
        });
    });
  }
}
