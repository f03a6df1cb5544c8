/** What can be read out of a Transformer as it decodes, and changed in it. Free of TensorFlow.js. */
import { range } from '../../base/arrays';
import { splitRows } from '../network';
import type { Transformer } from '../settings';
import { choiceWithin, type Head, type HeadChoice } from './heads';

export interface Changes {
  /** These heads' outputs are zero. */
  off?: readonly Head[];
  /** No score is divided by √d_k. */
  unscaled?: boolean;
  /** The encoder is told nothing of order. */
  unordered?: boolean;
}

export interface Probe extends Changes {
  /** The cross-attention that a step reports as its own. */
  shown?: HeadChoice;
  /**
   * Is offered each result by name, and must call `read` at once if it wants it. Encoding gives one row a source
   * position and sentence, and a step one row an input. Heads lie side by side in a row.
   *
   * - `source.` and `target.`: `words`, and `state` once positions are added.
   * - A part, such as `decoder.0.cross.`: `input`, `branch`, and `state` after the residual sum.
   * - In attention: `queries`, `keys`, `values`, `scores`, `weights` and `context`. In feed-forward: `hidden`.
   * - A layer of the decoder, such as `decoder.0.`: `lens`, the log P of each word if that layer were the last.
   *
   * Cross-attention's keys and values come with the encoding.
   */
  watch?(name: string, read: () => Promise<Float32Array>): void;
}

/** A `watch` that keeps the results whose names match. `take` hands over the latest of each, and forgets them. */
export function recorder(
  wanted = /./,
): Required<Pick<Probe, 'watch'>> & { take(): Promise<Record<string, Float32Array>> } {
  const reads = new Map<string, Promise<Float32Array>>();
  return {
    watch: (name, read) => void (wanted.test(name) && reads.set(name, read())),
    async take() {
      const entries = [...reads].map(async ([name, values]) => [name, await values]);
      reads.clear();
      return Object.fromEntries(await Promise.all(entries));
    },
  };
}

/** From rows of every head's numbers to rows of the chosen head's, or of their mean. */
export function ofShownHeads(
  values: Float32Array,
  rows: number,
  shape: Transformer,
  shown?: HeadChoice,
): Float32Array {
  const { head } = choiceWithin(shape, shown);
  const heads = head === undefined ? range(shape.heads) : [head];
  const parts = splitRows(values, rows * shape.heads);
  const { length } = parts[0];
  const mean = new Float32Array(rows * length);
  for (let row = 0; row < rows; row++) {
    for (const each of heads) {
      const part = parts[row * shape.heads + each];
      for (let at = 0; at < length; at++) mean[row * length + at] += part[at] / heads.length;
    }
  }
  return mean;
}
