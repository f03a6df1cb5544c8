/** What the browser keeps for a user. An item is a few files, and the settings that go with them. */
import { sum } from '../base/arrays';

export const itemKinds = [
  'run',
  'model',
  'system',
  'corpus',
  'aligner',
  'report',
  'texts',
  'links',
  'lecture',
  'attention',
  'notes',
  'answers',
] as const;
export type ItemKind = (typeof itemKinds)[number];

/** The other kinds may be no more than their details. */
export const hasFiles = (kind: ItemKind): boolean =>
  !['report', 'texts', 'links', 'lecture', 'notes', 'answers'].includes(kind);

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
  /** The view that shows it, where its kind does not say: `#/compare?…`. */
  address?: string;
}

export type Contents = Omit<Item, 'id' | 'savedAt' | 'revision'>;

/** What is remembered of a deleted item, so that no late save brings it back and a link to it can be explained. */
export type Deleted = Pick<Item, 'id' | 'kind' | 'name'>;

/** Random, so that a link from another browser never names one of our items by chance. */
export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

export function sizeOf({ files, details }: Item): number {
  return files.length ? sum(files.map(({ size }) => size)) : new Blob([JSON.stringify(details)]).size;
}

/** A model's, system's or aligner's own file is named so that `itemNameOf` gives its name back. */
export function fileNameOf(name: string, extension: '.safetensors' | '.aligner'): string {
  const escaped = name.replace(/[%<>:"/\\|?*~]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return escaped.endsWith(extension) ? escaped : escaped + extension;
}

export function itemNameOf(fileName: string): string {
  return fileName
    .replace(/(?!^)\.(safetensors|aligner)$/i, '')
    .replace(/%([2-7][0-9a-f])/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}
