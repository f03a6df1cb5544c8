/** The statistical systems that come with the app. `scripts/shipped/train-systems.ts` makes them. */
import type { SystemKind } from './system-summary';

export const shippedSystems = { word: 'zh-en-words', hiero: 'zh-en-hiero' } as const satisfies Record<
  SystemKind,
  string
>;
export type ShippedSystem = (typeof shippedSystems)[SystemKind];

/** From the root of the site. The Hiero system is the one that tags the input of `zh-en-rules`, and lives in its file. */
export const systemPaths: Record<ShippedSystem, string> = {
  'zh-en-words': 'models/zh-en-words.safetensors',
  'zh-en-hiero': 'models/zh-en-rules.safetensors',
};

/** The sentences that the Hiero system learned from, and those that it was tuned on. */
export const HIERO_FINGERPRINTS = {
  learned: 'models/zh-en-small.fingerprint',
  tuned: 'models/zh-en-dev.fingerprint',
};

export const isShippedSystem = (name?: string): name is ShippedSystem =>
  Object.hasOwn(systemPaths, name ?? '');
