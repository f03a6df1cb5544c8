/** BLEU and the model cut a sentence differently: 13a keeps “I'm” whole, where the model has `i` and `'m`. */
import { normalize } from '../../text/normalize';
import type { WordSpan } from '../../text/word-spans';

/** A run of a BLEU token's characters, and the model's word that wrote it. */
export interface TokenPart {
  text: string;
  word?: number;
}

/** Decoding changes case, spaces and the width of punctuation. A model of characters writes a space as ␣. */
const spelling = (text: string): string => normalize(text).toLowerCase().replace(/[ ␣]/g, '');

/** Cuts each BLEU token where the model's words meet. */
export function splitByWords(tokens: readonly string[], words: readonly WordSpan[]): TokenPart[][] {
  const characters = tokens.map((token) => [...token]);
  const whole = characters.flat().map(spelling).join('');
  const owners: number[] = [];
  words.forEach(({ text, unknown }, word) => {
    const spelled = spelling(text);
    // The unknown token is not written out.
    const start = unknown ? -1 : whole.indexOf(spelled, owners.length);
    if (start >= 0) for (let index = 0; index < spelled.length; index++) owners[start + index] = word;
  });

  let offset = 0;
  return characters.map((token) => {
    const parts: TokenPart[] = [];
    for (const character of token) {
      const last = parts.at(-1);
      if (last && last.word === owners[offset]) last.text += character;
      else parts.push({ text: character, word: owners[offset] });
      offset += spelling(character).length;
    }
    return parts;
  });
}
