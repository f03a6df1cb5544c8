/** The candidates and references, as the link holds them: `c1`, `c2`, `r1`, `r2`, … and `off`. */
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import { tokenize, type Tokenization } from '../../metrics/tokenizers';
import { boundTyped, maxTypedLength } from '../../metrics/typed-limit';
import { useLink, type LinkChanges } from '../../state/link';

export const MAX_CANDIDATES = 2;
export const MAX_REFERENCES = 50;
const MAX_TOKENS = 2000;

export interface Texts {
  candidates: readonly string[];
  references: readonly string[];
  /** The numbers, from 1, of the references that are turned off. */
  off: readonly number[];
}

function numbered(parameters: URLSearchParams, prefix: string, most: number): string[] {
  const texts: string[] = [];
  while (texts.length < most && parameters.has(`${prefix}${texts.length + 1}`))
    texts.push(parameters.get(`${prefix}${texts.length + 1}`)!);
  return texts;
}

/** A list is empty where the link has none. One reference too many is read, so that it can be refused. */
export function useLinkTexts(): Texts {
  const parameters = useLink((link) => link.parameters);
  return {
    candidates: numbered(parameters, 'c', MAX_CANDIDATES),
    references: numbered(parameters, 'r', MAX_REFERENCES + 1),
    off: parameters.get('off')?.split(',').map(Number) ?? [],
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
export function noTexts(): LinkChanges {
  const texts = [...useLink.getState().parameters.keys()].filter((name) => /^[cr]\d+$/.test(name));
  const names = [...texts, 'off', 'example', 'from', 'system', 'for', 'blank', 'ngram'];
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export function textChanges({ candidates, references, off }: Texts): LinkChanges {
  const entries = (prefix: string, texts: readonly string[]): [string, string][] =>
    texts.map((text, index) => [`${prefix}${index + 1}`, boundTyped(text)]);
  return {
    ...noTexts(),
    ...Object.fromEntries([...entries('c', candidates), ...entries('r', references)]),
    off: off.join() || undefined,
  };
}
