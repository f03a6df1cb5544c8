/** Gives the links of a file to the pairs that it is about. */
import { parseLinkFile, surveyLinkFile, type Base, type LinkFile } from '../../alignment/link-file';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import type { Listing } from '../../services/align/corpora';
import { decodeText, splitLines } from '../../text/lines';
import type { GoldPair } from './gold-record';

const MAX_MEGABYTES = 5;

export interface LinkOrder {
  file: File;
  scope: 'auto' | 'corpus' | 'pair';
  base?: Base;
  listing: Pick<Listing, 'pairs' | 'lines'>;
  /** The listed pairs and then the typed ones, as they are exported. */
  pairs: GoldPair[];
  inView: GoldPair;
}

/** The lines of a Pharaoh export. With typed pairs, blank ones at its end tell it from a file that counts the corpus. */
export function exportLength({ listing, pairs }: Pick<LinkOrder, 'listing' | 'pairs'>): number {
  const taken =
    pairs.length > listing.pairs.length ? [listing.lines?.placeCount, listing.lines?.pairCount] : [];
  let length = pairs.length;
  while (taken.includes(length)) length++;
  return length;
}

export async function readLinkFile(order: LinkOrder): Promise<LinkFile & { isOnePair: boolean }> {
  const { file, scope, base, listing, pairs, inView } = order;
  const { name } = file;
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new InputError(messages.align.files.tooLarge(name, MAX_MEGABYTES));
  const lines = splitLines(decodeText(new Uint8Array(await file.arrayBuffer()), name));
  const listed = listing.pairs.length;
  const { format, extent } = surveyLinkFile(lines, name);
  const exported = exportLength(order);
  const hasEveryLine = [listed, exported, listing.lines?.placeCount].includes(lines.length);
  if (scope === 'pair' || (scope === 'auto' && extent === 1 && !hasEveryLine))
    return { ...parseLinkFile(lines, name, [inView], base), isOnePair: true };

  const reachesTyped = extent > listed && extent <= pairs.length;
  if (
    pairs.length > listed &&
    (format === 'pharaoh' ? lines.length === exported : format === 'naacl' && reachesTyped)
  ) {
    const { placeCount = 0, pairCount = 0 } = listing.lines ?? {};
    if (format === 'naacl' && placeCount > pairCount && extent <= placeCount)
      throw new InputError(messages.align.files.ambiguous(name));
    return { ...parseLinkFile(lines, name, pairs, base), isOnePair: false };
  }
  return { ...parseLinkFile(lines, name, listing.pairs, base, listing.lines), isOnePair: false };
}
