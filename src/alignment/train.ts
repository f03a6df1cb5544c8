/** EM over a corpus. Training is a generator, so its caller can show progress between steps or stop asking. */
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import type { Aligner, DirectionParameters } from './aligner';
import type { Bitext, IndexedPair } from './bitext';
import {
  countLinks,
  gridOf,
  relativeFrequencies,
  uniformLexicon,
  variationalBayes,
  type Lexicon,
  type LexiconCounts,
  type SlotWords,
} from './lexicon';
import { emptyTables, zeroCounts, type Grid } from './model';
import { MODELS } from './models';
import {
  BOTH_DIRECTIONS,
  hasExactPosteriors,
  MAX_ITERATIONS,
  STAGES,
  type AlignerSettings,
  type Direction,
  type ModelName,
} from './settings';
import { backOffToStems, findStems, type Stems } from './stem-back-off';
import { orient, slotSources } from './word-pairs';

export interface Progress {
  kind: 'progress';
  model: ModelName;
  /** Of the whole training, from 0 to 1. */
  fraction: number;
}

export interface Iteration {
  kind: 'iteration';
  /** Within its stage, from 1. Iteration 0 is the untrained start, and comes once. */
  iteration: number;
  /** As it stands after the M step. Later iterations leave it unchanged. */
  aligner: Aligner;
  /** Σ ln P(generated | given) in this E step, so before this M step. It is empty for iteration 0. */
  logLikelihood: Partial<Record<Direction, number>>;
  /** The expected link counts of this E step. The next one overwrites them. */
  counts: Partial<Record<Direction, LexiconCounts>>;
}

/** One direction in training. */
interface Learner extends DirectionParameters {
  direction: Direction;
  slots: SlotWords;
  links: LexiconCounts;
  logLikelihood: number;
}

/** Word pairs between two reports of progress: some tens of milliseconds in the slowest model. */
const CELLS_A_REPORT = 100_000;

/**
 * Liang et al. (2006): both directions count a link by the product of its two posteriors. What a word's links
 * lose by that goes to NULL.
 */
function agree(forward: Grid, reverse: Grid): void {
  const sources = forward.given.length;
  const targets = reverse.given.length;
  for (let target = 0; target < targets; target++) {
    for (let source = 0; source < sources; source++) {
      const there = target * (sources + 1) + source + 1;
      const back = source * (targets + 1) + target + 1;
      const product = forward.posterior[there] * reverse.posterior[back];
      forward.posterior[target * (sources + 1)] += Math.max(0, forward.posterior[there] - product);
      reverse.posterior[source * (targets + 1)] += Math.max(0, reverse.posterior[back] - product);
      forward.posterior[there] = reverse.posterior[back] = product;
    }
  }
}

class Training {
  private readonly learners: Learner[];
  private readonly stems?: Stems;
  private readonly pairs: IndexedPair[];
  private readonly cellsToVisit: number;
  private cellsVisited = 0;

  constructor(
    private readonly bitext: Bitext,
    private readonly settings: AlignerSettings,
  ) {
    const { wordPairs } = bitext;
    const sources = slotSources(wordPairs);
    const directions = BOTH_DIRECTIONS.filter((each) => settings.agree || settings.directions.includes(each));
    this.learners = directions.map((direction) => {
      const sizes = orient(direction, wordPairs.source.words.length, wordPairs.target.words.length);
      return {
        direction,
        slots: { ...orient(direction, sources, wordPairs.targets), givenWords: sizes.given },
        lexicon: uniformLexicon(sources.length, sizes.generated),
        tables: emptyTables(),
        links: { words: new Float64Array(sources.length), fromNull: new Float64Array(sizes.generated) },
        logLikelihood: 0,
      };
    });
    this.stems = settings.refined ? findStems(wordPairs) : undefined;
    this.pairs = bitext.pairs.filter((pair) => pair.slots.length > 0);
    const stages = STAGES[settings.model];
    const passes =
      stages.length * settings.iterations + stages.filter((name) => MODELS[name].countAlignment).length;
    this.cellsToVisit = passes * this.pairs.reduce((total, pair) => total + pair.slots.length, 0);
  }

  *run(): Generator<Progress | Iteration, Aligner> {
    const stages = STAGES[this.settings.model];
    for (const [index, model] of stages.entries()) {
      yield* this.startStage(model, stages[index - 1]);
      if (index === 0)
        yield {
          kind: 'iteration',
          iteration: 0,
          aligner: this.aligner(model),
          logLikelihood: {},
          counts: {},
        };
      for (let iteration = 1; iteration <= this.settings.iterations; iteration++) {
        yield* this.iterate(model);
        yield {
          kind: 'iteration',
          iteration,
          aligner: this.aligner(model),
          logLikelihood: this.byDirection((learner) => learner.logLikelihood),
          counts: this.byDirection((learner) => learner.links),
        };
      }
    }
    return this.aligner(this.settings.model);
  }

  private *startStage(name: ModelName, previous: ModelName): Generator<Progress> {
    const model = MODELS[name];
    const started = this.learners.map(({ tables, slots }) => ({
      ...tables,
      ...model.start(slots.givenWords, this.settings.refined),
    }));
    if (model.countAlignment) {
      const counts = started.map(zeroCounts);
      yield* this.eachPair(name, (pair) =>
        this.learners.forEach(({ direction, lexicon, tables }, index) => {
          const grid = gridOf(pair, direction, lexicon);
          model.countAlignment?.(grid, MODELS[previous].bestAlignment(grid, tables), counts[index]);
        }),
      );
      started.forEach((tables, index) => Object.assign(tables, model.maximise(counts[index], tables)));
    }
    this.learners.forEach((learner, index) => (learner.tables = started[index]));
  }

  private *iterate(name: ModelName): Generator<Progress> {
    const model = MODELS[name];
    const { learners } = this;
    const counts = learners.map((learner) => zeroCounts(learner.tables));
    for (const learner of learners) {
      learner.links.words.fill(0);
      learner.links.fromNull.fill(0);
      learner.logLikelihood = 0;
    }
    yield* this.eachPair(name, (pair) => {
      const grids = learners.map((learner, index) => {
        const grid = gridOf(pair, learner.direction, learner.lexicon);
        learner.logLikelihood += model.expect(grid, learner.tables, counts[index]);
        return grid;
      });
      if (this.settings.agree && hasExactPosteriors(name)) agree(grids[0], grids[1]);
      learners.forEach(({ direction, links }, index) => countLinks(pair, direction, grids[index], links));
    });
    learners.forEach((learner, index) => {
      learner.lexicon = this.estimateLexicon(name, learner);
      learner.tables = { ...learner.tables, ...model.maximise(counts[index], learner.tables) };
    });
  }

  private estimateLexicon(model: ModelName, { links, slots, direction }: Learner): Lexicon {
    if (this.stems) return backOffToStems(links, slots, this.stems, direction);
    return model === 'diagonal' ? variationalBayes(links, slots) : relativeFrequencies(links, slots);
  }

  private *eachPair(model: ModelName, visit: (pair: IndexedPair) => void): Generator<Progress> {
    let reported = this.cellsVisited;
    for (const pair of this.pairs) {
      visit(pair);
      this.cellsVisited += pair.slots.length;
      if (this.cellsVisited - reported < CELLS_A_REPORT && pair !== this.pairs.at(-1)) continue;
      reported = this.cellsVisited;
      yield { kind: 'progress', model, fraction: reported / this.cellsToVisit };
    }
  }

  private byDirection<T>(read: (learner: Learner) => T): Partial<Record<Direction, T>> {
    return Object.fromEntries(this.learners.map((learner) => [learner.direction, read(learner)]));
  }

  private aligner(model: ModelName): Aligner {
    const parameters = this.byDirection(({ lexicon, tables }) => ({ lexicon, tables }));
    return { model, wordPairs: this.bitext.wordPairs, ...parameters };
  }
}

export function trainingSteps(
  bitext: Bitext,
  settings: AlignerSettings,
): Generator<Progress | Iteration, Aligner> {
  const { iterations } = settings;
  if (!Number.isInteger(iterations) || iterations < 1 || iterations > MAX_ITERATIONS) {
    throw new InputError(messages.alignment.badIterations(MAX_ITERATIONS));
  }
  return new Training(bitext, settings).run();
}

/** Trains to the end, with no reports. */
export function trainAligner(
  bitext: Bitext,
  settings: AlignerSettings,
  onFraction?: (fraction: number) => void,
): Aligner {
  const steps = trainingSteps(bitext, settings);
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (step.value.kind === 'progress') onFraction?.(step.value.fraction);
  }
}
