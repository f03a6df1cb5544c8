/** Gives the links of a file to the pairs that it is about. */
import { linkFileExtent, parseLinkFile, type Base, type LinkFile } from '../../alignment/link-file';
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

export async function readLinkFile(order: LinkOrder): Promise<LinkFile & { isOnePair: boolean }> {
  const { file, scope, base, listing, pairs, inView } = order;
  const { name } = file;
  if (file.size > MAX_MEGABYTES * 1e6)
    throw new InputError(messages.align.files.tooLarge(name, MAX_MEGABYTES));
  const lines = splitLines(decodeText(new Uint8Array(await file.arrayBuffer()), name));
  const listed = listing.pairs.length;
  const extent = linkFileExtent(lines, name);
  const hasEveryLine = [listed, pairs.length, listing.lines?.placeCount].includes(lines.length);
  if (scope === 'pair' || (scope === 'auto' && extent === 1 && !hasEveryLine))
    return { ...parseLinkFile(lines, name, [inView], base), isOnePair: true };

  // An export of this page has the typed pairs after the listed ones, and no line for one that the corpus skipped.
  const reachesTyped = extent > listed && extent <= pairs.length;
  if (reachesTyped || (pairs.length > listed && lines.length === pairs.length)) {
    try {
      return { ...parseLinkFile(lines, name, pairs, base), isOnePair: false };
    } catch {
      // Then it may count the corpus's lines.
    }
  }
  return { ...parseLinkFile(lines, name, listing.pairs, base, listing.lines), isOnePair: false };
}
