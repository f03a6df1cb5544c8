/** What every reader of attention gives: tokens and numbers as the file has them, not yet checked against each other. */
import { product } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import type { HeadKind } from '../neural/transformer/heads';

export const LIMITS = { bytes: 100e6, weights: 10e6, sentences: 5000, tokens: 512, heads: 2048 };

export interface Tensor {
  shape: number[];
  /** The last index runs fastest. */
  values: Float32Array;
}

export interface RawSentence {
  source?: string[];
  target?: string[];
  /** `any` is an array whose kind the file does not name. */
  weights: Partial<Record<HeadKind | 'any', Tensor>>;
  note?: string;
  /** Which line of the typed tokens is its own, where several translations share a source. */
  line?: number;
}

export interface RawFile {
  name?: string;
  /** These programs count an END on both sides, and print none. */
  decoder?: 'marian' | 'fairseq';
  sentences: RawSentence[];
}

/** A fault, and where it is: file, sentence, head. */
class Located extends InputError {
  constructor(
    readonly places: string[],
    readonly fault: string,
  ) {
    super(messages.outside.faults.at(places, fault));
  }
}

/** Adds a place to the message of any fault that `read` finds. */
export function within<Value>(place: string | undefined, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (place === undefined || !(error instanceof InputError)) throw error;
    if (error instanceof Located) throw new Located([place, ...error.places], error.fault);
    throw new Located([place], error.message);
  }
}

/** Names the sentence of a fault, if there are several. */
export function eachSentence<Item, Value>(items: Item[], read: (item: Item, at: number) => Value): Value[] {
  const text = messages.outside.faults;
  if (items.length === 0) throw new InputError(text.noSentences);
  if (items.length > LIMITS.sentences)
    throw new InputError(text.tooManySentences(items.length, LIMITS.sentences));
  return items.map((item, at) =>
    within(items.length > 1 ? text.sentence(at + 1) : undefined, () => read(item, at)),
  );
}

export function refuseIfMany(weights: number): void {
  if (weights > LIMITS.weights) throw new InputError(messages.outside.faults.tooManyWeights(LIMITS.weights));
}

const MOST_AXES = 8;

/** From lists within lists, which must be as regular as a tensor. */
export function tensorOf(nested: unknown): Tensor {
  const text = messages.outside.faults;
  const shape: number[] = [];
  for (let part = nested; Array.isArray(part) && shape.length < MOST_AXES; part = part[0])
    shape.push(part.length);
  refuseIfMany(product(shape));
  const values = new Float32Array(product(shape));
  const path: number[] = [];
  const here = (): string => `weights${path.map((index) => `[${index}]`).join('')}`;
  let filled = 0;
  const visit = (part: unknown): void => {
    const length = shape[path.length];
    if (length === undefined) {
      if (typeof part !== 'number') throw new InputError(text.notNumber(here()));
      values[filled++] = part;
      return;
    }
    if (!Array.isArray(part) || part.length !== length)
      throw new InputError(text.ragged(here(), Array.isArray(part) ? part.length : 0, length));
    part.forEach((each, index) => {
      path.push(index);
      visit(each);
      path.pop();
    });
  };
  visit(nested);
  return { shape, values };
}
