/** For tests: every architecture without fusion, and some with. */
import { attentionKinds, cellKinds, type NetworkShape } from '../settings';

const decoders = [
  { wiring: 'attend-first', inputFeeding: false },
  { wiring: 'update-first', inputFeeding: false },
  { wiring: 'update-first', inputFeeding: true },
] as const;

/** No size is a multiple of a vector or a tile. Tying alternates, as it touches only the output layer. */
export const variants: NetworkShape[] = cellKinds
  .flatMap((cell) =>
    attentionKinds.flatMap((attention) =>
      decoders.flatMap((decoder) =>
        [false, true].map((bidirectional) => ({ cell, attention, bidirectional, ...decoder })),
      ),
    ),
  )
  .map((choices, index) => ({
    ...choices,
    rules: 'none',
    tiedOutput: index % 5 < 3,
    embeddingSize: 7,
    hiddenSize: 10,
    sourceVocabulary: 19,
    targetVocabulary: 23,
  }));

/** Fusion touches only the words that are read, so each side meets each wiring, cell and attention, not all their products. */
export const fusedVariants: NetworkShape[] = (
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

export function describeVariant({
  rules,
  cell,
  bidirectional,
  attention,
  wiring,
  inputFeeding,
  tiedOutput,
}: NetworkShape): string {
  return [
    cell,
    bidirectional && 'bidirectional',
    attention,
    wiring,
    inputFeeding && 'fed',
    tiedOutput && 'tied',
    rules !== 'none' && `${rules}-side`,
  ]
    .filter(Boolean)
    .join(' ');
}
