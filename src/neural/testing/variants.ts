/** For tests: every recurrent architecture of one layer without fusion, and samples of the rest. */
import {
  attentionKinds,
  cellKinds,
  normPlaces,
  positionKinds,
  type NetworkShape,
  type Recurrent,
  type Transformer,
} from '../settings';

const decoders = [
  { wiring: 'attend-first', inputFeeding: false },
  { wiring: 'update-first', inputFeeding: false },
  { wiring: 'update-first', inputFeeding: true },
] as const;

/** No size is a multiple of a vector or a tile. Tying alternates, as it touches only the output layer. */
export const variants: NetworkShape<Recurrent>[] = cellKinds
  .flatMap((cell) =>
    attentionKinds.flatMap((attention) =>
      decoders.flatMap((decoder) =>
        [false, true].map((bidirectional) => ({ cell, attention, bidirectional, ...decoder })),
      ),
    ),
  )
  .map((choices, index) => ({
    ...choices,
    family: 'recurrent',
    encoderLayers: 1,
    decoderLayers: 1,
    rules: 'none',
    tiedOutput: index % 5 < 3,
    embeddingSize: 7,
    hiddenSize: 10,
    sourceVocabulary: 19,
    targetVocabulary: 23,
  }));

/** Fusion touches only the words that are read, so each side meets each wiring, cell and attention, not all their products. */
export const fusedVariants: NetworkShape<Recurrent>[] = (
  [
    ['single', 'gru', 'additive', 0],
    ['single', 'lstm', 'none', 1],
    ['single', 'rnn', 'dot', 2],
    ['dual', 'gru', 'additive', 0],
    ['dual', 'lstm', 'multiplicative', 1],
    ['dual', 'rnn', 'dot', 2],
  ] as const
).map(([rules, cell, attention, decoder], index) => ({
  ...variants[index],
  ...{ rules, cell, attention, ...decoders[decoder] },
  // Tags of size 1, 3 and 14. Five of the last are wider than a workgroup.
  embeddingSize: [7, 27, 137, 137, 7, 27][index],
}));

/** A stride that shares no factor with the choices meets each cell, attention and decoder, and each depth on each side. */
export const stackedVariants: NetworkShape<Recurrent>[] = [
  ...variants.filter((_, index) => index % 7 === 5),
  fusedVariants[4],
].map((shape, index) => ({
  ...shape,
  encoderLayers: 1 + ((index + 1) % 4),
  decoderLayers: 1 + (Math.floor(index / 2 + 1) % 4),
}));

/** Every norm with every kind of position. Only rotary ones need a head of even size. */
export const transformerVariants: NetworkShape<Transformer>[] = normPlaces
  .flatMap((norm) => positionKinds.map((positions) => ({ norm, positions })))
  .map((choices, index) => ({
    ...choices,
    family: 'transformer',
    encoderLayers: 1 + ((index + 1) % 3),
    decoderLayers: 1 + (Math.floor(index / 2 + 1) % 3),
    heads: 1 + ((index + 2) % 3),
    embeddingSize: (1 + ((index + 2) % 3)) * (choices.positions === 'rotary' ? 6 : 5),
    feedForwardSize: 11,
    tiedOutput: index % 3 !== 1,
    rules: 'none',
    sourceVocabulary: 19,
    targetVocabulary: 23,
  }));

export function describeVariant(shape: NetworkShape): string {
  const { encoderLayers, decoderLayers, tiedOutput, rules } = shape;
  const own =
    shape.family === 'transformer'
      ? ['transformer', `${shape.heads} heads`, `${shape.norm}-norm`, shape.positions]
      : [
          shape.cell,
          shape.bidirectional && 'bidirectional',
          shape.attention,
          shape.wiring,
          shape.inputFeeding && 'fed',
        ];
  return [
    ...own,
    encoderLayers + decoderLayers > 2 && `${encoderLayers} + ${decoderLayers} layers`,
    tiedOutput && 'tied',
    rules !== 'none' && `${rules}-side`,
  ]
    .filter(Boolean)
    .join(' ');
}
