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
  epochs: within(training.epochs),
  batchTokens: within(training.batchTokens),
  learningRate: within(training.learningRate),
  optimizer: optional(choice(optimizers)),
  schedule: optional(choice(schedules)),
  dropout: within(training.dropout),
  wordDropout: within(training.wordDropout.unwrap()),
  weightDecay: within(training.weightDecay.unwrap()),
  sampledWords: within(training.sampledWords.unwrap()),
  unitTags: optional(flag()),
  labelSmoothing: within(training.labelSmoothing),
  clipNorm: within(training.clipNorm),
  seed: within(training.seed),
};

/** The settings that the user has chosen. One that is absent follows the preset, or the model to start from. */
export const settingChoices = {
  family: optional(choice(families)),
  encoderLayers: within(sizes.encoderLayers.unwrap()),
  decoderLayers: within(sizes.decoderLayers.unwrap()),
  heads: within(sizes.heads),
  feedForwardSize: within(sizes.feedForwardSize),
  norm: optional(choice(normPlaces)),
  positions: optional(choice(positionKinds)),
  cell: optional(choice(cellKinds)),
  attention: optional(choice(attentionKinds)),
  wiring: optional(choice(wirings)),
  rules: optional(choice(ruleSides)),
  bidirectional: optional(flag()),
  inputFeeding: optional(flag()),
  tiedOutput: optional(flag()),
  embeddingSize: within(sizes.embeddingSize),
  hiddenSize: even(within(sizes.hiddenSize)),
  ...trainingChoices,
  sourceTokens: optional(choice(tokenizerKinds)),
  sourceVocabulary: vocabulary,
  targetTokens: optional(choice(tokenizerKinds)),
  targetVocabulary: vocabulary,
};

export const trainLink = definePage(
  '/train',
  {
    /** The id of a stored run, whose own corpus and settings then count. */
    run: text(),
    /** The id of the model to start from. */
    from: text(),
    /** By default the one that suits the corpus. */
    preset: optional(choice(presetNames)),
    ...settingChoices,
    /** Which of a Transformer's attention is large. */
    kind: choice(headKinds),
    /** The pair to watch. */
    probe: text(),
    probeTarget: text(''),
    /** The step that the replay stands at. By default the present one. */
    moment: integer(),
  },
  { run: ['corpus'], probe: ['corpus'], probeTarget: ['probe'], moment: ['run', 'corpus'] },
);
