/** What a lecturer bundles with the site. Its list is in the page, so a site with none fetches nothing to find out. */
import type { Card } from '../neural/published/model';
import type { Item } from './item';

export const ITEMS_FOLDER = 'bundled/';
/** The id of the page's element that holds the list, as JSON. */
export const ITEMS_ELEMENT = 'bundled-items';

export const bundledKinds = ['model', 'system', 'aligner', 'lecture', 'corpus'] as const;

/** It has the id that it has in the lecturer's library, which is how their links name it. */
export interface BundledItem extends Pick<Item, 'id' | 'name' | 'details'> {
  kind: (typeof bundledKinds)[number];
  /** An address is relative to the site. A lecture's one file is a lecture file. */
  files: { name: string; address: string }[];
}

/** A bundled model's `details`: what menus ask of every model, so that none is fetched to find out. */
export interface ModelFacts {
  fused: boolean;
  attends: boolean;
  /** Without its survey of heads. */
  card?: Card;
  /** The id of the bundled aligner that fits it. */
  aligner?: string;
}
