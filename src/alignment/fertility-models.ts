/**
 * Models 3 and 4: P(f, a | e) = insertion × Π_i n(φ_i | e_i) × Π_j t(f_j | e_a(j)) × Π_j d, and × Π_i φ_i! in
 * Model 3. The climb starts from the HMM's best alignment, and its summit and neighbours stand for all.
 */
import { Cepts, NONE } from './cepts';
import { absoluteDistortion, relativeDistortion, type Distortion } from './distortion';
import { canGenerate, FERTILITIES, fertilityEntry, maximiseFertility, maximiseInsertion } from './fertility';
import { hillClimb, type Summit } from './hill-climb';
import { hmm } from './hmm';
import type { Counts, Grid, Model, Tables } from './model';

/** Counts the fertility of given word i and the places of its translations, with a weight. */
type Tally = (i: number, weight: number) => void;

function tallyFor({ given, generated }: Grid, cepts: Cepts, distortion: Distortion, counts: Counts): Tally {
  const placements = distortion.part(counts.distortion, given.length, generated.length);
  return (i, weight) => {
    const fertility = cepts.fertilities[i];
    if (i === 0) {
      counts.insertion[0] += weight * Math.max(0, generated.length - 2 * fertility);
      counts.insertion[1] += weight * fertility;
      return;
    }
    counts.fertility[fertilityEntry(given[i - 1], fertility)] += weight;
    if (placements.length === 0) return;
    for (let j = cepts.heads[i]; j !== NONE; j = cepts.next[j])
      placements[distortion.entry(cepts, j)] += weight;
  };
}

/**
 * Writes the posterior and tallies the counts: the summit counts in full, and then each neighbour takes its
 * share from the few cepts that it changes. Returns the logarithm of their summed probability.
 */
function spread({ cepts, logProbability, neighbours }: Summit, { posterior }: Grid, tally?: Tally): number {
  const width = cepts.fertilities.length;
  const total = neighbours.reduce((sum, { ratio }) => sum + ratio, 1);
  posterior.fill(0);
  cepts.alignment.forEach((i, j) => (posterior[j * width + i] = 1));
  for (let i = 0; i < width; i++) tally?.(i, 1);

  const shift = (j: number, i: number, share: number): void => {
    posterior[j * width + cepts.alignment[j]] -= share;
    posterior[j * width + i] += share;
    cepts.relink(j, i);
  };
  for (const { j, i, otherJ, otherI, ratio } of neighbours) {
    const share = ratio / total;
    const own = cepts.alignment[j];
    const touched = cepts.touchedBy(own, i);
    for (const word of touched) tally?.(word, -share);
    shift(j, i, share);
    if (otherJ !== j) shift(otherJ, otherI, share);
    for (const word of touched) tally?.(word, share);
    if (otherJ !== j) cepts.relink(otherJ, i);
    cepts.relink(j, own);
  }
  return logProbability + Math.log(total);
}

function fertilityModel(distortion: Distortion): Model {
  const climb = (grid: Grid, tables: Tables): Summit =>
    hillClimb(grid, tables, distortion, hmm.bestAlignment(grid, tables));
  // A pair too lopsided for any fertilities is left to the HMM.
  const fits = ({ given, generated }: Grid): boolean => canGenerate(given.length, generated.length);

  return {
    start: (givenWords) => ({
      fertility: new Float32Array((givenWords + 1) * FERTILITIES),
      insertion: new Float32Array(2),
      distortion: new Float32Array(distortion.tableSize),
    }),
    countAlignment(grid, alignment, counts) {
      if (!fits(grid)) return;
      const tally = tallyFor(grid, new Cepts(alignment, grid.given.length), distortion, counts);
      for (let i = 0; i <= grid.given.length; i++) tally(i, 1);
    },
    expect(grid, tables, counts) {
      if (!fits(grid)) return hmm.expect(grid, tables);
      const summit = climb(grid, tables);
      return spread(summit, grid, counts && tallyFor(grid, summit.cepts, distortion, counts));
    },
    maximise: (counts) => ({
      fertility: maximiseFertility(counts.fertility),
      insertion: maximiseInsertion(counts.insertion),
      distortion: distortion.maximise(counts.distortion),
    }),
    bestAlignment: (grid, tables) =>
      fits(grid) ? climb(grid, tables).cepts.alignment : hmm.bestAlignment(grid, tables),
  };
}

export const ibm3 = fertilityModel(absoluteDistortion);
export const ibm4 = fertilityModel(relativeDistortion);
