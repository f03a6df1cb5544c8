/** The recurrent cells, in PyTorch's equations and gate order. */
import { add, mul, sigmoid, split, sub, tanh, type Tensor } from '@tensorflow/tfjs-core';
import type { Architecture } from '../settings';

/** [batch, size] each. Only an LSTM has a cell. */
export interface State {
  state: Tensor;
  cell?: Tensor;
}

/** `input` is x W + b and `recurrent` is h U + b, with the gates side by side. */
type Cell = (input: Tensor, recurrent: Tensor, previous: State) => State;

export const cells: Record<Architecture['cell'], Cell> = {
  rnn: (input, recurrent) => ({ state: tanh(add(input, recurrent)) }),

  gru(input, recurrent, { state }) {
    const [inputReset, inputUpdate, inputCandidate] = split(input, 3, 1);
    const [recurrentReset, recurrentUpdate, recurrentCandidate] = split(recurrent, 3, 1);
    const reset = sigmoid(add(inputReset, recurrentReset));
    const update = sigmoid(add(inputUpdate, recurrentUpdate));
    const candidate = tanh(add(inputCandidate, mul(reset, recurrentCandidate)));
    return { state: add(mul(sub(1, update), candidate), mul(update, state)) };
  },

  lstm(input, recurrent, previous) {
    const [write, forget, candidate, output] = split(add(input, recurrent), 4, 1);
    const cell = add(mul(sigmoid(forget), previous.cell!), mul(sigmoid(write), tanh(candidate)));
    return { state: mul(sigmoid(output), tanh(cell)), cell };
  },
};
