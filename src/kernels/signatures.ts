/**
 * What each kernel computes, and its arguments in the order that both backends take them.
 * An omitted matrix has no columns and an omitted number is 0, but for `scale`, which is 1. Token ids travel as floats.
 */
import type { Matrix } from './matrix';

export interface Signature {
  readonly writes: readonly string[];
  readonly reads: readonly string[];
  readonly integers: readonly string[];
  readonly floats: readonly string[];
}

function signature<const Parts extends Partial<Signature>>(parts: Parts): Signature & { parts: Parts } {
  return { writes: [], reads: [], integers: [], floats: [], ...parts, parts };
}

/** In the order that `activate` numbers them. */
export const activations = ['relu', 'swish', 'gelu', 'geluTanh'] as const;

/** Multiplies what it keeps by `scale`, where that is given. */
const dropout = { integers: ['seed', 'threshold'], floats: ['scale'] } as const;
const move = { ...dropout, integers: ['accumulate', ...dropout.integers] } as const;

/**
 * One step of a recurrent cell. `gates` comes in as x W + b and leaves activated; `recurrent` is h U + b.
 * A row whose `mask` is 0 is padding and keeps its previous state.
 */
const cellForward = signature({
  writes: ['state', 'cell', 'gates'],
  reads: ['recurrent', 'previous', 'previousCell', 'mask'],
});

/** Overwrites `gates` and `recurrent` with their gradients. Adds to dPrevious all but the path through U. */
const cellBackward = signature({
  writes: ['dPrevious', 'dPreviousCell', 'gates', 'recurrent'],
  reads: ['dState', 'dCell', 'previous', 'previousCell', 'cell', 'mask'],
});

export const signatures = {
  /** out = 0 */
  zero: signature({ writes: ['out'] }),
  /** out (+)= dropout(x) */
  copy: signature({ writes: ['out'], reads: ['x'], ...move }),
  /** out[r] (+)= dropout(table[ids[r]]) */
  gather: signature({ writes: ['out'], reads: ['table', 'ids'], ...move }),
  /** table[ids[r]] += dropout(x[r]), with ids from `chainedIds`. */
  scatter: signature({ writes: ['table'], reads: ['x', 'ids'], ...dropout }),
  /** out (+)= a b + bias */
  matmul: signature({
    writes: ['out'],
    reads: ['a', 'b', 'bias'],
    integers: ['transposeA', 'transposeB', 'accumulate'],
  }),
  /** out (+)= a Wᵀ + bias, where row n of W is scales[0, n] times row n of `bytes`, which has four 8-bit integers in each float's place. */
  matmulBytes: signature({
    writes: ['out'],
    reads: ['a', 'bytes', 'scales', 'bias'],
    integers: ['accumulate'],
  }),
  /** out[r] = scale × row ids[r] of such a W, or without `ids` its row r. */
  gatherBytes: signature({ writes: ['out'], reads: ['table', 'scales', 'ids'], floats: ['scale'] }),
  /** out = a × b, element by element */
  multiply: signature({ writes: ['out'], reads: ['a', 'b'] }),
  /** values = f(values), and `slopes` gets f′ there. */
  activate: signature({ writes: ['values', 'slopes'], integers: ['kind'] }),
  /** out[0] += Σ_r x[r] */
  sumRows: signature({ writes: ['out'], reads: ['x'] }),
  /** x = tanh(x) */
  tanhForward: signature({ writes: ['x'] }),
  /** dY ×= 1 − y² */
  tanhBackward: signature({ writes: ['dY'], reads: ['y'] }),
  /** x = max(x, 0) */
  reluForward: signature({ writes: ['x'] }),
  /** dY = 0 where y is 0 */
  reluBackward: signature({ writes: ['dY'], reads: ['y'] }),
  /**
   * standard = (x − mean) × inverse, where inverse = 1 / √(variance + epsilon); out = standard × gain + bias.
   * With `rms` the mean counts as 0. `out` and `standard` may both be x, which then ends as `out`.
   */
  normForward: signature({
    writes: ['out', 'standard', 'inverse'],
    reads: ['x', 'gain', 'bias'],
    integers: ['rms'],
    floats: ['epsilon'],
  }),
  /** dX (+)= the gradient at x. The rows of `terms` sum to the gradients of [gain, bias]. dX may be dY. */
  normBackward: signature({
    writes: ['dX', 'terms'],
    reads: ['dY', 'standard', 'inverse', 'gain'],
    integers: ['accumulate', 'rms'],
  }),
  /** Turns column c of each half of x[r] by an angle, or back. Row ids[r] of `table` has the sines, then the cosines. */
  rotate: signature({ writes: ['x'], reads: ['table', 'ids'], integers: ['back'] }),

  rnnForward: cellForward,
  rnnBackward: cellBackward,
  gruForward: cellForward,
  gruBackward: cellBackward,
  lstmForward: cellForward,
  lstmBackward: cellBackward,

  /**
   * Scores, softmax and weighted sum. A row of `sources` is (sentence, length); position j of that sentence
   * is row j × sentences + sentence of `keys` and `memory`, or row places[r, j]. The score is
   * v · tanh(key + query), or scale × key · query without v. With `weightsGiven`, `weights` is read instead of written.
   * `distances` adds a number to each score by how far j is from sources[r, 2]: its middle column is for no distance.
   */
  attentionForward: signature({
    writes: ['context', 'weights', 'scores'],
    reads: ['query', 'keys', 'memory', 'v', 'sources', 'places', 'distances'],
    integers: ['sentences', 'weightsGiven'],
    floats: ['scale'],
  }),
  /** Row r reads sentence r. Adds to each gradient; dV gets one row a sentence, and `scores` is scratch. */
  attentionBackward: signature({
    writes: ['dQuery', 'dKeys', 'dMemory', 'dV', 'scores'],
    reads: ['dContext', 'weights', 'query', 'keys', 'memory', 'v', 'sources'],
  }),
  /** The same for scaled dot products at all steps at once: row r reads sentence r mod `sentences`. It overwrites. */
  headsBackward: signature({
    writes: ['dQuery', 'dKeys', 'dMemory', 'scores'],
    reads: ['dContext', 'weights', 'query', 'keys', 'memory', 'sources'],
    integers: ['sentences'],
    floats: ['scale'],
  }),

  /**
   * out[r] = the row of `table` at the first position with the largest of weights[ids[r]]. Row i of `weights`
   * belongs to sentence i mod `sentences`, and `table` is laid out like the keys.
   */
  gatherAttended: signature({ writes: ['out'], reads: ['table', 'weights', 'ids'], integers: ['sentences'] }),
  /** losses[r] = ‖x[r] − y[r]‖²; x and y become the gradients of scale times that. */
  squaredDistance: signature({ writes: ['x', 'y', 'losses'], floats: ['scale'] }),

  /** Each row becomes its log probabilities. */
  logSoftmax: signature({ writes: ['logits'] }),
  /**
   * best[r] = (column, score) for each of the highest scores[r] from column `first` on, best first. The lower column
   * wins a tie. −∞ and NaN are left out, and a place that is left over has the column −1.
   */
  bestWords: signature({ writes: ['best'], reads: ['scores'], integers: ['first'] }),
  /** losses[r] = −log P(targets[r]); logits become scale × (P − the smoothed one-hot target). */
  crossEntropy: signature({
    writes: ['logits', 'losses'],
    reads: ['targets'],
    floats: ['smoothing', 'scale'],
  }),

  /** out[r] = Σ_c x[r, c]² */
  sumSquares: signature({ writes: ['out'], reads: ['x'] }),
  /** With s = √(least + Σ rowSquares): gram /= s, and root = I / √s, or 0 if `squaredNorm` is not finite. */
  startRoot: signature({ writes: ['gram', 'root'], reads: ['rowSquares', 'squaredNorm'], floats: ['least'] }),
  /** AdamW on the gradient clipped to norm `clip`; does nothing unless the norm is finite. */
  adam: signature({
    writes: ['weights', 'first', 'second'],
    reads: ['gradient', 'squaredNorm'],
    floats: ['clip', 'beta1', 'beta2', 'stepSize', 'epsilon', 'decay'],
  }),
};

export type KernelName = keyof typeof signatures;

type Names<Name extends KernelName, Part extends keyof Signature> =
  (typeof signatures)[Name]['parts'] extends Record<Part, readonly (infer Item extends string)[]>
    ? Item
    : never;

export type Arguments<Name extends KernelName> = Partial<
  Record<Names<Name, 'writes'> | Names<Name, 'reads'>, Matrix> &
    Record<Names<Name, 'integers'>, number | boolean> &
    Record<Names<Name, 'floats'>, number>
>;

/** A call's arguments in signature order, with the defaults filled in. */
export function orderArguments(
  name: KernelName,
  named: Record<string, Matrix | number | boolean | undefined>,
): { matrices: (Matrix | undefined)[]; integers: number[]; floats: number[] } {
  const { writes, reads, integers, floats }: Signature = signatures[name];
  const toNumber = (key: string): number => Number(named[key] ?? key === 'scale');
  return {
    matrices: [...writes, ...reads].map((key) => {
      const matrix = named[key] as Matrix | undefined;
      return matrix?.columns ? matrix : undefined;
    }),
    integers: integers.map(toNumber),
    floats: floats.map(toNumber),
  };
}

/**
 * Rows of (id, whether it is the id's first row, the id's next row or 0). A GPU has no float atomics,
 * so `scatter` gives each id to one thread, which follows this chain.
 */
export function chainedIds(ids: ArrayLike<number>): Float32Array {
  const chained = new Float32Array(3 * ids.length);
  const lastRow = new Map<number, number>();
  for (let row = 0; row < ids.length; row++) {
    const previous = lastRow.get(ids[row]);
    chained[3 * row] = ids[row];
    if (previous === undefined) chained[3 * row + 1] = 1;
    else chained[3 * previous + 2] = row;
    lastRow.set(ids[row], row);
  }
  return chained;
}
