/** What the lecturer bundled with the site, in the form of the library's items. */
import { ITEMS_ELEMENT, type BundledItem, type ModelFacts } from '../storage/bundle';
import type { Item, ItemKind } from '../storage/item';

/** An item of the library, or a bundled one, whose files are addresses. */
export type Listed = Omit<Item, 'files'> & { files: (File | string)[] };

// Tests and the build's scripts have no page.
const json = globalThis.document?.getElementById?.(ITEMS_ELEMENT)?.textContent;
export const bundledItems: BundledItem[] = JSON.parse(json ?? '[]');

const listed: Listed[] = bundledItems.map((item) => ({
  ...item,
  ...{ savedAt: 0, revision: item.id },
  files: item.files.map(({ address }) => new URL(address, document.baseURI).href),
}));

export const findBundled = (id: string | undefined): Listed | undefined =>
  listed.find((item) => item.id === id);

export const isBundled = (id: string | undefined): boolean => findBundled(id) !== undefined;

/** Undefined unless the model is bundled. */
export const factsOf = ({ id }: { id: string }): ModelFacts | undefined =>
  findBundled(id)?.details as ModelFacts | undefined;

/** The bundled items of a kind, and then the user's others. The library's copy of a bundled one spares its download. */
export function withBundled(kind: ItemKind, items: Item[]): Listed[] {
  const own = items.filter((item) => item.kind === kind);
  const bundled = listed.filter((item) => item.kind === kind);
  return [
    ...bundled.map((item) => own.find(({ id }) => id === item.id) ?? item),
    ...own.filter(({ id }) => !isBundled(id)),
  ];
}
