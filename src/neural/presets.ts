import type { ModelDescription } from './model';
import {
  trainingSchema,
  type Family,
  type Recurrent,
  type Settings,
  type OwnTransformer,
  type TrainingSettings,
} from './settings';

const attentionGru = (embeddingSize: number, hiddenSize: number): Recurrent => ({
  family: 'recurrent',
  encoderLayers: 1,
  decoderLayers: 1,
  cell: 'gru',
  bidirectional: true,
  attention: 'additive',
  wiring: 'attend-first',
  inputFeeding: false,
  embeddingSize,
  hiddenSize,
  tiedOutput: true,
  rules: 'none',
});

const transformer = (embeddingSize: number): OwnTransformer => ({
  family: 'transformer',
  encoderLayers: 2,
  decoderLayers: 2,
  heads: 4,
  embeddingSize,
  feedForwardSize: 2 * embeddingSize,
  norm: 'pre',
  positions: 'sinusoidal',
  tiedOutput: true,
  rules: 'none',
});

const quick: Settings<Recurrent> = {
  architecture: attentionGru(48, 48),
  training: {
    epochs: 4,
    batchTokens: 400,
    learningRate: 0.01,
    optimizer: 'adam',
    schedule: 'decay',
    dropout: 0,
    wordDropout: 0,
    weightDecay: 0,
    sampledWords: 0,
    unitTags: false,
    labelSmoothing: 0,
    clipNorm: 1,
    seed: 1,
  },
  sourceTokenizer: { kind: 'bpe', vocabularySize: 2000 },
  targetTokenizer: { kind: 'bpe', vocabularySize: 2000 },
};

const classic: Settings<Recurrent> = {
  architecture: attentionGru(128, 128),
  training: {
    ...quick.training,
    epochs: 20,
    batchTokens: 640,
    learningRate: 0.003,
    dropout: 0.2,
    labelSmoothing: 0.1,
  },
  sourceTokenizer: { kind: 'bpe', vocabularySize: 5000 },
  targetTokenizer: { kind: 'bpe', vocabularySize: 4000 },
};

/** As it is for the 27,000 Chinese pairs of Tatoeba. `presetFor` fits it to another corpus. */
const standard: Settings<Recurrent> = {
  ...classic,
  architecture: { ...classic.architecture, wiring: 'update-first' },
  training: {
    ...classic.training,
    epochs: 5,
    batchTokens: 1280,
    optimizer: 'muon',
    learningRate: 0.014,
    dropout: 0.1,
    weightDecay: 0.1,
    sampledWords: 400,
  },
};

export const presets = {
  /** For the generated corpora, in seconds. */
  quick,
  /** The same on single characters, for dates. */
  characters: {
    ...quick,
    training: { ...quick.training, epochs: 2 },
    sourceTokenizer: { kind: 'characters', vocabularySize: 4000 },
    targetTokenizer: { kind: 'characters', vocabularySize: 4000 },
  },
  /** Additive attention solves reversal by looking one place aside; this model draws the diagonal. */
  reversal: {
    ...quick,
    architecture: { ...quick.architecture, attention: 'dot', wiring: 'update-first' },
    training: { ...quick.training, dropout: 0.1 },
  },
  /** For real pairs, in a few minutes. */
  standard,
  /** Bahdanau's wiring with the whole softmax. */
  classic,
  large: {
    ...classic,
    architecture: attentionGru(256, 256),
    training: { ...classic.training, learningRate: 0.002, dropout: 0.3 },
  },
  /** The Transformers for real pairs, and for the generated corpora. */
  transformer: {
    ...classic,
    architecture: transformer(128),
    training: { ...classic.training, epochs: 14, dropout: 0.1, wordDropout: 0.05, weightDecay: 0.1 },
  },
  'quick-transformer': {
    ...quick,
    architecture: transformer(48),
    training: { ...quick.training, learningRate: 0.006 },
  },
} satisfies Record<string, Settings>;

export type PresetName = keyof typeof presets;
export const presetNames = Object.keys(presets) as PresetName[];

const USUAL_PAIRS = 27_000;
const MOST_EPOCHS = 30;

/**
 * A run's length grows with the square root of its corpus, so that it stays a matter of minutes. Many passes over few
 * pairs need more steps and more dropout, and a corpus that is read only once or twice can fill larger vocabularies.
 */
function standardFor(pairs = USUAL_PAIRS): Settings {
  const scaled = Math.round(standard.training.epochs * Math.sqrt(USUAL_PAIRS / pairs));
  const epochs = Math.max(1, Math.min(MOST_EPOCHS, scaled));
  const [isSmall, isLarge] = [epochs > 10, epochs <= 2];
  return {
    ...standard,
    training: {
      ...standard.training,
      epochs,
      ...(isSmall && { batchTokens: 640, dropout: 0.25 }),
      ...(isLarge && { dropout: 0 }),
    },
    ...(isLarge && {
      sourceTokenizer: { kind: 'bpe', vocabularySize: 8000 },
      targetTokenizer: { kind: 'bpe', vocabularySize: 5000 },
    }),
  };
}

/**
 * A preset, or if it is of the other family, that family's for such a corpus with the same tokenisers.
 * `pairs` is the size of the training set, where that is known.
 */
export function presetFor(name: PresetName, family?: Family, pairs?: number): Settings {
  const named: Settings = name === 'standard' ? standardFor(pairs) : presets[name];
  if (!family || named.architecture.family === family) return named;
  const isForReal = ['standard', 'classic', 'large', 'transformer'].includes(name);
  const [forGenerated, forReal] =
    family === 'transformer'
      ? [presets['quick-transformer'], presets.transformer]
      : [quick, standardFor(pairs)];
  const { architecture, training } = isForReal ? forReal : forGenerated;
  return { ...presets[name], architecture, training };
}

const FURTHER = { rateShare: 0.2, epochs: 4 };

/** How to train a model further: briefly and gently, so that it keeps what it knows. The rate falls only the first time. */
export function furtherTraining({
  settings,
  record,
}: Pick<ModelDescription, 'settings' | 'record'>): TrainingSettings {
  const { training } = settings;
  const rate = Number((training.learningRate * (record.origins ? 1 : FURTHER.rateShare)).toPrecision(2));
  return {
    ...training,
    epochs: record.origins ? FURTHER.epochs : Math.min(training.epochs, FURTHER.epochs),
    learningRate: Math.max(rate, trainingSchema.shape.learningRate.minValue!),
    schedule: 'decay',
  };
}
