/** What this page keeps in its address. One pair's links stand there as a Pharaoh line that counts from 0. */
import type { z } from '../../base/zod';
import type { SentencePair } from '../../alignment/bitext';
import { formatPharaoh, parseLinkFile } from '../../alignment/link-file';
import { InputError } from '../../base/input-error';
import type { Link } from '../../corpus/corpus';
import { linkKey, type ReferenceLinks } from '../../metrics/aer';

export const NO_LINKS: ReferenceLinks = { sure: [], possible: [] };

export const writeLinks = (links: ReferenceLinks): string => formatPharaoh([links]).trim();

/** Undefined if the line is damaged, or is not of this pair. */
export function readLinks(line: string, pair: SentencePair): ReferenceLinks | undefined {
  if (line === '') return NO_LINKS;
  try {
    return parseLinkFile([line], '', [pair], 0).references[0];
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export const includes = (links: readonly Link[], link: Link): boolean =>
  links.some((other) => linkKey(other) === linkKey(link));

export const without = (links: readonly Link[], link: Link): Link[] =>
  links.filter((other) => linkKey(other) !== linkKey(link));

/** A parameter that holds JSON. Undefined if it is missing or damaged. */
export function parseParameter<Value>(json: string | undefined, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(json ?? ''));
  } catch {
    return undefined;
  }
}
