/** A model as plain data: all that its file holds. Free of TensorFlow.js. */
import { z } from '../base/zod';
import type { Safetensors } from '../base/safetensors';
import type { SentenceHashes } from '../corpus/fingerprint';
import { SPECIAL_LABELS } from '../text/special-tokens';
import { tokenizerDataSchema } from '../text/tokenizer-data';
import { backendNames } from './backends';
import { settingsSchema, type NetworkShape } from './settings';
import { fingerprintedNames } from './shipped';
import { surveySchema } from './transformer/heads';

const count = z.int().nonnegative();

/** Dual-side fusion's second loss and the lengths of the two vectors that it compares, as means over tokens. */
const tagMeasuresSchema = z.object({
  loss: z.number(),
  sourceNorm: z.number(),
  targetNorm: z.number(),
});
export type TagMeasures = z.infer<typeof tagMeasuresSchema>;

/** Losses are mean J_t in nats, without label smoothing. Held-out sentences are decoded greedily. */
export const validationSchema = z.object({
  step: count,
  /** On the training batches since the last validation. There are none at step 0. */
  trainingLoss: z.number().optional(),
  loss: z.number(),
  bleu: z.number(),
  correct: count,
  sentences: count,
  /** With dual-side fusion: on the held-out pairs, and on the training batches since the last validation. */
  tags: tagMeasuresSchema.optional(),
  trainingTags: tagMeasuresSchema.optional(),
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
    /** For a model trained further: the share of this corpus's running words that its vocabularies can spell. */
    coverage: z.object({ source: z.number(), target: z.number() }).optional(),
  }),
  /** For a model trained further: the model that it started from, then the one that that started from, and so on. */
  origins: z
    .array(z.object({ model: z.string(), corpus: z.string(), credit: z.string().optional(), steps: count }))
    .optional(),
  /** A pair to open the model on: the probe that its user watched. */
  example: z.object({ source: z.string(), target: z.string() }).optional(),
  backend: z.enum(backendNames),
  steps: count,
  stepsPerEpoch: count,
  seconds: z.number(),
  validations: z.array(validationSchema),
  /** What a trained Transformer's heads do. */
  heads: surveySchema.optional(),
});
export type TrainingRecord = z.infer<typeof recordSchema>;

export const descriptionSchema = z.object({
  settings: settingsSchema,
  sourceTokenizer: tokenizerDataSchema,
  targetTokenizer: tokenizerDataSchema,
  record: recordSchema,
});
export type ModelDescription = z.infer<typeof descriptionSchema>;

/** A hierarchical system in its stored form, which only the tagger opens. */
export type StoredGrammar = Safetensors;

export const fingerprintSchema = z.object({
  /** It began as a shipped model, whose sentences are in a file beside that model. */
  shipped: z.enum(fingerprintedNames).optional(),
  /** False if it began as a model whose sentences are unknown. */
  complete: z.boolean(),
});
export type Fingerprint = z.infer<typeof fingerprintSchema> & { hashes: SentenceHashes };

export interface ModelData extends ModelDescription {
  weights: Float32Array;
  /** Of the sentences that it learned from. Files before version 3 have none. */
  fingerprint?: Fingerprint;
  /** What a fused model tags new sentences with. */
  grammar?: StoredGrammar;
  /** A fused model's `LearnedRules.trainingTags`. Only a checkpoint has them. */
  trainingTags?: Uint16Array;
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
