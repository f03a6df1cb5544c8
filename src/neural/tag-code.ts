/**
 * How a network is told a source token's rule tags: one number, whose base-4 digits are its tags in the five
 * sequences of the window, the first one lowest. The digit 0 is a masked sequence, so padding needs no code.
 */
export const TAG_SEQUENCES = 5;
/** The rows of the table of tag embeddings, and so the digits 1 to 3. */
export const embeddedTags = ['X', 'T', 'O'] as const;
const BASE = embeddedTags.length + 1;
export const TAG_CODES = BASE ** TAG_SEQUENCES;

/** From a token's tags in the sequences that are not masked, which come first. */
export function tagCode(tags: readonly (typeof embeddedTags)[number][]): number {
  return tags.reduceRight((code, tag) => BASE * code + 1 + embeddedTags.indexOf(tag), 0);
}

export function tagDigits(code: number): number[] {
  return Array.from({ length: TAG_SEQUENCES }, (_, sequence) => Math.floor(code / BASE ** sequence) % BASE);
}

/** [tokens × sequences, tags]: each tag one-hot, and zeros for a masked sequence. */
export function oneHotTags(codes: Float32Array): Float32Array {
  const oneHot = new Float32Array(codes.length * TAG_SEQUENCES * embeddedTags.length);
  codes.forEach((code, token) =>
    tagDigits(code).forEach((digit, sequence) => {
      if (digit) oneHot[(token * TAG_SEQUENCES + sequence) * embeddedTags.length + digit - 1] = 1;
    }),
  );
  return oneHot;
}
