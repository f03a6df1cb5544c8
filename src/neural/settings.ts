/** What a user chooses about a model and its training. Free of TensorFlow.js, so any code may import it. */
import { InputError } from '../base/input-error';
import { z } from '../base/zod';
import { messages } from '../messages';
import { tokenizerSettingsSchema } from '../text/tokenizer-data';

export const cellKinds = ['rnn', 'gru', 'lstm'] as const;
export const attentionKinds = ['none', 'dot', 'multiplicative', 'additive'] as const;
/** Attend, then update (Bahdanau); update, then attend (Luong). */
export const wirings = ['attend-first', 'update-first'] as const;
/** Which sides of the model read the tags of hierarchical rules. */
export const ruleSides = ['none', 'single', 'dual'] as const;
export const schedules = ['decay', 'constant'] as const;

/** Training skips longer pairs, and translation refuses longer sources. */
export const MAX_TRAINING_TOKENS = 100;
export const MAX_SOURCE_TOKENS = 200;
export const MAX_PARAMETERS = 30_000_000;
/** The size of a checkpoint of the largest model, with room for its metadata. */
export const MAX_MODEL_BYTES = 13 * MAX_PARAMETERS;
export const MAX_BEAM = 20;

export const architectureSchema = z.object({
  cell: z.enum(cellKinds),
  bidirectional: z.boolean(),
  attention: z.enum(attentionKinds),
  wiring: z.enum(wirings),
  /** Has an effect with the update-first wiring only. */
  inputFeeding: z.boolean(),
  embeddingSize: z.int().min(2).max(512),
  /** Even, so that dot attention can give each encoder direction half. */
  hiddenSize: z.int().min(2).max(512).multipleOf(2),
  tiedOutput: z.boolean(),
  rules: z.enum(ruleSides).default('none'),
});

export const trainingSchema = z.object({
  epochs: z.int().min(1).max(1000),
  /** A batch holds as many pairs as fit in this many padded tokens of its longer side. */
  batchTokens: z.int().min(16).max(4096),
  learningRate: z.number().min(1e-6).max(10),
  /** `decay` warms up, holds the rate, then falls linearly to 0 over the second half. */
  schedule: z.enum(schedules),
  dropout: z.number().min(0).max(0.9),
  /** The share of the words that encoder and decoder read which are hidden behind UNK. */
  wordDropout: z.number().min(0).max(0.5).default(0),
  /** AdamW: each step shrinks the weights by this times the learning rate. */
  weightDecay: z.number().min(0).max(1).default(0),
  labelSmoothing: z.number().min(0).max(0.5),
  clipNorm: z.number().min(0.01).max(1000),
  seed: z.int().min(0).max(0xffffffff),
});

export const settingsSchema = z.object({
  architecture: architectureSchema,
  training: trainingSchema,
  sourceTokenizer: tokenizerSettingsSchema,
  targetTokenizer: tokenizerSettingsSchema,
});

export type Architecture = z.infer<typeof architectureSchema>;
export type TrainingSettings = z.infer<typeof trainingSchema>;
export type Settings = z.infer<typeof settingsSchema>;

/** All that fixes the shapes of a network's parameters. */
export interface NetworkShape extends Architecture {
  sourceVocabulary: number;
  targetVocabulary: number;
}

/** Whether the encoder reads rule tags. */
export function isFused({ rules }: Architecture): boolean {
  return rules === 'single' || rules === 'dual';
}

/** The second loss looks at the source word attended most. */
export function checkFusion({ rules, attention }: Architecture): void {
  if (rules === 'dual' && attention === 'none') throw new InputError(messages.neural.dualNeedsAttention);
}
