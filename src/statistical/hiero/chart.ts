/** The items of the CKY chart, and cube pruning (Chiang 2007, section 5.3.4), which fills one cell. */
import { NO_CONTEXT, type LanguageModel } from '../language-model/language-model';
import { BestFirst, forEachNeighbour } from './best-first';
import type { Derivation } from './derivation';
import { flipGap } from './extract';

/** A rule under the current weights. */
export interface WeightedRule {
  kind: Derivation['kind'];
  /** Its place in the grammar or, for the step that ends a sentence, among the endings. */
  index: number;
  target: readonly number[];
  /** All but the language model, which depends on the neighbours. A learned rule's are read again when wanted. */
  features: readonly number[] | null;
  score: number;
}

/** One way to make an item: a rule, and the items in its gaps. */
export interface Edge {
  rule: WeightedRule;
  tails: readonly Item[];
  /** What this step adds to ln P of the language model. */
  languageModel: number;
  /** With the best derivation of each tail. */
  score: number;
}

/** All the translations of a span that the language model cannot tell apart from outside. */
export interface Item {
  start: number;
  end: number;
  score: number;
  edges: Edge[];
  /** The first words, which lack part of their context. Null for an S, which begins the sentence. */
  left: number[] | null;
  /** The ln P that `left` has been given for now. */
  leftEstimate: number;
  /** The language model's state after the last word. */
  right: number;
}

/** Rules that share a source side, and the cell under each of their gaps. All are sorted, best first. */
export interface Cube {
  rules: readonly WeightedRule[];
  cells: readonly (readonly Item[])[];
}

interface Corner extends Edge, Pick<Item, 'left' | 'leftEstimate' | 'right'> {
  cube: Cube;
  /** The rank of the rule, then of each tail. */
  point: number[];
}

function looksAlike(item: Item, { left, right }: Corner): boolean {
  if (item.right !== right || item.left?.length !== left?.length) return false;
  return !left || left.every((word, at) => word === item.left![at]);
}

export class CubePruner {
  constructor(
    private readonly model: LanguageModel,
    private readonly modelWeight: number,
  ) {}

  /** The cell's items, best first, from the `beam` best corners of its cubes. */
  fill(start: number, end: number, cubes: readonly Cube[], beam: number): Item[] {
    const queue = new BestFirst<Corner>();
    for (const cube of cubes) queue.push(this.combine(cube, [0, ...cube.cells.map(() => 0)]));
    const items: Item[] = [];
    for (let popped = 0; popped < beam; popped++) {
      const corner = queue.pop();
      if (!corner) break;
      const { cube, score, left, leftEstimate, right } = corner;
      const twin = items.find((item) => looksAlike(item, corner));
      if (twin) {
        twin.edges.push(corner);
        twin.score = Math.max(twin.score, score);
      } else items.push({ start, end, score, edges: [corner], left, leftEstimate, right });
      forEachNeighbour(corner.point, (next, axis) => {
        if (next[axis] < (axis === 0 ? cube.rules : cube.cells[axis - 1]).length)
          queue.push(this.combine(cube, next));
      });
    }
    return items.sort((a, b) => b.score - a.score);
  }

  /** Scores the rule's own words, and the first words of each tail again now that more of their context is known. */
  private combine(cube: Cube, point: number[]): Corner {
    const { model } = this;
    const context = model.order - 1;
    const rule = cube.rules[point[0]];
    const tails = cube.cells.map((cell, gap) => cell[point[gap + 1]]);
    const left: number[] | null = rule.kind === 'glue' ? null : [];
    let state = left ? NO_CONTEXT : model.start;
    let languageModel = 0;
    let leftEstimate = 0;
    let score = rule.score;
    for (const symbol of rule.target) {
      const tail = symbol < 0 ? tails[flipGap(symbol)] : null;
      const words = tail ? (tail.left?.length ?? 0) : 1;
      for (let at = 0; at < words; at++) {
        const word = tail ? tail.left![at] : symbol;
        const logProbability = model.score(state, word);
        state = model.next;
        languageModel += logProbability;
        if (left && left.length < context) {
          left.push(word);
          leftEstimate += logProbability;
        }
      }
      if (!tail) continue;
      score += tail.score;
      languageModel -= tail.leftEstimate;
      if (!tail.left || words === context) state = tail.right;
    }
    score += this.modelWeight * languageModel;
    return { rule, tails, languageModel, score, left, leftEstimate, right: state, cube, point };
  }
}
