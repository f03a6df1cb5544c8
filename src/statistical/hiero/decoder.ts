/** CKY over the source sentence: X cells from the grammar's rules, then S cells from the two glue rules. */
import { range } from '../../base/arrays';
import { NO_CHILD } from '../language-model/child-table';
import { NO_CONTEXT, type LanguageModel } from '../language-model/language-model';
import { CubePruner, type Cube, type Item, type WeightedRule } from './chart';
import type { Derivation, RuleSymbol } from './derivation';
import { flipGap, MAX_GAPS, MAX_PHRASE_WORDS } from './extract';
import { featureVector, LANGUAGE_MODEL, ruleFeatures } from './features';
import { ROOT, type Grammar } from './grammar';
import { NBest, type Path } from './n-best';

/** Target words that may follow the derivation, such as a full stop. */
export interface Ending {
  target: readonly number[];
  logProbability: number;
}

export interface DecoderInput {
  /** Below 0 for a word that training never saw. */
  ids: ArrayLike<number>;
  /** As they are shown in a derivation, and passed through. */
  words: readonly string[];
  endings: readonly Ending[];
}

export interface Decoded {
  derivation: Derivation;
  /** An index into the input's endings. */
  ending: number;
  features: number[];
  score: number;
}

export interface DecoderParts {
  grammar: Grammar;
  model: LanguageModel;
  targetWords: readonly string[];
  weights: readonly number[];
  /** The corners that cube pruning takes for each cell. With Infinity the search is exact. */
  beam: number;
}

/** Rules whose source side fits a span, with the span [start, end] of each gap. */
interface Match {
  rules: readonly WeightedRule[];
  gaps: (readonly [number, number])[];
}

const [FIRST, SECOND] = [flipGap(0), flipGap(1)];

export class Decoder {
  private readonly pruner: CubePruner;
  private readonly rulesByNode = new Map<number, WeightedRule[]>();
  private readonly passThrough: WeightedRule[];
  private readonly begin: WeightedRule[];
  private readonly glue: WeightedRule[];

  constructor(private readonly parts: DecoderParts) {
    this.pruner = new CubePruner(parts.model, parts.weights[LANGUAGE_MODEL]);
    this.passThrough = [
      this.weigh('unknown', 0, [parts.model.end + 1], featureVector({ unknown: 1, words: 1 })),
    ];
    this.begin = [this.weigh('glue', 0, [FIRST], featureVector({}))];
    this.glue = [this.weigh('glue', 0, [FIRST, SECOND], featureVector({ glue: 1 }))];
  }

  /** Up to `count` different translations of one or more words, best first. */
  decode(input: DecoderInput, count: number): Decoded[] {
    const goal = this.parse(input);
    const search = new NBest();
    const found: Decoded[] = [];
    for (let path; found.length < count && (path = search.path(goal, found.length));) {
      found.push({
        derivation: this.describe(path.tails[0], input.words),
        ending: path.edge.rule.index,
        features: this.addFeatures(path, featureVector({})),
        score: path.score,
      });
    }
    return found;
  }

  private parse({ ids, endings }: DecoderInput): Item {
    const { beam, model } = this.parts;
    /** X items at [start][end − start]. */
    const cells = range(ids.length).map((): Item[][] => []);
    const cell = (start: number, end: number): Item[] => cells[start][end - start] ?? [];
    const isFull = (cube: Cube): boolean => cube.cells.every((items) => items.length > 0);
    for (let start = ids.length - 1; start >= 0; start--) {
      this.match(ids, start).forEach((matches, length) => {
        const cubes = matches.map(({ rules, gaps }) => ({
          rules,
          cells: gaps.map((gap) => cell(gap[0], gap[1])),
        }));
        cells[start][length] = this.pruner.fill(start, start + length, cubes.filter(isFull), beam);
      });
    }

    const prefixes: Item[][] = [];
    for (let end = 1; end <= ids.length; end++) {
      const cubes: Cube[] = [{ rules: this.begin, cells: [cell(0, end)] }];
      for (let split = Math.max(1, end - MAX_PHRASE_WORDS); split < end; split++) {
        cubes.push({ rules: this.glue, cells: [prefixes[split], cell(split, end)] });
      }
      prefixes[end] = this.pruner.fill(0, end, cubes.filter(isFull), beam);
    }

    const rules = endings.map(({ target, logProbability }, index) =>
      this.weigh(
        'glue',
        index,
        [FIRST, ...target, model.end],
        featureVector({ forward: logProbability, words: target.length }),
      ),
    );
    const whole = this.pruner.fill(0, ids.length, [{ rules, cells: [prefixes[ids.length]] }], Infinity);
    return { ...whole[0], edges: whole.flatMap((item) => item.edges) };
  }

  /** Walks the grammar's trie along the sentence from `start`. The result is by the length of the span. */
  private match(ids: ArrayLike<number>, start: number): Match[][] {
    const { grammar } = this.parts;
    const limit = Math.min(ids.length, start + MAX_PHRASE_WORDS);
    const matches = range(limit - start + 1).map((): Match[] => []);
    const walk = (node: number, at: number, gaps: Match['gaps']): void => {
      const rules = this.rulesAt(node);
      if (rules.length > 0) matches[at - start].push({ rules, gaps });
      if (at === limit) return;
      const afterWord = ids[at] < 0 ? NO_CHILD : grammar.step(node, ids[at]);
      if (afterWord !== NO_CHILD) walk(afterWord, at + 1, gaps);
      const afterGap = gaps.length < MAX_GAPS ? grammar.step(node, flipGap(gaps.length)) : NO_CHILD;
      if (afterGap === NO_CHILD) return;
      for (let end = at + 1; end <= limit; end++) walk(afterGap, end, [...gaps, [at, end]]);
    };
    walk(ROOT, start, []);
    if (matches[1].length === 0) matches[1].push({ rules: this.passThrough, gaps: [] });
    return matches;
  }

  /** Best first, by their score and what the language model makes of their words alone. */
  private rulesAt(node: number): WeightedRule[] {
    const known = this.rulesByNode.get(node);
    if (known) return known;
    const { grammar, model, weights } = this.parts;
    const [first, last] = grammar.rulesAt(node);
    if (first === last) return [];
    const ranked = range(last - first).map((offset) => {
      const scored = grammar.rule(first + offset);
      const rule = this.weigh('rule', first + offset, scored.target, ruleFeatures(scored));
      let [state, promise] = [NO_CONTEXT, rule.score];
      for (const symbol of rule.target) {
        if (symbol >= 0) promise += weights[LANGUAGE_MODEL] * model.score(state, symbol);
        state = symbol >= 0 ? model.next : NO_CONTEXT;
      }
      return { rule, promise };
    });
    const rules = ranked.sort((a, b) => b.promise - a.promise).map(({ rule }) => rule);
    this.rulesByNode.set(node, rules);
    return rules;
  }

  private weigh(
    kind: WeightedRule['kind'],
    index: number,
    target: number[],
    features: number[],
  ): WeightedRule {
    const score = features.reduce((total, value, at) => total + value * this.parts.weights[at], 0);
    // Learned rules are kept by the hundred thousand, and a copied array has no spare room.
    return { kind, index, target: target.slice(), features: kind === 'rule' ? null : features, score };
  }

  private addFeatures({ edge, tails }: Path, total: number[]): number[] {
    const features = edge.rule.features ?? ruleFeatures(this.parts.grammar.rule(edge.rule.index));
    features.forEach((value, at) => (total[at] += value));
    total[LANGUAGE_MODEL] += edge.languageModel;
    for (const tail of tails) this.addFeatures(tail, total);
    return total;
  }

  private describe(
    { item: { start, end }, edge: { rule }, tails }: Path,
    words: readonly string[],
  ): Derivation {
    const { kind, index } = rule;
    const children = tails.map((tail) => this.describe(tail, words));
    const source: RuleSymbol[] = [];
    for (let at = start, gap = 0; at < end;) {
      if (children[gap]?.start === at) {
        at = children[gap].end;
        source.push(gap++);
      } else source.push(words[at++]);
    }
    if (kind === 'unknown') return { kind, start, end, source, target: source, children };
    const target = rule.target.map((symbol) =>
      symbol < 0 ? flipGap(symbol) : this.parts.targetWords[symbol],
    );
    return { kind, start, end, source, target, children, ...(kind === 'rule' && { index }) };
  }
}
