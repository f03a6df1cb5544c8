/** What a user chooses about a model and its training. Free of TensorFlow.js, so any code may import it. */
import { InputError } from '../base/input-error';
import { z } from '../base/zod';
import { activations } from '../kernels/signatures';
import { messages } from '../messages';
import { tokenizerSettingsSchema } from '../text/tokenizer-data';

export const families = ['recurrent', 'transformer'] as const;
export const cellKinds = ['rnn', 'gru', 'lstm'] as const;
export const attentionKinds = ['none', 'dot', 'multiplicative', 'additive'] as const;
/** Attend, then update (Bahdanau); update, then attend (Luong). */
export const wirings = ['attend-first', 'update-first'] as const;
/** Which sides of the model read the tags of hierarchical rules. */
export const ruleSides = ['none', 'single', 'dual'] as const;
/** Whether a Transformer's norms stand before each part, or after its residual sum. */
export const normPlaces = ['pre', 'post'] as const;
export const positionKinds = ['sinusoidal', 'learned', 'rotary', 'none'] as const;
export const optimizers = ['adam', 'muon'] as const;
export const schedules = ['decay', 'constant'] as const;

/** Training skips longer pairs, and translation refuses longer sources. */
export const MAX_TRAINING_TOKENS = 100;
export const MAX_SOURCE_TOKENS = 200;
export const MAX_PARAMETERS = 30_000_000;
/** The size of a checkpoint of the largest model, with room for its metadata. */
export const MAX_MODEL_BYTES = 13 * MAX_PARAMETERS;
export const MAX_BEAM = 20;
export const MAX_LAYERS = { recurrent: 4, transformer: 6 };

const sharedSettings = (family: Family) => ({
  encoderLayers: z.int().min(1).max(MAX_LAYERS[family]).default(1),
  decoderLayers: z.int().min(1).max(MAX_LAYERS[family]).default(1),
  /** In a Transformer, also the size of every state. */
  embeddingSize: z.int().min(2).max(512),
  tiedOutput: z.boolean(),
  rules: z.enum(ruleSides).default('none'),
});

export const recurrentSchema = z.object({
  family: z.literal('recurrent'),
  cell: z.enum(cellKinds),
  bidirectional: z.boolean(),
  attention: z.enum(attentionKinds),
  wiring: z.enum(wirings),
  /** Has an effect with the update-first wiring only. */
  inputFeeding: z.boolean(),
  /** Even, so that dot attention can give each encoder direction half. */
  hiddenSize: z.int().min(2).max(512).multipleOf(2),
  ...sharedSettings('recurrent'),
});

export const transformerSchema = z.object({
  family: z.literal('transformer'),
  heads: z.int().min(1).max(16),
  feedForwardSize: z.int().min(2).max(2048),
  norm: z.enum(normPlaces),
  positions: z.enum(positionKinds),
  ...sharedSettings('transformer'),
});

const publishedSize = z.int().min(4).max(8192).multipleOf(4);

/** A Transformer that others trained. Its sizes are multiples of four, as four weights share a float's place. */
export const publishedSchema = transformerSchema.extend({
  encoderLayers: z.int().min(1).max(24),
  decoderLayers: z.int().min(1).max(24),
  heads: z.int().min(1).max(32),
  embeddingSize: publishedSize,
  feedForwardSize: publishedSize,
  /** `relative` adds a learned number to each score of self-attention, by the distance from query to key. */
  positions: z.enum(['sinusoidal', 'relative']),
  variant: z.object({
    headSize: publishedSize,
    /** Whether scores are divided by √d_k, and embeddings multiplied by √d. */
    scalesScores: z.boolean(),
    scalesEmbeddings: z.boolean(),
    /** Whether the norm only divides by the root mean square, and no layer has a bias. */
    rms: z.boolean(),
    epsilon: z.number().positive(),
    activation: z.enum(activations),
    /** Whether the feed-forward layer multiplies its activations by a second projection. */
    gated: z.boolean(),
    /** Whether the encoder reads the decoder's table of embeddings. */
    sharedEmbeddings: z.boolean(),
    /** With relative positions: the distance beyond which all are alike. */
    farthest: z.int().min(0).max(1024),
  }),
});

/** Files before version 3 name no family. */
export const architectureSchema = z.preprocess(
  (stored) => ({ family: 'recurrent', ...(stored as object) }),
  z.discriminatedUnion('family', [recurrentSchema, transformerSchema]),
);

export const trainingSchema = z.object({
  epochs: z.int().min(1).max(1000),
  /** A batch holds as many pairs as fit in this many padded tokens of its longer side. */
  batchTokens: z.int().min(16).max(4096),
  learningRate: z.number().min(1e-6).max(10),
  optimizer: z.enum(optimizers).default('adam'),
  /** `decay` warms up, holds the rate, then falls linearly to 0 over the second half. */
  schedule: z.enum(schedules),
  dropout: z.number().min(0).max(0.9),
  /** The share of the words that encoder and decoder read which are hidden behind UNK. */
  wordDropout: z.number().min(0).max(0.5).default(0),
  /** AdamW: each step shrinks the weights by this times the learning rate. */
  weightDecay: z.number().min(0).max(1).default(0),
  /** A step scores the batch's words and about this many others, or with 0 every word. */
  sampledWords: z.int().min(0).max(10_000).default(0),
  /** With dual-side fusion, holds r_x and r_y to length 1. Our addition to the paper's method. */
  unitTags: z.boolean().default(false),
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

export type Family = (typeof families)[number];
export type Recurrent = z.infer<typeof recurrentSchema>;
export type Published = z.infer<typeof publishedSchema>;
export type OwnTransformer = z.infer<typeof transformerSchema> & { variant?: undefined };
export type Transformer = OwnTransformer | Published;
export type Architecture = Recurrent | Transformer;
export type TrainingSettings = z.infer<typeof trainingSchema>;
export type Settings<Of extends Architecture = Recurrent | OwnTransformer> = z.infer<
  typeof settingsSchema
> & {
  architecture: Of;
};

/** All that fixes the shapes of a network's parameters. */
export type NetworkShape<Of extends Architecture = Architecture> = Of & {
  sourceVocabulary: number;
  targetVocabulary: number;
};

export function hasAttention(architecture: Architecture): boolean {
  return architecture.family === 'transformer' || architecture.attention !== 'none';
}

export function headSizeOf({ variant, embeddingSize, heads }: Transformer): number {
  return variant?.headSize ?? embeddingSize / heads;
}

/** Whether the encoder reads rule tags. */
export function isFused({ rules }: Architecture): boolean {
  return rules === 'single' || rules === 'dual';
}

/** Why settings that are each allowed cannot go together, if they cannot. */
function conflictOf(architecture: Architecture): string | undefined {
  const text = messages.neural;
  // The second loss looks at the source word attended most.
  if (architecture.rules === 'dual' && !hasAttention(architecture)) return text.dualNeedsAttention;
  if (architecture.family === 'recurrent') return undefined;
  const { embeddingSize: size, heads, positions } = architecture;
  if (isFused(architecture)) return text.transformerTakesNoRules;
  if (size % heads !== 0) return text.headsMustDivide(heads, size);
  if (positions === 'rotary' && (size / heads) % 2 !== 0) return text.rotaryNeedsPairs(size / heads);
  return undefined;
}

export function checkArchitecture(architecture: Architecture): void {
  const conflict = conflictOf(architecture);
  if (conflict) throw new InputError(conflict);
}
