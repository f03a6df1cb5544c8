/** A word-based system as named tensors and text, for a safetensors file. */
import { SafetensorsError, type Safetensors } from '../../base/safetensors';
import { z } from '../../base/zod';
import { MAX_ORDER, ngramsFromTensors, ngramTensors } from '../language-model/ngram-counts';
import type { Tensors } from '../packed-tensors';
import { languageSchema } from '../parallel-text';
import { LONGEST_INSERTION, NO_WORD } from './dictionary';
import { FEATURES } from './lattice';
import { MAX_REACH, WIDEST_JUMP } from './reordering';
import { LONGEST_CANDIDATE } from './segments';
import type { WordSystemData } from './translator';

const METADATA_KEY = 'word';

const descriptionSchema = z.object({
  source: languageSchema,
  target: languageSchema,
  insertions: z.array(
    z.object({
      words: z.array(z.int().nonnegative()).min(1).max(LONGEST_INSERTION),
      channel: z.number().positive().max(1),
    }),
  ),
  reordering: z.object({
    jumps: z.array(z.number().max(0)).length(2 * WIDEST_JUMP + 1),
    reach: z.int().min(1).max(MAX_REACH),
  }),
  order: z.int().min(1).max(MAX_ORDER),
  weights: z.record(z.enum(FEATURES), z.number()).refine(({ language }) => language >= 0),
  pairs: z.int().positive(),
  tuning: z.array(z.number()),
});

export function wordSystemToTensors({
  dictionary,
  cooccurrence,
  ngrams,
  ...description
}: WordSystemData): Tensors {
  const tensors = ngramTensors(ngrams);
  for (const [table, arrays] of Object.entries({ dictionary, cooccurrence })) {
    for (const [name, values] of Object.entries(arrays)) {
      const dtype = values instanceof Int32Array ? 'I32' : 'F32';
      tensors[`${table}.${name}`] = { dtype, shape: [values.length], values };
    }
  }
  return { tensors, metadata: { [METADATA_KEY]: JSON.stringify(description) } };
}

function check(condition: boolean): asserts condition {
  if (!condition) throw new SafetensorsError('foreign');
}

function parseDescription(json: string): z.infer<typeof descriptionSchema> {
  try {
    return descriptionSchema.parse(JSON.parse(json));
  } catch {
    throw new SafetensorsError('foreign');
  }
}

/** Throws a `SafetensorsError` if anything is missing, or out of its range. Other tensors and keys are ignored. */
export function wordSystemFromTensors({ tensors, metadata }: Safetensors): WordSystemData {
  const description = parseDescription(metadata[METADATA_KEY]);
  const [sources, targets] = [description.source.words.length, description.target.words.length];
  check(description.insertions.every(({ words }) => words.every((id) => id < targets)));

  const integers = (name: string, length: number, least: number, bound = Infinity): Int32Array => {
    const values = tensors.get(name)?.values;
    check(values instanceof Int32Array && values.length === length);
    check(values.every((value) => value >= least && value < bound));
    return values;
  };
  const probabilities = (name: string, length: number, least: number): Float32Array => {
    const values = tensors.get(name)?.values;
    check(values instanceof Float32Array && values.length === length);
    check(values.every((value) => value >= least && value <= 1));
    return values;
  };
  /** No row is empty. */
  const rows = (table: string): [rowStarts: Int32Array, size: number] => {
    const starts = integers(`${table}.rowStarts`, sources + 1, 0);
    check(starts.every((start, row) => (row ? start > starts[row - 1] : start === 0)));
    return [starts, starts[sources]];
  };

  const [candidateStarts, candidates] = rows('dictionary');
  const [meetingStarts, meetings] = rows('cooccurrence');
  return {
    ...description,
    ngrams: ngramsFromTensors(tensors, targets),
    dictionary: {
      rowStarts: candidateStarts,
      words: integers('dictionary.words', candidates * LONGEST_CANDIDATE, NO_WORD, targets),
      direct: probabilities('dictionary.direct', candidates, Number.MIN_VALUE),
      channel: probabilities('dictionary.channel', candidates, Number.MIN_VALUE),
    },
    cooccurrence: {
      rowStarts: meetingStarts,
      targets: integers('cooccurrence.targets', meetings, 0, targets),
      counts: integers('cooccurrence.counts', meetings, 1),
      ibm: probabilities('cooccurrence.ibm', meetings, 0),
    },
  };
}
