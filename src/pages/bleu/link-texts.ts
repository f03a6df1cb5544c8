/** The candidates and references, as the link holds them: `c1`, `c2`, `r1`, `r2`, … and `off`. */
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import { tokenize, type Tokenization } from '../../metrics/tokenizers';
import { boundTyped, maxTypedLength } from '../../metrics/typed-limit';
import { useLinked, type Changes } from '../../state/link';
import { bleuLink, MAX_REFERENCES } from '../../state/links/bleu';

const MAX_TOKENS = 2000;

export interface Texts {
  candidates: readonly string[];
  references: readonly string[];
  /** The numbers, from 1, of the references that are turned off. */
  off: readonly number[];
}

/** A list is empty where the link has none. */
export function useLinkTexts(): Texts {
  return {
    candidates: useLinked(bleuLink, 'c'),
    references: useLinked(bleuLink, 'r'),
    off: useLinked(bleuLink, 'off'),
  };
}

/** Why the texts are too much to draw, if they are. */
export function pastLimit({ candidates, references }: Texts, tokenization: Tokenization): string | undefined {
  const text = messages.bleu.texts;
  const all = [...candidates, ...references];
  if (references.length > MAX_REFERENCES) return text.tooMany(MAX_REFERENCES);
  if (all.some(({ length }) => length > maxTypedLength)) return text.tooLong(maxTypedLength);
  const tokens = sum(all.map((typed) => tokenize(typed, tokenization).length));
  return tokens > MAX_TOKENS ? text.tooMuch(MAX_TOKENS) : undefined;
}

/** Removes the link's texts, and all that says where they came from. */
export const noTexts: Changes<typeof bleuLink> = {
  ...{ c: [], r: [], off: [], blank: false, ngram: undefined },
  ...{ example: undefined, from: undefined, system: undefined, 'typed-for': undefined },
};

export function textChanges({ candidates, references, off }: Texts): Changes<typeof bleuLink> {
  return { ...noTexts, c: candidates.map(boundTyped), r: references.map(boundTyped), off };
}
