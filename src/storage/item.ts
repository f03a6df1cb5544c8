/** What the browser keeps for a user. An item is a few files, and the settings that go with them. */
import { sum } from '../base/arrays';

export const itemKinds = ['run', 'model', 'system', 'corpus', 'aligner'] as const;
export type ItemKind = (typeof itemKinds)[number];

export interface Item {
  id: string;
  kind: ItemKind;
  name: string;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** Changes whenever the files or details do, so that a tab can tell that another has written. */
  revision: string;
  files: File[];
  /** JSON, which the code for each kind checks as it reads it. */
  details?: unknown;
  /** The id of an item that this one is useless without: a run's corpus. */
  needs?: string;
}

/** Random, so that a link from another browser never names one of our items by chance. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export function sizeOf({ files }: Item): number {
  return sum(files.map(({ size }) => size));
}
