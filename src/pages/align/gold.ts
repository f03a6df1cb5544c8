/** A corpus's typed pairs and gold links. The library owns them, and an address may lay links of its own over them. */
import { useMemo } from 'react';
import { skipReason } from '../../alignment/bitext';
import type { CorpusSource } from '../../corpus/source';
import { english, messages } from '../../messages';
import type { ReferenceLinks } from '../../metrics/aer';
import type { Listing } from '../../services/align/corpora';
import { corpusId } from '../../state/corpus';
import { findItem, putItem, useItems } from '../../state/library';
import { useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { offerUndo } from '../../state/undo';
import type { Item } from '../../storage/item';
import {
  EMPTY_RECORD,
  goldPairs,
  goldRecordSchema,
  listedSlots,
  undone,
  withAddress,
  type GoldPair,
  type GoldRecord,
} from './gold-record';

export interface Gold {
  record: GoldRecord;
  /** Every listed pair, in order, and then the typed pairs that have been given links. */
  pairs: GoldPair[];
  /** How many pairs have links from the address, which are not yet in the library. */
  carried: number;
  problem?: 'damagedLink' | 'unreadable';
  /** Given `undoLabel`, it offers to take the change back. */
  save(record: GoldRecord, undoLabel?: () => string): void;
}

export const hasLinks = ({ sure, possible }: ReferenceLinks): boolean => sure.length + possible.length > 0;

export const isScorable = (pair: GoldPair): boolean => hasLinks(pair.reference) && !skipReason(pair);

const recordOf = (item?: Item): GoldRecord | undefined => goldRecordSchema.safeParse(item?.details).data;
const corpusOf = ({ needs, details }: Item): unknown => needs ?? (details as GoldRecord | undefined)?.corpus;

export function useGold(source: CorpusSource, listing: Listing): Gold {
  const corpus = corpusId(source) ?? '';
  const asked = useLinked(alignLink, 'gold');
  const drawn = useLinked(alignLink, 'drawn') ?? '[]';
  const items = useItems('links').filter((item) => corpusOf(item) === corpus);
  const item: Item | undefined = items.find(({ id }) => id === asked) ?? items[0];
  const stored = useMemo(() => recordOf(item), [item]);
  const listed = useMemo(() => listedSlots(listing.pairs), [listing]);
  const { record, carried, damaged } = useMemo(
    () => withAddress(stored ?? EMPTY_RECORD, drawn, corpus, listed),
    [stored, drawn, corpus, listed],
  );
  const pairs = useMemo(() => goldPairs(record, listed), [record, listed]);

  const save: Gold['save'] = (next, undoLabel) => {
    // An item that cannot be read is never written over.
    const earlier = stored && item;
    const needs = source.kind === 'files' ? corpus : undefined;
    const put = (kept: GoldRecord, id?: string): Item =>
      putItem(
        {
          ...{ kind: 'links', files: [], needs },
          name: findItem(id)?.name ?? english.align.files.itemName(listing.name),
          details: { ...kept, corpus: needs ? undefined : corpus },
          address: alignLink.address({ view: 'attention', corpus }),
        },
        id,
      );
    const { id } = put(next, earlier?.id);
    alignLink.change({ gold: undefined, ...(carried > 0 && { drawn: undefined }) }, 'replace');
    const undo = (before: GoldRecord, after: GoldRecord) => (): void => {
      const now = recordOf(findItem(id));
      if (now) put(undone(now, before, after), id);
    };
    if (carried > 0)
      offerUndo(() => messages.align.against.keptCarried, undo(stored ?? EMPTY_RECORD, record));
    if (undoLabel) offerUndo(undoLabel, undo(record, next));
  };
  return {
    record,
    pairs,
    carried,
    problem: damaged ? 'damagedLink' : item && !stored ? 'unreadable' : undefined,
    save,
  };
}
