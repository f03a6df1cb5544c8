/** What the library keeps for a corpus: typed pairs, drawn links and imported links. Links are Pharaoh lines from 0. */
import { z } from '../../base/zod';
import type { ReferenceLinks } from '../../metrics/aer';
import type { WordedPair } from '../../services/align/corpora';
import { NO_LINKS, parseParameter, readLinks, writeLinks } from './link-text';

const words = z.array(z.string().min(1)).readonly();
const texts = z.object({ source: z.string(), target: z.string() });
const cut = z.object({ sourceWords: words, targetWords: words });
/** By `Slot.key`. */
const linksByPair = z.record(z.string(), z.string());

export const goldRecordSchema = z.object({
  version: z.literal(1),
  /** A generated corpus's name. A stored corpus is the one that the item `needs`. */
  corpus: z.string().optional(),
  /** A pair keeps the words that its first link counted, whichever aligner shows it later. */
  typed: z.array(texts.extend({ cut: cut.optional() })),
  drawn: linksByPair,
  imported: z.object({ name: z.string(), links: linksByPair }).optional(),
});
export type GoldRecord = z.infer<typeof goldRecordSchema>;
export type Texts = z.infer<typeof texts>;

export const EMPTY_RECORD: GoldRecord = { version: 1, typed: [], drawn: {} };

/** A pair that can have gold links. */
export interface Slot extends WordedPair {
  /** Says what the pair is and not where, so links stay with it when the corpus is read with other options. */
  key: string;
}

export interface GoldPair extends Slot {
  reference: ReferenceLinks;
  origin: 'drawn' | 'imported' | 'corpus';
}

export const isSamePair = (one: Texts, other: Texts): boolean =>
  one.source === other.source && one.target === other.target;

const typedKey = ({ source, target }: Texts): string => `typed ${JSON.stringify([source, target])}`;
export const typedSlot = (pair: WordedPair): Slot => ({ ...pair, key: typedKey(pair) });

/** A corpus may have a pair twice, with different links. */
export function listedSlots(pairs: readonly WordedPair[]): Slot[] {
  const seen = new Map<string, number>();
  return pairs.map((pair) => {
    const words = `${pair.sourceWords.join(' ')} ||| ${pair.targetWords.join(' ')}`;
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return { ...pair, key: `${seen.get(words)} ${words}` };
  });
}

export function withGold({ drawn, imported }: GoldRecord, slot: Slot): GoldPair {
  const line = drawn[slot.key] ?? imported?.links[slot.key];
  const reference = line === undefined ? undefined : readLinks(line, slot);
  if (!reference) return { ...slot, reference: slot.reference ?? NO_LINKS, origin: 'corpus' };
  return { ...slot, reference, origin: slot.key in drawn ? 'drawn' : 'imported' };
}

/** Every listed pair, in order, and then the typed pairs that have been given links. */
export function goldPairs(record: GoldRecord, listed: readonly Slot[]): GoldPair[] {
  const typed = record.typed.flatMap(({ cut, ...pair }) => (cut ? [typedSlot({ ...pair, ...cut })] : []));
  return [...listed, ...typed].map((slot) => withGold(record, slot));
}

/** It takes the place of any other translation of its source that has no links. */
export function withTyped(record: GoldRecord, pair: Texts): GoldRecord {
  const known = record.typed.find((other) => isSamePair(other, pair));
  const others = record.typed.filter(
    (other) => other !== known && (other.cut || other.source !== pair.source),
  );
  return { ...record, typed: [...others, known ?? pair] };
}

export function withoutTyped(record: GoldRecord, pair: Texts): GoldRecord {
  const typed = record.typed.filter((other) => !isSamePair(other, pair));
  return { ...record, typed, drawn: omit(record.drawn, { [typedKey(pair)]: '' }) };
}

const omit = (links: GoldRecord['drawn'], keys: GoldRecord['drawn']): GoldRecord['drawn'] =>
  Object.fromEntries(Object.entries(links).filter(([key]) => !(key in keys)));

/** Without `links`, it takes the pair's drawing back. */
export function withDrawn(record: GoldRecord, slot: Slot, links?: ReferenceLinks): GoldRecord {
  const { key, source, target, sourceWords, targetWords } = slot;
  if (!links) return { ...record, drawn: omit(record.drawn, { [key]: '' }) };
  const drawn = { ...record.drawn, [key]: writeLinks(links) };
  if (key !== typedKey(slot)) return { ...record, drawn };
  const at = record.typed.findIndex((other) => isSamePair(other, slot));
  const entry = { source, target, cut: { sourceWords, targetWords } };
  return { ...record, drawn, typed: at < 0 ? [...record.typed, entry] : record.typed.with(at, entry) };
}

/** The file decides for every pair that it covers, so what was drawn on those goes. */
export function withImported(
  record: GoldRecord,
  name: string,
  covered: [Slot, ReferenceLinks][],
): GoldRecord {
  const links = Object.fromEntries(covered.map(([{ key }, reference]) => [key, writeLinks(reference)]));
  return { ...record, drawn: omit(record.drawn, links), imported: { name, links } };
}

/** Takes back the change from `before` to `after`, and keeps whatever has been done since. */
export function undone(now: GoldRecord, before: GoldRecord, after: GoldRecord): GoldRecord {
  const differing = (one: GoldRecord, other: GoldRecord): GoldRecord['drawn'] =>
    Object.fromEntries(Object.entries(one.drawn).filter(([key, line]) => other.drawn[key] !== line));
  const isIn = ({ typed }: GoldRecord, pair: Texts): boolean =>
    typed.some((other) => isSamePair(other, pair));
  return {
    ...now,
    typed: [...now.typed, ...before.typed.filter((pair) => !isIn(after, pair) && !isIn(now, pair))],
    drawn: { ...omit(now.drawn, differing(after, before)), ...differing(before, after) },
    imported: before.imported === after.imported ? now.imported : before.imported,
  };
}

/** The link's `drawn`: for each pair its corpus, its place in the listing or else its text, and its links. */
const addressSchema = z.array(
  z.tuple([z.string(), z.union([z.int().nonnegative(), texts.extend(cut.shape)]), z.string()]),
);

/** Lays the links that an address carries over a record. */
export function withAddress(
  record: GoldRecord,
  parameter: string,
  corpus: string,
  listed: readonly Slot[],
): { record: GoldRecord; carried: number; damaged: boolean } {
  const entries = parseParameter(parameter, addressSchema);
  const laid = { record, carried: 0, damaged: !entries };
  for (const [, which, line] of entries?.filter(([of]) => of === corpus) ?? []) {
    const slot = typeof which === 'number' ? listed[which] : typedSlot(which);
    const links = slot && readLinks(line, slot);
    if (!links) laid.damaged = true;
    else Object.assign(laid, { record: withDrawn(laid.record, slot, links), carried: laid.carried + 1 });
  }
  return laid;
}

/** One pair's links as an address carries them. */
export function toAddress(corpus: string, index: number | undefined, pair: GoldPair): string {
  const { source, target, sourceWords, targetWords, reference } = pair;
  return JSON.stringify([
    [corpus, index ?? { source, target, sourceWords, targetWords }, writeLinks(reference)],
  ]);
}
