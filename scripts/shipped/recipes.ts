/** How each shipped model is trained. */
import type { PresetName } from '../../src/neural/presets';
import type { ShippedName } from '../../src/neural/shipped';

export interface Stage {
  /**
   * `real` is Tatoeba without some last marks. `augmented` adds what people type, and `back-translated` adds
   * `en-zh`'s Chinese to that.
   */
  text: 'real' | 'augmented' | 'back-translated';
  /** As `attention-lab train --set` takes them. */
  set: string[];
}

/** Each later stage trains the one before it further, on names and numbers that are drawn anew. */
export interface Recipe {
  preset: PresetName;
  stages: Stage[];
}

const group =
  (name: string) =>
  (settings: Record<string, string | number | boolean>): string[] =>
    Object.entries(settings).map(([key, value]) => `${name}.${key}=${value}`);
const [architecture, training] = ['architecture', 'training'].map(group);

const tokenizers = (source: number, target: number, spellsNames = true): string[] => [
  ...group('sourceTokenizer')({ vocabularySize: source, spellsNames }),
  ...group('targetTokenizer')({ vocabularySize: target, spellsNames }),
];

const gru = (size: number): string[] =>
  architecture({ embeddingSize: size, hiddenSize: size, inputFeeding: true });

/** The siblings, and every arm of the experiment on rule tags. */
export const SMALL = [
  ...gru(64),
  ...tokenizers(5000, 4000, false),
  ...training({ epochs: 8, batchTokens: 1280, learningRate: 0.014, dropout: 0.1 }),
];

const sibling = (settings: Record<string, string>): Recipe => ({
  preset: 'standard',
  stages: [{ text: 'real', set: [...SMALL, ...architecture(settings)] }],
});

const large = (epochs: number, learningRate: number, dropout: number): string[] =>
  training({ epochs, learningRate, dropout, batchTokens: 3072, optimizer: 'muon', sampledWords: 400 });

export const recipes: Record<ShippedName, Recipe> = {
  'zh-en': {
    preset: 'standard',
    stages: [
      { text: 'back-translated', set: [...gru(256), ...tokenizers(7000, 6500), ...large(4, 0.006, 0.1)] },
      { text: 'augmented', set: large(2, 0.002, 0.2) },
      { text: 'real', set: large(1, 0.0007, 0.1) },
    ],
  },
  'fr-en': {
    preset: 'standard',
    stages: [{ text: 'augmented', set: [...gru(224), ...tokenizers(9000, 6500), ...large(4, 0.006, 0.1)] }],
  },
  'en-zh': {
    preset: 'standard',
    stages: [{ text: 'augmented', set: [...gru(256), ...tokenizers(6000, 6500), ...large(7, 0.007, 0.2)] }],
  },
  'zh-en-transformer': {
    preset: 'transformer',
    stages: [
      {
        text: 'back-translated',
        set: [
          ...architecture({
            embeddingSize: 192,
            feedForwardSize: 512,
            encoderLayers: 3,
            positions: 'rotary',
          }),
          ...tokenizers(7000, 6500),
          ...large(5, 0.006, 0.1),
          ...training({ wordDropout: 0 }),
        ],
      },
      { text: 'augmented', set: large(3, 0.002, 0.15) },
      { text: 'real', set: large(1, 0.0007, 0.1) },
    ],
  },
  'zh-en-none': sibling({ attention: 'none' }),
  'zh-en-dot': sibling({ attention: 'dot' }),
  'zh-en-multiplicative': sibling({ attention: 'multiplicative' }),
  'zh-en-additive': sibling({}),
  'zh-en-rules': sibling({ rules: 'dual' }),
};
