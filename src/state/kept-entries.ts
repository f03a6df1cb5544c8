/** What a student writes about many small things. The library holds one item of entries for each subject. */
import { useMemo } from 'react';
import { z } from '../base/zod';
import type { Item, ItemKind } from '../storage/item';
import { putItem, useLibrary } from './library';

const VERSION = 1;

export interface Held<Entry> {
  entry: Entry;
  /** What it is about: a model's id, or a lecture's title. */
  subject: string;
  item: Item;
}

export class KeptEntries<Entry extends { time: number }> {
  private readonly schema: z.ZodType<{ subject: string; entries: Entry[] }>;
  private readonly parsed = new WeakMap<Item, { subject: string; entries: Entry[] } | undefined>();

  constructor(
    private readonly kind: ItemKind,
    entry: z.ZodType<Entry>,
    /** Two entries with one key are about the same thing. */
    private readonly keyOf: (entry: Entry, subject: string) => string,
  ) {
    this.schema = z.object({ version: z.literal(VERSION), subject: z.string(), entries: z.array(entry) });
  }

  /** Undefined for an item that is damaged or from a later release, which is then never written over. */
  open(item: Item | undefined): { subject: string; entries: Entry[] } | undefined {
    if (item?.kind !== this.kind) return undefined;
    if (!this.parsed.has(item)) this.parsed.set(item, this.schema.safeParse(item.details).data);
    return this.parsed.get(item);
  }

  /** By key. An import can bring a second item for a subject, and the later of two entries then counts. */
  read(items = useLibrary.getState().items): Map<string, Held<Entry>> {
    const all = items.flatMap((item) => {
      const { subject = '', entries = [] } = this.open(item) ?? {};
      return entries.map((entry) => ({ entry, subject, item }));
    });
    all.sort((a, b) => a.entry.time - b.entry.time);
    return new Map(all.map((held) => [this.keyOf(held.entry, held.subject), held]));
  }

  /** An entry that was emptied is kept too, so that an older one does not take its place. `name` is for a new item. */
  write(subject: string, name: string, untimed: Omit<Entry, 'time'>): void {
    const key = this.keyOf(untimed as Entry, subject);
    const earlier = this.read().get(key);
    const entry = { ...untimed, time: Math.max(Date.now(), (earlier?.entry.time ?? 0) + 1) } as Entry;
    const item =
      earlier?.item ?? useLibrary.getState().items.find((each) => this.open(each)?.subject === subject);
    const before = this.open(item) ?? { subject, entries: [] };
    const entries = [...before.entries.filter((other) => this.keyOf(other, before.subject) !== key), entry];
    const details = { version: VERSION, subject: before.subject, entries };
    putItem({ kind: this.kind, name: item?.name ?? name, files: [], details }, item?.id);
  }
}

/** A time that a date can hold. */
export const timeSchema = z.int().min(0).max(8e15);

export function useEntries<Entry extends { time: number }>(
  kept: KeptEntries<Entry>,
): Map<string, Held<Entry>> {
  const items = useLibrary((library) => library.items);
  return useMemo(() => kept.read(items), [kept, items]);
}
