/** Models 1 and 2 and the diagonal model: words link independently, so P(f | e) = Π_j Σ_i a(i | j) t(f_j | e_i). */
import { diagonalPrior, forEachLengths, LENGTH_TABLE_SIZE, lengthBlock } from './length-table';
import { normalise, scratch, type Grid, type Model, type Tables } from './model';

const DIAGONAL_NULL_SHARE = 0.08;
const priorScratch = scratch();

/** a(i | j, l, m), laid out like a grid and valid until the next call. */
type PositionPrior = (l: number, m: number, tables: Tables) => Float64Array;

export const POSITION_PRIORS = {
  ibm1: (l, m) => priorScratch(m * (l + 1)).fill(1 / (l + 1)),
  diagonal: (l, m) => diagonalPrior(m, l, DIAGONAL_NULL_SHARE),
  ibm2(l, m, { positions }) {
    const block = lengthBlock(positions, m, l);
    // The block is all 0 for lengths that training never met.
    if (!block.some((value) => value > 0)) return diagonalPrior(m, l, DIAGONAL_NULL_SHARE);
    const prior = priorScratch(block.length);
    prior.set(block);
    return prior;
  },
} satisfies Record<string, PositionPrior>;

function positionModel(priorOf: PositionPrior): Model {
  function expect({ given, generated, t, posterior }: Grid, tables: Tables): number {
    const width = given.length + 1;
    const prior = priorOf(given.length, generated.length, tables);
    let logLikelihood = 0;
    for (let start = 0, end = width; start < t.length; start = end, end += width) {
      let total = 0;
      for (let cell = start; cell < end; cell++) total += posterior[cell] = prior[cell] * t[cell];
      const scale = 1 / total;
      for (let cell = start; cell < end; cell++) posterior[cell] *= scale;
      logLikelihood += Math.log(total);
    }
    return logLikelihood;
  }

  function bestAlignment({ given, generated, t }: Grid, tables: Tables): Int32Array {
    const prior = priorOf(given.length, generated.length, tables);
    return generated.map((_, j) => {
      const start = j * (given.length + 1);
      let best = start + 1;
      for (let cell = best + 1; cell <= start + given.length; cell++) {
        if (prior[cell] * t[cell] > prior[best] * t[best]) best = cell;
      }
      // A word beats NULL in a tie.
      return prior[best] * t[best] >= prior[start] * t[start] ? best - start : 0;
    });
  }

  return { start: () => ({}), maximise: () => ({}), expect, bestAlignment };
}

export const ibm1 = positionModel(POSITION_PRIORS.ibm1);
export const diagonal = positionModel(POSITION_PRIORS.diagonal);

const tabled = positionModel(POSITION_PRIORS.ibm2);

export const ibm2: Model = {
  ...tabled,
  start() {
    const positions = new Float32Array(LENGTH_TABLE_SIZE);
    forEachLengths((m, l) => lengthBlock(positions, m, l).fill(1 / (l + 1)));
    return { positions };
  },
  expect(grid, tables, counts) {
    const logLikelihood = tabled.expect(grid, tables);
    if (counts) {
      const block = lengthBlock(counts.positions, grid.generated.length, grid.given.length);
      for (let cell = 0; cell < block.length; cell++) block[cell] += grid.posterior[cell];
    }
    return logLikelihood;
  },
  maximise(counts) {
    const positions = Float32Array.from(counts.positions);
    forEachLengths((m, l) => {
      const block = lengthBlock(positions, m, l);
      for (let j = 0; j < m; j++) normalise(block, j * (l + 1), (j + 1) * (l + 1));
    });
    return { positions };
  },
};
