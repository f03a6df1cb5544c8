/**
 * Tables of positions for each pair of sentence lengths: a(i | j, l, m) of Model 2 and d(j | i, l, m) of
 * Model 3. A block holds one row for each word of one sentence, over NULL and the words of the other.
 */
import { scratch } from './model';

/** Longer pairs are too rare to estimate a block from. They take the diagonal prior. */
const LONGEST = 32;
const DIAGONAL_TENSION = 4;

const triangle = (n: number): number => (n * (n + 1)) / 2;
const offset = (rows: number, columns: number): number =>
  (triangle(columns) - 1) * triangle(LONGEST) + (columns + 1) * triangle(rows - 1);

export const LENGTH_TABLE_SIZE = offset(1, LONGEST + 1);

/** A view of the rows × (columns + 1) block. It is empty for lengths past the table. */
export function lengthBlock<T extends Float32Array | Float64Array>(
  table: T,
  rows: number,
  columns: number,
): T {
  const tabled = Math.max(rows, columns) <= LONGEST;
  return (
    tabled ? table.subarray(offset(rows, columns), offset(rows + 1, columns)) : table.subarray(0, 0)
  ) as T;
}

export function forEachLengths(visit: (rows: number, columns: number) => void): void {
  for (let columns = 1; columns <= LONGEST; columns++) {
    for (let rows = 1; rows <= LONGEST; rows++) visit(rows, columns);
  }
}

const priorScratch = scratch();
const risingScratch = scratch();
const fallingScratch = scratch();

/** A block ∝ exp(−tension × |row/rows − column/columns|), as in Dyer et al. (2013). Valid until the next call. */
export function diagonalPrior(rows: number, columns: number, nullShare: number): Float64Array {
  const prior = priorScratch(rows * (columns + 1));
  // The exponential factorises, so a pair needs rows + columns of them and not rows × columns.
  const rising = risingScratch(columns + 1);
  const falling = fallingScratch(columns + 1);
  let before = 0;
  let after = 0;
  for (let column = 1; column <= columns; column++) {
    rising[column] = Math.exp((DIAGONAL_TENSION * column) / columns);
    after += falling[column] = 1 / rising[column];
  }
  for (let row = 1, start = 0, split = 1; row <= rows; row++, start += columns + 1) {
    // The columns before `split` lie before the diagonal. `before` and `after` sum each side.
    for (; split * rows < row * columns; split++) {
      before += rising[split];
      after -= falling[split];
    }
    const own = Math.exp((DIAGONAL_TENSION * row) / rows);
    const scale = (1 - nullShare) / (before / own + after * own);
    prior[start] = nullShare;
    for (let column = 1, factor = scale / own; column < split; column++)
      prior[start + column] = factor * rising[column];
    for (let column = split, factor = scale * own; column <= columns; column++)
      prior[start + column] = factor * falling[column];
  }
  return prior;
}
