// The kernels of dual-side fusion's second loss.
import { shareEnd, shareStart } from './share';
import { addScaled, clear, dot, Matrix, rescale } from './vectors';

export function gatherAttended(
  out: Matrix,
  table: Matrix,
  weights: Matrix,
  ids: Matrix,
  sentences: i32,
): void {
  for (let r = shareStart(out.rows), end = shareEnd(out.rows); r < end; r++) {
    const row = i32(ids.at(r, 0));
    let best = 0;
    for (let j = 1; j < weights.columns; j++) if (weights.at(row, j) > weights.at(row, best)) best = j;
    memory.copy(out.row(r), table.row(best * sentences + (row % sentences)), out.columns << 2);
  }
}

export function squaredDistance(x: Matrix, y: Matrix, losses: Matrix, scale: f32): void {
  const columns = x.columns;
  for (let r = shareStart(x.rows), end = shareEnd(x.rows); r < end; r++) {
    addScaled(x.row(r), y.row(r), -1, columns);
    losses.set(r, 0, dot(x.row(r), x.row(r), columns));
    rescale(x.row(r), 2 * scale, 0, columns);
    clear(y.row(r), columns);
    addScaled(y.row(r), x.row(r), -1, columns);
  }
}
