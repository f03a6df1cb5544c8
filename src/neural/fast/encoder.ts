/** The encoder's recurrence, both directions in each kernel call. */
import { range } from '../../base/arrays';
import { layered, rowsOf, type Matrix } from '../../kernels/matrix';
import type { Padded } from '../batch';
import { cellBackward, cellForward, type CellStep } from './cell';
import { byDirection, Encoded } from './encoded';
import { addInputGradient, addWeightGradient, viewOf, type Computed, type Pass } from './pass';

/** From embeddings, [positions × sentences, sourceWord], to the buffer of an `Encoded`. */
export function runEncoder(pass: Pass, source: Padded, embedded: Matrix): Computed {
  const { kernels, workspace, parameters, sizes } = pass;
  const { size, steps } = source;
  const split = (matrix: Matrix): Matrix => byDirection(pass, () => matrix);
  const input = parameters['encoder.input']!;
  const inputBias = parameters['encoder.inputBias']!;
  const weight = viewOf(parameters['encoder.recurrent']!, split);
  const bias = viewOf(parameters['encoder.recurrentBias']!, split);
  const key = parameters['attention.key'];

  const mask = workspace.upload('source mask', source.mask);
  const gates = workspace.matrix('encoder gates', steps * size, sizes.gates * sizes.memory);
  const recurrent = workspace.matrix('encoder recurrent', steps * size, gates.columns);
  const encoded = Encoded.zeros(pass, source, 'encoded');

  const cellStep = (read: number): CellStep => {
    const rowsAt = (matrix: Matrix, direction: number): Matrix =>
      rowsOf(matrix, (direction === 0 ? read : steps - 1 - read) * size, size);
    return {
      previous: encoded.after(read),
      next: encoded.after(read + 1),
      gates: byDirection(pass, (direction) => rowsAt(gates, direction)),
      recurrent: byDirection(pass, (direction) => rowsAt(recurrent, direction)),
      mask: layered(range(sizes.directions).map((direction) => rowsAt(mask, direction))),
      weight,
      bias,
    };
  };

  kernels.run('matmul', { out: gates, a: embedded, b: input.value, bias: inputBias.value });
  for (let read = 0; read < steps; read++) cellForward(pass, cellStep(read));
  if (key) kernels.run('matmul', { out: encoded.keys, a: encoded.memory, b: key.value });

  const backward = (dBuffer: Matrix): Matrix => {
    const dEncoded = new Encoded(pass, source, dBuffer);
    if (key) {
      addWeightGradient(pass, encoded.memory, dEncoded.keys, key);
      addInputGradient(pass, dEncoded.memory, dEncoded.keys, key);
    }
    for (let read = steps - 1; read >= 0; read--) {
      cellBackward(pass, cellStep(read), dEncoded.after(read + 1), dEncoded.after(read));
    }
    addWeightGradient(pass, encoded.previousStates, split(recurrent), weight, bias);
    addWeightGradient(pass, embedded, gates, input, inputBias);
    const dEmbedded = workspace.matrix('d source embedded', embedded.rows, embedded.columns);
    kernels.run('matmul', { out: dEmbedded, a: gates, b: input.value, transposeB: true });
    return dEmbedded;
  };
  return { output: encoded.buffer, backward };
}
