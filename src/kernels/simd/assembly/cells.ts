// The gates of each recurrent cell, with PyTorch's equations and gate order.
import { shareEnd, shareStart } from './share';
import { addScaled, clear, Matrix, V } from './vectors';

/** If row r is padding, carries its state on and returns true. */
function skipsForward(
  r: i32,
  mask: Matrix,
  state: Matrix,
  cell: Matrix,
  previous: Matrix,
  previousCell: Matrix,
): bool {
  if (!mask.columns || mask.at(r, 0) !== 0) return false;
  memory.copy(state.row(r), previous.row(r), state.columns << 2);
  memory.copy(cell.row(r), previousCell.row(r), cell.columns << 2);
  return true;
}

/** If row r is padding, hands its gradient straight back and returns true. */
function skipsBackward(
  r: i32,
  mask: Matrix,
  dPrevious: Matrix,
  dPreviousCell: Matrix,
  gates: Matrix,
  recurrent: Matrix,
  dState: Matrix,
  dCell: Matrix,
): bool {
  if (!mask.columns || mask.at(r, 0) !== 0) return false;
  addScaled(dPrevious.row(r), dState.row(r), 1, dState.columns);
  addScaled(dPreviousCell.row(r), dCell.row(r), 1, dCell.columns);
  clear(gates.row(r), gates.columns);
  clear(recurrent.row(r), gates.columns);
  return true;
}

class Gate {
  /** The input part plus the recurrent part of gate number `gate`. */
  @inline static sum(x: usize, h: usize, gate: i32, c: i32, size: i32): v128 {
    return f32x4.add(V.load(x, gate * size + c), V.load(h, gate * size + c));
  }

  @inline static store(row: usize, gate: i32, c: i32, size: i32, value: v128): void {
    V.store(row + ((gate * size) << 2), c, size, value);
  }

  @inline static storeBoth(x: usize, h: usize, gate: i32, c: i32, size: i32, value: v128): void {
    Gate.store(x, gate, c, size, value);
    Gate.store(h, gate, c, size, value);
  }
}

export function rnnForward(
  state: Matrix,
  cell: Matrix,
  gates: Matrix,
  recurrent: Matrix,
  previous: Matrix,
  previousCell: Matrix,
  mask: Matrix,
): void {
  const size = state.columns;
  for (let r = shareStart(state.rows), end = shareEnd(state.rows); r < end; r++) {
    if (skipsForward(r, mask, state, cell, previous, previousCell)) continue;
    const x = gates.row(r);
    for (let c = 0; c < size; c += 4) {
      const next = V.tanh(Gate.sum(x, recurrent.row(r), 0, c, size));
      V.store(x, c, size, next);
      V.store(state.row(r), c, size, next);
    }
  }
}

export function rnnBackward(
  dPrevious: Matrix,
  dPreviousCell: Matrix,
  gates: Matrix,
  recurrent: Matrix,
  dState: Matrix,
  dCell: Matrix,
  _previous: Matrix,
  _previousCell: Matrix,
  _cell: Matrix,
  mask: Matrix,
): void {
  const size = dState.columns;
  for (let r = shareStart(dState.rows), end = shareEnd(dState.rows); r < end; r++) {
    if (skipsBackward(r, mask, dPrevious, dPreviousCell, gates, recurrent, dState, dCell)) continue;
    const x = gates.row(r);
    for (let c = 0; c < size; c += 4) {
      Gate.storeBoth(x, recurrent.row(r), 0, c, size, V.throughTanh(V.load(dState.row(r), c), V.load(x, c)));
    }
  }
}

export function gruForward(
  state: Matrix,
  cell: Matrix,
  gates: Matrix,
  recurrent: Matrix,
  previous: Matrix,
  previousCell: Matrix,
  mask: Matrix,
): void {
  const size = state.columns;
  for (let r = shareStart(state.rows), end = shareEnd(state.rows); r < end; r++) {
    if (skipsForward(r, mask, state, cell, previous, previousCell)) continue;
    const x = gates.row(r);
    const h = recurrent.row(r);
    for (let c = 0; c < size; c += 4) {
      const reset = V.sigmoid(Gate.sum(x, h, 0, c, size));
      const update = V.sigmoid(Gate.sum(x, h, 1, c, size));
      const candidate = V.tanh(V.madd(reset, V.load(h, 2 * size + c), V.load(x, 2 * size + c)));
      Gate.store(x, 0, c, size, reset);
      Gate.store(x, 1, c, size, update);
      Gate.store(x, 2, c, size, candidate);
      V.store(
        state.row(r),
        c,
        size,
        V.madd(update, f32x4.sub(V.load(previous.row(r), c), candidate), candidate),
      );
    }
  }
}

export function gruBackward(
  dPrevious: Matrix,
  dPreviousCell: Matrix,
  gates: Matrix,
  recurrent: Matrix,
  dState: Matrix,
  dCell: Matrix,
  previous: Matrix,
  _previousCell: Matrix,
  _cell: Matrix,
  mask: Matrix,
): void {
  const size = dState.columns;
  for (let r = shareStart(dState.rows), end = shareEnd(dState.rows); r < end; r++) {
    if (skipsBackward(r, mask, dPrevious, dPreviousCell, gates, recurrent, dState, dCell)) continue;
    const x = gates.row(r);
    const h = recurrent.row(r);
    for (let c = 0; c < size; c += 4) {
      const reset = V.load(x, c);
      const update = V.load(x, size + c);
      const candidate = V.load(x, 2 * size + c);
      const dNext = V.load(dState.row(r), c);
      const dCandidate = V.throughTanh(f32x4.mul(dNext, V.oneMinus(update)), candidate);
      const dReset = f32x4.mul(dCandidate, V.load(h, 2 * size + c));
      const dUpdate = f32x4.mul(dNext, f32x4.sub(V.load(previous.row(r), c), candidate));
      Gate.storeBoth(x, h, 0, c, size, V.throughSigmoid(dReset, reset));
      Gate.storeBoth(x, h, 1, c, size, V.throughSigmoid(dUpdate, update));
      Gate.store(x, 2, c, size, dCandidate);
      Gate.store(h, 2, c, size, f32x4.mul(dCandidate, reset));
      V.addTo(dPrevious.row(r), c, size, f32x4.mul(dNext, update));
    }
  }
}

export function lstmForward(
  state: Matrix,
  cell: Matrix,
  gates: Matrix,
  recurrent: Matrix,
  previous: Matrix,
  previousCell: Matrix,
  mask: Matrix,
): void {
  const size = state.columns;
  for (let r = shareStart(state.rows), end = shareEnd(state.rows); r < end; r++) {
    if (skipsForward(r, mask, state, cell, previous, previousCell)) continue;
    const x = gates.row(r);
    const h = recurrent.row(r);
    for (let c = 0; c < size; c += 4) {
      const input = V.sigmoid(Gate.sum(x, h, 0, c, size));
      const forget = V.sigmoid(Gate.sum(x, h, 1, c, size));
      const candidate = V.tanh(Gate.sum(x, h, 2, c, size));
      const output = V.sigmoid(Gate.sum(x, h, 3, c, size));
      const nextCell = V.madd(forget, V.load(previousCell.row(r), c), f32x4.mul(input, candidate));
      Gate.store(x, 0, c, size, input);
      Gate.store(x, 1, c, size, forget);
      Gate.store(x, 2, c, size, candidate);
      Gate.store(x, 3, c, size, output);
      V.store(cell.row(r), c, size, nextCell);
      V.store(state.row(r), c, size, f32x4.mul(output, V.tanh(nextCell)));
    }
  }
}

export function lstmBackward(
  dPrevious: Matrix,
  dPreviousCell: Matrix,
  gates: Matrix,
  recurrent: Matrix,
  dState: Matrix,
  dCell: Matrix,
  _previous: Matrix,
  previousCell: Matrix,
  cell: Matrix,
  mask: Matrix,
): void {
  const size = dState.columns;
  for (let r = shareStart(dState.rows), end = shareEnd(dState.rows); r < end; r++) {
    if (skipsBackward(r, mask, dPrevious, dPreviousCell, gates, recurrent, dState, dCell)) continue;
    const x = gates.row(r);
    const h = recurrent.row(r);
    for (let c = 0; c < size; c += 4) {
      const input = V.load(x, c);
      const forget = V.load(x, size + c);
      const candidate = V.load(x, 2 * size + c);
      const output = V.load(x, 3 * size + c);
      const squashed = V.tanh(V.load(cell.row(r), c));
      const dNext = V.load(dState.row(r), c);
      const dMemory = f32x4.add(V.load(dCell.row(r), c), V.throughTanh(f32x4.mul(dNext, output), squashed));
      const dForget = f32x4.mul(dMemory, V.load(previousCell.row(r), c));
      Gate.storeBoth(x, h, 0, c, size, V.throughSigmoid(f32x4.mul(dMemory, candidate), input));
      Gate.storeBoth(x, h, 1, c, size, V.throughSigmoid(dForget, forget));
      Gate.storeBoth(x, h, 2, c, size, V.throughTanh(f32x4.mul(dMemory, input), candidate));
      Gate.storeBoth(x, h, 3, c, size, V.throughSigmoid(f32x4.mul(dNext, squashed), output));
      V.addTo(dPreviousCell.row(r), c, size, f32x4.mul(dMemory, forget));
    }
  }
}
