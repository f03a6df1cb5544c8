/**
 * The layout of the decoder's output, and of its gradient. Step t fills slot t + 1, one row a hypothesis;
 * slot 0 holds what the decoder starts from. Bands that a layer reads together lie side by side.
 */
import { range, sum } from '../../base/arrays';
import { alignedStride, columnsOf, rowsOf, type Matrix } from '../../kernels/matrix';
import { bands } from '../layers/pass';
import type { CellState, RecurrentPass } from './cell';

function widths({ sizes, shape }: RecurrentPass, sourceSteps: number) {
  const positions = sizes.context && sourceSteps;
  return {
    embedded: sizes.targetWord,
    context: sizes.context,
    state: sizes.hidden,
    cell: sizes.cell,
    lower: sizes.lower,
    /** The update-first wiring computes its read-out vector inside the loop. */
    readout: shape.wiring === 'update-first' ? sizes.embedding : 0,
    /** W₂ s of additive attention. */
    query: shape.attention === 'additive' ? sizes.hidden : 0,
    scores: positions,
    weights: positions,
  };
}

/** `features` is what the read-out layer reads, `carry` what the next step needs, and `layers` runs from the bottom. */
export type Slots = Record<keyof ReturnType<typeof widths> | 'features' | 'carry', Matrix> & {
  layers: CellState[];
};

export class Decoded {
  private readonly cached = new Map<number, Slots>();

  constructor(
    private readonly pass: RecurrentPass,
    private readonly sourceSteps: number,
    readonly size: number,
    readonly buffer: Matrix,
  ) {}

  static zeros(pass: RecurrentPass, name: string, sourceSteps: number, size: number, steps: number): Decoded {
    const columns = alignedStride(sum(Object.values(widths(pass, sourceSteps))));
    return new Decoded(pass, sourceSteps, size, pass.workspace.zeros(name, (steps + 1) * size, columns));
  }

  get steps(): number {
    return this.buffer.rows / this.size - 1;
  }

  /** The results of step t. Step −1 is the start. */
  at(step: number): Slots {
    if (!this.cached.has(step)) this.cached.set(step, this.slots(step + 1, 1));
    return this.cached.get(step)!;
  }

  /** The results of every step, and what each of them started from. */
  get all(): Slots {
    return this.slots(1, this.steps);
  }

  get allPrevious(): Slots {
    return this.slots(0, this.steps);
  }

  private slots(first: number, count: number): Slots {
    const { hidden, cell, lower, features, carry } = this.pass.sizes;
    const named = bands(
      rowsOf(this.buffer, first * this.size, count * this.size),
      widths(this.pass, this.sourceSteps),
    );
    const below = range(lower / (hidden + cell)).map((layer) =>
      bands(columnsOf(named.lower, layer * (hidden + cell), hidden + cell), { state: hidden, cell }),
    );
    return {
      ...named,
      layers: [...below, named],
      features: columnsOf(named.state, hidden - features, features),
      carry: columnsOf(named.state, 0, carry),
    };
  }
}
