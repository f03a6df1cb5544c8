import type { z } from '../../base/zod';
import { presetNames } from '../../neural/presets';
import {
  attentionKinds,
  cellKinds,
  families,
  normPlaces,
  optimizers,
  positionKinds,
  recurrentSchema,
  ruleSides,
  schedules,
  trainingSchema,
  transformerSchema,
  wirings,
} from '../../neural/settings';
import { headKinds } from '../../neural/transformer/heads';
import { tokenizerKinds } from '../../text/tokenizer-data';
import { definePage } from '../link';
import { choice, decimal, flag, integer, optional, text, type Codec } from './codecs';

type NumberCodec = Codec<number | undefined>;

function within(bounded: z.ZodNumber | z.ZodInt): NumberCodec {
  return (bounded.format === 'safeint' ? integer : decimal)(bounded.minValue!, bounded.maxValue!);
}

function even(codec: NumberCodec): NumberCodec {
  return { ...codec, read: (digits) => [codec.read(digits)].find((value) => value! % 2 === 0) };
}

const sizes = { ...recurrentSchema.shape, ...transformerSchema.shape };
const training = trainingSchema.shape;
const vocabulary = integer(10, 50_000);

export const trainingChoices = {
  /** Passes over the data. */
  epochs: within(training.epochs),
  /** Tokens in a batch. */
  batchTokens: within(training.batchTokens),
  /** The peak rate. */
  learningRate: within(training.learningRate),
  /** The update rule. */
  optimizer: optional(choice(optimizers)),
  /** Whether the rate falls to 0 over the run's second half. */
  schedule: optional(choice(schedules)),
  /** The share of units dropped. */
  dropout: within(training.dropout),
  /** The share of tokens read as unknown. */
  wordDropout: within(training.wordDropout.unwrap()),
  /** AdamW's decay. */
  weightDecay: within(training.weightDecay.unwrap()),
  /** The sampled softmax's extra words. */
  sampledWords: within(training.sampledWords.unwrap()),
  /** Holds tag vectors to length 1. */
  unitTags: optional(flag()),
  /** The probability spread over all words. */
  labelSmoothing: within(training.labelSmoothing),
  /** The gradient's greatest norm. */
  clipNorm: within(training.clipNorm),
  /** The random seed. */
  seed: within(training.seed),
};

/** The settings that the user has chosen. One that is absent follows the preset, or the model to start from. */
export const settingChoices = {
  /** The kind of network. */
  family: optional(choice(families)),
  /** The encoder's depth. */
  encoderLayers: within(sizes.encoderLayers.unwrap()),
  /** The decoder's depth. */
  decoderLayers: within(sizes.decoderLayers.unwrap()),
  /** Heads in a layer. */
  heads: within(sizes.heads),
  /** The feed-forward width. */
  feedForwardSize: within(sizes.feedForwardSize),
  /** Where layer norm stands. */
  norm: optional(choice(normPlaces)),
  /** The position encoding. */
  positions: optional(choice(positionKinds)),
  /** The recurrent cell. */
  cell: optional(choice(cellKinds)),
  /** The attention score. */
  attention: optional(choice(attentionKinds)),
  /** Bahdanau's or Luong's order. */
  wiring: optional(choice(wirings)),
  /** Which sides read rule tags. */
  rules: optional(choice(ruleSides)),
  /** Encodes in both directions. */
  bidirectional: optional(flag()),
  /** Feeds the read-out back. */
  inputFeeding: optional(flag()),
  /** Shares output weights with embeddings. */
  tiedOutput: optional(flag()),
  /** An embedding's width. */
  embeddingSize: within(sizes.embeddingSize),
  /** A state's width, which is even. */
  hiddenSize: even(within(sizes.hiddenSize)),
  ...trainingChoices,
  /** The source's tokeniser. */
  sourceTokens: optional(choice(tokenizerKinds)),
  /** The source vocabulary's size. */
  sourceVocabulary: vocabulary,
  /** The target's tokeniser. */
  targetTokens: optional(choice(tokenizerKinds)),
  /** The target vocabulary's size. */
  targetVocabulary: vocabulary,
};

/**
 * @figures `probe`, `beam`, `learning`, `network`, `fusion`
 * @testids `taken-weights`, `weights-note`
 * @hook `[data-caption=beam][data-step]` is the beam's caption.
 */
export const trainLink = definePage(
  '/train',
  {
    /** A stored run, with its own corpus and settings. */
    run: text(),
    /** The model to train further. */
    from: text(),
    /** Supplies the settings that the link omits. */
    preset: optional(choice(presetNames)),
    ...settingChoices,
    /** The Transformer attention in view. */
    kind: choice(headKinds),
    /** The sentence to watch. */
    probe: text(),
    /** The translation of `probe`. */
    probeTarget: text(''),
    /** The replay's step. */
    moment: integer(),
  },
  { run: ['corpus'], probe: ['corpus'], probeTarget: ['probe'], moment: ['run', 'corpus'] },
);
