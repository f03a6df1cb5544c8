/** A model as plain data: all that its file holds. Free of TensorFlow.js. */
import { z } from '../base/zod';
import { SPECIAL_LABELS } from '../text/special-tokens';
import { tokenizerDataSchema } from '../text/tokenizer-data';
import { backendNames } from './backends';
import { settingsSchema, type NetworkShape } from './settings';

const count = z.int().nonnegative();

/** Losses are mean J_t in nats, without label smoothing. Held-out sentences are decoded greedily. */
const validationSchema = z.object({
  step: count,
  /** On the training batches since the last validation. There are none at step 0. */
  trainingLoss: z.number().optional(),
  loss: z.number(),
  bleu: z.number(),
  correct: count,
  sentences: count,
});
export type Validation = z.infer<typeof validationSchema>;

const recordSchema = z.object({
  corpus: z.object({
    name: z.string(),
    generated: z.boolean(),
    /** Which of the app's generated corpora it is. */
    generator: z.string().optional(),
    credit: z.string().optional(),
    pairs: count,
    /** Pairs left out for their length. */
    skipped: count,
    /** Of the training text, so that a run resumes only on the same data. */
    checksum: count,
  }),
  /** A pair to open the model on: the probe that its user watched. */
  example: z.object({ source: z.string(), target: z.string() }).optional(),
  backend: z.enum(backendNames),
  steps: count,
  stepsPerEpoch: count,
  seconds: z.number(),
  validations: z.array(validationSchema),
});
export type TrainingRecord = z.infer<typeof recordSchema>;

export const descriptionSchema = z.object({
  settings: settingsSchema,
  sourceTokenizer: tokenizerDataSchema,
  targetTokenizer: tokenizerDataSchema,
  record: recordSchema,
});
export type ModelDescription = z.infer<typeof descriptionSchema>;

export interface ModelData extends ModelDescription {
  weights: Float32Array;
  /** Adam's state, laid out like the weights. Only a checkpoint has it. */
  moments?: { first: Float32Array; second: Float32Array };
}

export function shapeOf({
  settings,
  sourceTokenizer,
  targetTokenizer,
}: Omit<ModelDescription, 'record'>): NetworkShape {
  return {
    ...settings.architecture,
    sourceVocabulary: SPECIAL_LABELS.length + sourceTokenizer.pieces.length,
    targetVocabulary: SPECIAL_LABELS.length + targetTokenizer.pieces.length,
  };
}
