/** A stack decoder: stack k holds paths through k columns, and each step covers one more. */
import { sum } from '../../base/arrays';
import { NO_CONTEXT, type LanguageModel } from '../language-model/language-model';
import type { Candidate, Features, Lattice, Phrase } from './lattice';
import { jumpScore } from './reordering';
import { Stack, type Hypothesis } from './stack';

export interface SearchSettings {
  /** That of `language` is not negative. */
  weights: Features;
  /** How many hypotheses a stack keeps. */
  beam: number;
  /** See `Reordering`. */
  reach: number;
  /** How many insertions are tried after a hypothesis: those that follow its words best. */
  insertions: number;
  recombine: boolean;
  futureCost: boolean;
}

/** A candidate with its weighted score, which lacks only the language model's part. */
interface Option {
  index: number;
  ids: number[];
  score: number;
}

/** A way to begin a step: with nothing, or with an insertion. Its score is complete. */
interface Opening {
  insertion: number | undefined;
  state: number;
  score: number;
}

function phraseScore({ ids, channel }: Phrase, weights: Features): number {
  return weights.channel * Math.log(channel) + weights.length * ids.length;
}

function optionsOf(candidates: readonly Candidate[], weights: Features): Option[] {
  return candidates
    .map((candidate, index) => {
      const { ids, direct } = candidate;
      const own = weights.direct * Math.log(direct) + (ids.length === 0 ? weights.dropped : 0);
      return { index, ids, score: phraseScore(candidate, weights) + own };
    })
    .sort((a, b) => b.score - a.score);
}

class Search {
  private readonly options: Option[][];
  /** Each column's best score with no context: its share of the future cost. */
  private readonly estimates: number[];
  private readonly insertionScores: number[];
  private readonly openingsByState = new Map<number, Opening[]>();

  constructor(
    private readonly lattice: Lattice,
    private readonly model: LanguageModel,
    private readonly settings: SearchSettings,
  ) {
    const { weights, futureCost } = settings;
    const alone = ({ ids, score }: Option): number =>
      score + weights.language * model.scoreWords(NO_CONTEXT, ids);
    this.options = lattice.columns.map(({ candidates }) => optionsOf(candidates, weights));
    this.estimates = this.options.map((options) => (futureCost ? Math.max(...options.map(alone)) : 0));
    this.insertionScores = lattice.insertions.map(
      (phrase) => phraseScore(phrase, weights) + weights.inserted * phrase.ids.length,
    );
  }

  run(record: boolean): Stack[] {
    const { beam, recombine, reach } = this.settings;
    const { length } = this.options;
    const newStack = (): Stack => new Stack(beam, recombine, record ? [] : undefined);
    const stacks = [newStack()];
    const future = sum(this.estimates);
    stacks[0].add({
      column: -1,
      candidate: 0,
      gap: 0,
      covered: 0,
      state: this.model.start,
      score: 0,
      future,
    });
    while (stacks.length <= length) {
      const next = newStack();
      for (const parent of stacks.at(-1)!.kept) {
        const { gap, covered, column: last } = parent;
        const left = parent.future - this.wayBack(last, gap);
        for (let column = gap; column < Math.min(length, gap + reach); column++) {
          if (!((covered >> (column - gap)) & 1)) this.cover(parent, column, left, next);
        }
      }
      stacks.push(next);
    }
    return stacks;
  }

  /** Adds every way to translate the column next. `left` is the estimate of the columns that the parent lacks. */
  private cover(parent: Hypothesis, column: number, left: number, stack: Stack): void {
    const { model } = this;
    const { weights } = this.settings;
    let { gap, covered } = parent;
    for (covered |= 1 << (column - gap); covered & 1; covered >>= 1) gap++;
    const finishes = gap === this.options.length;
    const future = finishes ? 0 : left - this.estimates[column] + this.wayBack(column, gap);
    const arrived = parent.score + weights.jumps * jumpScore(this.lattice.reordering, parent.column, column);
    const options = this.options[column];
    // Both lists are in falling order, and the language model can only lower a score.
    if (arrived + options[0].score + future + this.openings(parent.state)[0].score < stack.floor) return;
    for (const { insertion, state: opened, score: openingScore } of this.openings(parent.state)) {
      for (const { index: candidate, ids, score: optionScore } of options) {
        let score = arrived + openingScore + optionScore;
        if (score + future < stack.floor) break;
        if (insertion !== undefined && ids.length === 0) continue;
        score += weights.language * model.scoreWords(opened, ids);
        const state = model.next;
        if (finishes) score += weights.language * model.score(state, model.end);
        if (score + future < stack.floor) continue;
        stack.add({
          parent,
          column,
          candidate,
          insertion,
          gap,
          covered,
          state,
          score,
          future,
          merged: undefined,
        });
      }
    }
  }

  /** The future cost of returning to a word that was skipped: in one jump, or word by word. */
  private wayBack(column: number, gap: number): number {
    if (gap > column || !this.settings.futureCost) return 0;
    const { reordering } = this.lattice;
    const byWords = (column - gap) * jumpScore(reordering, 1, 0);
    return this.settings.weights.jumps * Math.max(jumpScore(reordering, column, gap), byWords);
  }

  private openings(state: number): Opening[] {
    let openings = this.openingsByState.get(state);
    if (openings) return openings;
    const { model } = this;
    const { weights, insertions: most } = this.settings;
    openings = [];
    for (let insertion = 0; most > 0 && insertion < this.insertionScores.length; insertion++) {
      const { ids } = this.lattice.insertions[insertion];
      const score = this.insertionScores[insertion] + weights.language * model.scoreWords(state, ids);
      if (openings.length === most && score <= openings[most - 1].score) continue;
      let at = Math.min(openings.length, most - 1);
      for (; at > 0 && openings[at - 1].score < score; at--) openings[at] = openings[at - 1];
      openings[at] = { insertion, state: model.next, score };
    }
    const place = openings.filter(({ score }) => score > 0).length;
    openings.splice(place, 0, { insertion: undefined, state, score: 0 });
    this.openingsByState.set(state, openings);
    return openings;
  }
}

/** One stack for each number of covered columns, from none to all. `record` fills their `seen`. */
export function searchLattice(
  lattice: Lattice,
  model: LanguageModel,
  settings: SearchSettings,
  record = false,
): Stack[] {
  return new Search(lattice, model, settings).run(record);
}
