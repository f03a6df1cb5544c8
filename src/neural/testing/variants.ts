/** For tests: every architecture. */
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
    tiedOutput: index % 5 < 3,
    embeddingSize: 7,
    hiddenSize: 10,
    sourceVocabulary: 19,
    targetVocabulary: 23,
  }));

export function describeVariant({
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
  ]
    .filter(Boolean)
    .join(' ');
}
