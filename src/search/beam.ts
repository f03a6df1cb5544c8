/** Beam search over any scorer. Greedy search is a beam of width 1. */
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { expandBest, type Scorer, type BestExpansion } from './scorer';
import { nextNode, ranked, rootNode, type SearchNode, type SearchTrace } from './trace';

export interface BeamSettings {
  width: number;
  /** Whether finalists are compared by score / length. Hypotheses within a step have one length. */
  normalize: boolean;
  stepLimit: number;
  /**
   * The lecture's form: the width stays until this many hypotheses have finished.
   * Without it, each one that finishes narrows the beam by one.
   */
  finishCount?: number;
}

/** The scorer gave no token a probability, as a network does once its numbers overflow. */
export class NoCandidates extends InputError {}

class Beam<State, Detail> {
  live: { node: SearchNode<Detail>; state: State }[];
  private readonly nodes: SearchNode<Detail>[] = [rootNode()];
  private readonly finished: SearchNode<Detail>[] = [];
  private expansions = 0;

  constructor(
    start: State,
    private readonly settings: BeamSettings,
    private readonly end: number,
  ) {
    this.live = [{ node: this.nodes[0], state: start }];
  }

  get done(): boolean {
    const { stepLimit, width, finishCount = width } = this.settings;
    return (
      this.live.length === 0 || this.live[0].node.depth >= stepLimit || this.finished.length >= finishCount
    );
  }

  get places(): number {
    const { width, finishCount } = this.settings;
    return finishCount === undefined ? width - this.finished.length : width;
  }

  /** Expands each live hypothesis, then prunes to the best. */
  advance(expansions: BestExpansion<State, Detail>[]): void {
    const { places } = this;
    this.expansions += expansions.length;

    // No hypothesis can fill more places than there are, so its other tokens need no look.
    const candidates = this.live.flatMap(({ node: parent }, index) => {
      const expansion = expansions[index];
      parent.detail = expansion.detail;
      return expansion.candidates.slice(0, places).map((candidate) => {
        const node = nextNode(this.nodes, parent, { ...candidate, fate: 'pruned' });
        this.nodes.push(node);
        return { node, expansion };
      });
    });
    if (candidates.length === 0 && this.finished.length === 0)
      throw new NoCandidates(messages.neural.noCandidates);

    this.live = [];
    for (const { node, expansion } of candidates
      .sort((a, b) => b.node.score - a.node.score)
      .slice(0, places)) {
      node.fate = node.token === this.end ? 'finished' : 'kept';
      if (node.fate === 'finished') this.finished.push(node);
      else this.live.push({ node, state: expansion.follow(node.token) });
    }
  }

  get trace(): SearchTrace<Detail> {
    const { nodes, finished, live, expansions } = this;
    const finalists = (finished.length ? finished : live.map(({ node }) => node)).map(({ id }) => id);
    const [winner] = ranked({ nodes, finalists }, this.settings.normalize);
    return { nodes, finalists, winner: winner.id, expansions };
  }
}

/** Runs independent searches in step, so that the scorer gets all their hypotheses in one batch. */
export async function beamSearchAll<State, Detail>(
  scorer: Scorer<State, Detail>,
  searches: { start: State; settings: BeamSettings }[],
): Promise<SearchTrace<Detail>[]> {
  const beams = searches.map(({ start, settings }) => new Beam<State, Detail>(start, settings, scorer.end));
  for (let open = beams; open.length > 0; open = open.filter((beam) => !beam.done)) {
    const states = open.flatMap((beam) => beam.live.map(({ state }) => state));
    const expansions = await expandBest(scorer, states, Math.max(...open.map(({ places }) => places)));
    for (const beam of open) beam.advance(expansions.splice(0, beam.live.length));
  }
  return beams.map((beam) => beam.trace);
}

export async function beamSearch<State, Detail>(
  scorer: Scorer<State, Detail>,
  start: State,
  settings: BeamSettings,
): Promise<SearchTrace<Detail>> {
  return (await beamSearchAll(scorer, [{ start, settings }]))[0];
}
