/** The gates of each recurrent cell, with PyTorch's equations and gate order. One thread a unit. */
import { perElement, type Shader } from '../shader';

const isPadding = 'mask_columns() != 0u && mask_at(r, 0) == 0.0';

function forward(body: string): Shader {
  const helpers = /* wgsl */ `
    fn summed(r: u32, c: u32) -> f32 { return gates_at(r, c) + recurrent_at(r, c); }`;
  const source = /* wgsl */ `
    let size = state_columns();
    if (${isPadding}) {
      state_set(r, c, previous_at(r, c));
      cell_set(r, c, previousCell_at(r, c));
      return;
    }
    ${body}`;
  return perElement('state', source, { helpers });
}

function backward(body: string): Shader {
  const helpers = /* wgsl */ `
    fn setBoth(r: u32, c: u32, value: f32) { gates_set(r, c, value); recurrent_set(r, c, value); }
    fn throughSigmoid(dY: f32, y: f32) -> f32 { return dY * y * (1.0 - y); }
    fn throughTanh(dY: f32, y: f32) -> f32 { return dY * (1.0 - y * y); }`;
  const source = /* wgsl */ `
    let size = dPrevious_columns();
    let dNext = dState_at(r, c);
    if (${isPadding}) {
      dPrevious_add(r, c, dNext);
      dPreviousCell_add(r, c, dCell_at(r, c));
      for (var gate = c; gate < gates_columns(); gate += size) { setBoth(r, gate, 0.0); }
      return;
    }
    ${body}`;
  return perElement('dPrevious', source, { helpers });
}

export const rnnForward = forward(/* wgsl */ `
  let next = safeTanh(summed(r, c));
  gates_set(r, c, next);
  state_set(r, c, next);`);

export const rnnBackward = backward('setBoth(r, c, throughTanh(dNext, gates_at(r, c)));');

export const gruForward = forward(/* wgsl */ `
  let reset = sigmoid(summed(r, c));
  let update = sigmoid(summed(r, size + c));
  let candidate = safeTanh(gates_at(r, 2u * size + c) + reset * recurrent_at(r, 2u * size + c));
  gates_set(r, c, reset);
  gates_set(r, size + c, update);
  gates_set(r, 2u * size + c, candidate);
  state_set(r, c, mix(candidate, previous_at(r, c), update));`);

export const gruBackward = backward(/* wgsl */ `
  let reset = gates_at(r, c);
  let update = gates_at(r, size + c);
  let candidate = gates_at(r, 2u * size + c);
  let dCandidate = throughTanh(dNext * (1.0 - update), candidate);
  setBoth(r, c, throughSigmoid(dCandidate * recurrent_at(r, 2u * size + c), reset));
  setBoth(r, size + c, throughSigmoid(dNext * (previous_at(r, c) - candidate), update));
  gates_set(r, 2u * size + c, dCandidate);
  recurrent_set(r, 2u * size + c, dCandidate * reset);
  dPrevious_add(r, c, dNext * update);`);

export const lstmForward = forward(/* wgsl */ `
  let input = sigmoid(summed(r, c));
  let forget = sigmoid(summed(r, size + c));
  let candidate = safeTanh(summed(r, 2u * size + c));
  let output = sigmoid(summed(r, 3u * size + c));
  let nextCell = forget * previousCell_at(r, c) + input * candidate;
  gates_set(r, c, input);
  gates_set(r, size + c, forget);
  gates_set(r, 2u * size + c, candidate);
  gates_set(r, 3u * size + c, output);
  cell_set(r, c, nextCell);
  state_set(r, c, output * safeTanh(nextCell));`);

export const lstmBackward = backward(/* wgsl */ `
  let input = gates_at(r, c);
  let forget = gates_at(r, size + c);
  let candidate = gates_at(r, 2u * size + c);
  let output = gates_at(r, 3u * size + c);
  let squashed = safeTanh(cell_at(r, c));
  let dMemory = dCell_at(r, c) + throughTanh(dNext * output, squashed);
  setBoth(r, c, throughSigmoid(dMemory * candidate, input));
  setBoth(r, size + c, throughSigmoid(dMemory * previousCell_at(r, c), forget));
  setBoth(r, 2u * size + c, throughTanh(dMemory * input, candidate));
  setBoth(r, 3u * size + c, throughSigmoid(dNext * squashed, output));
  dPreviousCell_add(r, c, dMemory * forget);`);
