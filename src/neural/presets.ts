import type { ModelDescription } from './model';
import { trainingSchema, type Architecture, type Settings, type TrainingSettings } from './settings';

const attentionGru = (embeddingSize: number, hiddenSize: number): Architecture => ({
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

const quick: Settings = {
  architecture: attentionGru(48, 48),
  training: {
    epochs: 4,
    batchTokens: 400,
    learningRate: 0.01,
    schedule: 'decay',
    dropout: 0,
    wordDropout: 0,
    weightDecay: 0,
    labelSmoothing: 0,
    clipNorm: 1,
    seed: 1,
  },
  sourceTokenizer: { kind: 'bpe', vocabularySize: 2000 },
  targetTokenizer: { kind: 'bpe', vocabularySize: 2000 },
};

const standard: Settings = {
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
  /** For tens of thousands of real pairs. */
  standard,
  large: {
    ...standard,
    architecture: attentionGru(256, 256),
    training: { ...standard.training, learningRate: 0.002, dropout: 0.3 },
  },
} satisfies Record<string, Settings>;

export type PresetName = keyof typeof presets;
export const presetNames = Object.keys(presets) as PresetName[];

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
