/** The encoder's recurrence, both directions in each kernel call, and the bridge from it to the decoder. */
import { range } from '../../base/arrays';
import { asPlanes, columnsOf, rowsOf, type Matrix } from '../../kernels/matrix';
import type { Padded } from '../batch';
import { addInputGradient, addWeightGradient } from '../layers/layers';
import { bands, ownMatrix, ownParameter, scope, viewOf, type Computed } from '../layers/pass';
import { cellBackward, cellForward, type CellState, type CellStep, type RecurrentPass } from './cell';
import { layerName } from './parameters';

function widths({ sizes, parameters }: RecurrentPass): Record<'state' | 'cell' | 'key', number> {
  return {
    state: sizes.memory,
    cell: sizes.cell && sizes.memory,
    key: parameters['attention.key'] ? sizes.hidden : 0,
  };
}

/** Direction d's share of the columns, from the rows that `rowsFor` picks, as plane d. */
function byDirection({ sizes }: RecurrentPass, rowsFor: (direction: number) => Matrix): Matrix {
  return asPlanes(
    range(sizes.directions).map((direction) => {
      const both = rowsFor(direction);
      const width = both.columns / sizes.directions;
      return columnsOf(both, direction * width, width);
    }),
  );
}

/**
 * The layout of a layer's output, and of its gradient. Source position j fills slot j + 1, one row a
 * sentence; the first and last slots are the zero states from which the two directions start.
 */
export class Encoded {
  /** h_j, [positions × sentences, memory]. */
  readonly memory: Matrix;
  /** What a query is scored against: W h_j, or h_j itself for dot attention. */
  readonly keys: Matrix;
  private readonly columns: CellState;

  constructor(
    private readonly pass: RecurrentPass,
    readonly source: Padded,
    readonly buffer: Matrix,
  ) {
    const { state, cell, key } = bands(buffer, widths(pass));
    this.columns = { state, cell };
    this.memory = rowsOf(state, source.size, source.steps * source.size);
    this.keys = key.columns ? rowsOf(key, source.size, source.steps * source.size) : this.memory;
  }

  static zeros(pass: RecurrentPass, source: Padded, name: string): Encoded {
    const { state, cell, key } = widths(pass);
    return new Encoded(
      pass,
      source,
      pass.workspace.zeros(pass.path + name, (source.steps + 2) * source.size, state + cell + key),
    );
  }

  /** Each direction's state once it has read this many positions. */
  after(read: number): CellState {
    return this.slots([read, this.source.steps + 1 - read], 1);
  }

  /** At every position, the state that each direction had before reading it. */
  get previousStates(): Matrix {
    return this.slots([0, 2], this.source.steps).state;
  }

  private slots(firstSlots: number[], count: number): CellState {
    const { size } = this.source;
    const view = (matrix: Matrix): Matrix =>
      byDirection(this.pass, (direction) => rowsOf(matrix, firstSlots[direction] * size, count * size));
    return { state: view(this.columns.state), cell: view(this.columns.cell) };
  }
}

interface Layer {
  encoded: Encoded;
  backward(dEncoded: Encoded, dInput: Matrix): void;
}

function runLayer(pass: RecurrentPass, source: Padded, mask: Matrix, input: Matrix): Layer {
  const { kernels, sizes } = pass;
  const { size, steps } = source;
  const split = (matrix: Matrix): Matrix => byDirection(pass, () => matrix);
  const [inputWeight, inputBias] = [ownParameter(pass, 'input'), ownParameter(pass, 'inputBias')];
  const weight = viewOf(ownParameter(pass, 'recurrent'), split);
  const bias = viewOf(ownParameter(pass, 'recurrentBias'), split);
  const gates = ownMatrix(pass, 'gates', steps * size, sizes.gates * sizes.memory);
  const recurrent = ownMatrix(pass, 'recurrent', steps * size, gates.columns);
  const encoded = Encoded.zeros(pass, source, 'encoded');

  const cellStep = (read: number): CellStep => {
    const rowsAt = (matrix: Matrix, direction: number): Matrix =>
      rowsOf(matrix, (direction === 0 ? read : steps - 1 - read) * size, size);
    return {
      previous: encoded.after(read),
      next: encoded.after(read + 1),
      gates: byDirection(pass, (direction) => rowsAt(gates, direction)),
      recurrent: byDirection(pass, (direction) => rowsAt(recurrent, direction)),
      mask: asPlanes(range(sizes.directions).map((direction) => rowsAt(mask, direction))),
      weight,
      bias,
    };
  };

  kernels.run('matmul', { out: gates, a: input, b: inputWeight.value, bias: inputBias.value });
  for (let read = 0; read < steps; read++) cellForward(pass, cellStep(read));

  const backward = (dEncoded: Encoded, dInput: Matrix): void => {
    for (let read = steps - 1; read >= 0; read--) {
      cellBackward(pass, cellStep(read), dEncoded.after(read + 1), dEncoded.after(read));
    }
    addWeightGradient(pass, encoded.previousStates, split(recurrent), weight, bias);
    addWeightGradient(pass, input, gates, inputWeight, inputBias);
    kernels.run('matmul', { out: dInput, a: gates, b: inputWeight.value, transposeB: true });
  };
  return { encoded, backward };
}

/** From embeddings, [positions × sentences, sourceWord], to the buffer of the top layer's `Encoded`. */
export function runEncoder(pass: RecurrentPass, source: Padded, embedded: Matrix): Computed {
  const { kernels, workspace, parameters, shape } = pass;
  const key = parameters['attention.key'];
  const mask = workspace.upload('source mask', source.mask);
  const scopes = range(shape.encoderLayers).map((layer) => scope(pass, layerName('encoder', layer)));
  const layers: Layer[] = [];
  for (const own of scopes)
    layers.push(runLayer(own, source, mask, layers.at(-1)?.encoded.memory ?? embedded));
  const { encoded } = layers.at(-1)!;
  if (key) kernels.run('matmul', { out: encoded.keys, a: encoded.memory, b: key.value });

  const backward = (dBuffer: Matrix): Matrix => {
    let dEncoded = new Encoded(pass, source, dBuffer);
    if (key) {
      addWeightGradient(pass, encoded.memory, dEncoded.keys, key);
      addInputGradient(pass, dEncoded.memory, dEncoded.keys, key);
    }
    for (let layer = layers.length - 1; layer > 0; layer--) {
      const dBelow = Encoded.zeros(scopes[layer - 1], source, 'd encoded');
      layers[layer].backward(dEncoded, dBelow.memory);
      dEncoded = dBelow;
    }
    const dEmbedded = workspace.matrix('d source embedded', embedded.rows, embedded.columns);
    layers[0].backward(dEncoded, dEmbedded);
    return dEmbedded;
  };
  return { output: encoded.buffer, backward };
}

/** Fills `start` with the encoder's last state, projected where their sizes differ. Returns the backward pass. */
export function runBridge(
  pass: RecurrentPass,
  encoded: Encoded,
  start: CellState,
): (dStart: CellState, dEncoded: Encoded) => void {
  const { kernels, workspace, sizes } = pass;
  const { size, steps } = encoded.source;
  const parts = (sizes.cell ? (['state', 'cell'] as const) : (['state'] as const)).map((part) => {
    const weight = pass.parameters[`bridge.${part}`];
    const joined = weight ? workspace.matrix(`last ${part}`, size, sizes.memory) : start[part];
    // A state lies in (−1, 1); an LSTM's cell does not.
    return { part, weight, joined, squashed: weight && part === 'state' };
  });

  for (const { part, weight, joined, squashed } of parts) {
    kernels.run('copy', { out: byDirection(pass, () => joined), x: encoded.after(steps)[part] });
    if (weight) kernels.run('matmul', { out: start[part], a: joined, b: weight.value });
    if (squashed) kernels.run('tanhForward', { x: start[part] });
  }

  return (dStart, dEncoded) => {
    for (const { part, weight, joined, squashed } of parts) {
      const dJoined = weight ? workspace.matrix('d last', size, sizes.memory) : dStart[part];
      if (squashed) kernels.run('tanhBackward', { dY: dStart[part], y: start[part] });
      if (weight) {
        addWeightGradient(pass, joined, dStart[part], weight);
        kernels.run('matmul', { out: dJoined, a: dStart[part], b: weight.value, transposeB: true });
      }
      kernels.run('copy', {
        out: dEncoded.after(steps)[part],
        x: byDirection(pass, () => dJoined),
        accumulate: true,
      });
    }
  };
}
