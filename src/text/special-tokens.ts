export const PAD = 0;
export const UNK = 1;
export const START = 2;
export const END = 3;

/** Labels by id. They are never looked up as text, so a typed `<s>` stays ordinary. */
export const SPECIAL_LABELS: readonly string[] = ['<pad>', '<unk>', '<s>', '</s>'];
