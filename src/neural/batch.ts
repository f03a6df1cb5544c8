/** Sentences as ids, and their padded, time-major form: position t of sentence b is row t × size + b. */
import { deriveSeed, Random } from '../base/random';
import { dropoutAt, type Dropout } from '../kernels/dropout';
import { END, PAD, START, UNK } from '../text/special-tokens';

/** Both sides end in END. */
export interface Example {
  source: number[];
  target: number[];
  /** For a fused model, the `tagCode` of each source token. */
  tags?: number[];
}

export interface Padded {
  size: number;
  steps: number;
  lengths: number[];
  ids: Float32Array;
  /** 1 at real tokens, 0 at padding. */
  mask: Float32Array;
  /** The tag code of each row, for the source of a fused model. */
  tags?: Float32Array;
}

export interface Batch {
  source: Padded;
  /** Teacher forcing: START, then the target up to its last token. */
  decoderInput: Padded;
  /** The rows that the loss counts, sentence by sentence, and the right token at each. */
  scoredRows: number[];
  answers: number[];
  /** Only these words are scored, each with its correction added. Its `answers` are places among them. */
  shortlist?: Record<'words' | 'corrections' | 'answers', number[]>;
}

export function pad(sentences: readonly (readonly number[])[], tags?: readonly number[][]): Padded {
  const size = sentences.length;
  const lengths = sentences.map((sentence) => sentence.length);
  const steps = Math.max(...lengths);
  const ids = new Float32Array(steps * size).fill(PAD);
  const mask = new Float32Array(steps * size);
  sentences.forEach((sentence, index) =>
    sentence.forEach((id, time) => {
      ids[time * size + index] = id;
      mask[time * size + index] = 1;
    }),
  );
  return { size, steps, lengths, ids, mask, tags: tags && pad(tags).ids };
}

/** The position of each row. */
export function positionsOf({ ids, size }: Padded): number[] {
  return Array.from(ids, (_, row) => Math.floor(row / size));
}

export function makeBatch(examples: readonly Example[]): Batch {
  return {
    source: pad(
      examples.map(({ source }) => source),
      examples[0].tags && examples.map(({ tags }) => tags!),
    ),
    decoderInput: pad(examples.map(({ target }) => [START, ...target.slice(0, -1)])),
    scoredRows: examples.flatMap(({ target }, index) =>
      target.map((_, time) => time * examples.length + index),
    ),
    answers: examples.flatMap(({ target }) => target),
  };
}

/** Hides a share of the words that the network reads. The answers stay, so it must find them by other means. */
export function dropWords(batch: Batch, share: number, seed: number): Batch {
  if (!share) return batch;
  const random = new Random(seed);
  const hide = (padded: Padded): Padded => ({
    ...padded,
    ids: padded.ids.map((id) => (id > END && random.next() < share ? UNK : id)),
  });
  return { ...batch, source: hide(batch.source), decoderInput: hide(batch.decoderInput) };
}

/** One example whose loss is J_t alone. */
export function singleTokenBatch(example: Example, time: number): Batch {
  const { target } = example;
  return {
    ...makeBatch([{ ...example, target: target.slice(0, time + 1) }]),
    scoredRows: [time],
    answers: [target[time]],
  };
}

export interface Regularisation {
  dropout: number;
  labelSmoothing: number;
  /** Differs at every step. */
  seed: number;
}

export const UNREGULARISED: Regularisation = { dropout: 0, labelSmoothing: 0, seed: 0 };

/** Stored runs depend on these numbers. Any other site is numbered by its name. */
const numberedSites = ['source', 'target', 'features', 'readout', 'source tags', 'target tags'];

export function dropoutFor({ dropout, seed }: Regularisation, site: string): Dropout {
  const number = numberedSites.includes(site)
    ? [numberedSites.indexOf(site)]
    : [...site].map((letter) => letter.charCodeAt(0));
  return dropoutAt(dropout, deriveSeed(seed, ...number));
}
