/** The search of Models 3 and 4, whose sum over all alignments has no fast form. */
import { Cepts, NONE } from './cepts';
import type { Distortion } from './distortion';
import { logFactorial, logFertility, logInsertion } from './fertility';
import { scratch, type Grid, type Tables } from './model';

/** The best alignment with two words relinked: a swap, or a move if both are the same word. */
export interface Neighbour {
  j: number;
  i: number;
  otherJ: number;
  otherI: number;
  /** Its probability over that of the best alignment. */
  ratio: number;
}

export interface Summit {
  cepts: Cepts;
  /** ln P(f, a | e). */
  logProbability: number;
  neighbours: Neighbour[];
}

/** A neighbour this far behind is dropped: on translation and fertility alone, or with distortion too. */
const NEGLIGIBLE = Math.log(1e-3);
/** Rounding must not pass for progress, or the climb could circle among equals. */
const LEAST_GAIN = 1e-9;

const logScratch = scratch();

class Climber {
  private readonly width: number;
  private readonly logT: Float64Array;
  private readonly placements: Float32Array | Float64Array;
  /** ln Π d over the translations of word i. */
  private readonly placed: Float64Array;
  /** The change in the fertility terms if word i gains, or loses, a translation. */
  private readonly gaining: Float64Array;
  private readonly losing: Float64Array;
  private neighbours: Neighbour[] = [];

  constructor(
    private readonly grid: Grid,
    private readonly tables: Tables,
    private readonly distortion: Distortion,
    private readonly cepts: Cepts,
  ) {
    this.width = grid.given.length + 1;
    this.logT = logScratch(grid.t.length);
    for (let cell = 0; cell < grid.t.length; cell++) this.logT[cell] = Math.log(grid.t[cell]);
    this.placements = distortion.probabilities(tables.distortion, grid.given.length, grid.generated.length);
    this.placed = new Float64Array(this.width);
    this.gaining = new Float64Array(this.width);
    this.losing = new Float64Array(this.width);
    for (let i = 0; i < this.width; i++) this.refresh(i);
  }

  /** The last sweep finds nothing better, so what it weighed is the summit's neighbourhood. */
  climb(): Summit {
    const { cepts } = this;
    while (this.sweep());
    let logProbability = 0;
    cepts.fertilities.forEach(
      (fertility, i) => (logProbability += this.fertilityTerm(i, fertility) + this.placed[i]),
    );
    cepts.alignment.forEach((i, j) => (logProbability += this.logT[j * this.width + i]));
    return { cepts, logProbability, neighbours: this.neighbours };
  }

  /** Tries every move and swap, taking each that helps. */
  private sweep(): boolean {
    const { logT, width, gaining, losing } = this;
    const { alignment } = this.cepts;
    let improved = false;
    this.neighbours = [];
    for (let j = 0, row = 0; j < alignment.length; j++, row += width) {
      for (let i = 0; i < width; i++) {
        const own = alignment[j];
        const gain = logT[row + i] - logT[row + own] + gaining[i] + losing[own];
        if (gain > NEGLIGIBLE && i !== own && this.attempt(j, i, j, i, gain)) improved = true;
      }
      for (let other = j + 1; other < alignment.length; other++) {
        const own = alignment[j];
        const i = alignment[other];
        const gain = logT[row + i] - logT[row + own] + logT[other * width + own] - logT[other * width + i];
        if (gain > NEGLIGIBLE && i !== own && this.attempt(j, i, other, own, gain)) improved = true;
      }
    }
    return improved;
  }

  /** Adds distortion to the gain, and keeps the change if it is then for the better. */
  private attempt(j: number, i: number, otherJ: number, otherI: number, gain: number): boolean {
    const { cepts } = this;
    const own = cepts.alignment[j];
    const touched = cepts.touchedBy(own, i);
    cepts.relink(j, i);
    if (otherJ !== j) cepts.relink(otherJ, otherI);
    for (const word of touched) gain += this.placementTerm(word) - this.placed[word];
    if (gain > LEAST_GAIN) {
      for (const word of touched) this.refresh(word);
      return true;
    }
    if (otherJ !== j) cepts.relink(otherJ, i);
    cepts.relink(j, own);
    if (gain > NEGLIGIBLE) this.neighbours.push({ j, i, otherJ, otherI, ratio: Math.exp(gain) });
    return false;
  }

  private refresh(i: number): void {
    const fertility = this.cepts.fertilities[i];
    const now = this.fertilityTerm(i, fertility);
    if (fertility < this.grid.generated.length) this.gaining[i] = this.fertilityTerm(i, fertility + 1) - now;
    if (fertility > 0) this.losing[i] = this.fertilityTerm(i, fertility - 1) - now;
    this.placed[i] = this.placementTerm(i);
  }

  private fertilityTerm(i: number, fertility: number): number {
    if (i === 0) return logInsertion(this.tables.insertion, fertility, this.grid.generated.length);
    const orders = this.distortion.anyOrder ? logFactorial(fertility) : 0;
    return orders + logFertility(this.tables.fertility, this.grid.given[i - 1], fertility);
  }

  private placementTerm(i: number): number {
    const { cepts } = this;
    let total = 0;
    for (let j = cepts.heads[i]; j !== NONE; j = cepts.next[j]) {
      total += Math.log(this.placements[this.distortion.entry(cepts, j)]);
    }
    return total;
  }
}

export function hillClimb(grid: Grid, tables: Tables, distortion: Distortion, start: Int32Array): Summit {
  return new Climber(grid, tables, distortion, new Cepts(start, grid.given.length)).climb();
}
