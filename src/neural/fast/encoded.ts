/**
 * The layout of the encoder's output, and of its gradient. Source position j fills slot j + 1, one row a
 * sentence; the first and last slots are the zero states from which the two directions start.
 */
import { range } from '../../base/arrays';
import { columnsOf, layered, rowsOf, type Matrix } from '../../kernels/matrix';
import type { Padded } from '../batch';
import type { CellState } from './cell';
import { bands, type Pass } from './pass';

function widths({ sizes, parameters }: Pass): Record<'state' | 'cell' | 'key', number> {
  return {
    state: sizes.memory,
    cell: sizes.cell && sizes.memory,
    key: parameters['attention.key'] ? sizes.hidden : 0,
  };
}

/** Direction d's share of the columns, from the rows that `rowsFor` picks, as layer d. */
export function byDirection({ sizes }: Pass, rowsFor: (direction: number) => Matrix): Matrix {
  return layered(
    range(sizes.directions).map((direction) => {
      const both = rowsFor(direction);
      const width = both.columns / sizes.directions;
      return columnsOf(both, direction * width, width);
    }),
  );
}

export class Encoded {
  /** h_j, [positions × sentences, memory]. */
  readonly memory: Matrix;
  /** What a query is scored against: W h_j, or h_j itself for dot attention. */
  readonly keys: Matrix;
  private readonly columns: CellState;

  constructor(
    private readonly pass: Pass,
    readonly source: Padded,
    readonly buffer: Matrix,
  ) {
    const { state, cell, key } = bands(buffer, widths(pass));
    this.columns = { state, cell };
    this.memory = rowsOf(state, source.size, source.steps * source.size);
    this.keys = key.columns ? rowsOf(key, source.size, source.steps * source.size) : this.memory;
  }

  static zeros(pass: Pass, source: Padded, name: string): Encoded {
    const { state, cell, key } = widths(pass);
    return new Encoded(
      pass,
      source,
      pass.workspace.zeros(name, (source.steps + 2) * source.size, state + cell + key),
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
