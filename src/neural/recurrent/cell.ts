/** One time step of any recurrent cell, for the encoder and the decoder alike. */
import type { Matrix } from '../../kernels/matrix';
import { addInputGradient } from '../layers/layers';
import type { Paired, Pass } from '../layers/pass';
import type { Recurrent } from '../settings';
import type { Sizes } from './parameters';

export interface RecurrentPass extends Pass<Recurrent> {
  sizes: Sizes;
}

export interface CellState {
  state: Matrix;
  /** Has no columns unless the cell is an LSTM. */
  cell: Matrix;
}

export interface CellStep {
  previous: CellState;
  next: CellState;
  /** Holds x W + b before the forward step, and its gradient after the backward step. */
  gates: Matrix;
  /** Holds the gradient of h U + b after the backward step. */
  recurrent: Matrix;
  mask?: Matrix;
  weight: Paired;
  bias: Paired;
}

export function cellForward({ kernels, shape }: RecurrentPass, step: CellStep): void {
  const { previous, next, gates, recurrent, mask, weight, bias } = step;
  kernels.run('matmul', { out: recurrent, a: previous.state, b: weight.value, bias: bias.value });
  kernels.run(`${shape.cell}Forward`, {
    state: next.state,
    cell: next.cell,
    gates,
    recurrent,
    previous: previous.state,
    previousCell: previous.cell,
    mask,
  });
}

export function cellBackward(
  pass: RecurrentPass,
  step: CellStep,
  dNext: CellState,
  dPrevious: CellState,
): void {
  const { previous, next, gates, recurrent, mask, weight } = step;
  pass.kernels.run(`${pass.shape.cell}Backward`, {
    dPrevious: dPrevious.state,
    dPreviousCell: dPrevious.cell,
    gates,
    recurrent,
    dState: dNext.state,
    dCell: dNext.cell,
    previous: previous.state,
    previousCell: previous.cell,
    cell: next.cell,
    mask,
  });
  addInputGradient(pass, dPrevious.state, recurrent, weight);
}
