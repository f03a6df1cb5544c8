/** The models that come with the app. A main model names a language pair, and has an aligner and examples. */
export const mainNames = ['zh-en', 'fr-en'] as const;
export type MainName = (typeof mainNames)[number];

/** Small models that were trained alike, and differ in one thing. */
export const siblingNames = [
  'zh-en-none',
  'zh-en-dot',
  'zh-en-multiplicative',
  'zh-en-additive',
  'zh-en-rules',
] as const;
export type SiblingName = (typeof siblingNames)[number];

export const TRANSFORMER = 'zh-en-transformer';

/** Those with a file of the sentences that they learned from. A sibling's are its main model's. */
export const fingerprintedNames = [...mainNames, TRANSFORMER] as const;
export type FingerprintedName = (typeof fingerprintedNames)[number];

/** The first is the default. */
export const shippedNames = [...fingerprintedNames, ...siblingNames] as const;
export type ShippedName = (typeof shippedNames)[number];

export function isShipped(name: string): name is ShippedName {
  return (shippedNames as readonly string[]).includes(name);
}

/** The main model of a shipped model's languages. */
export function mainOf(name: string): MainName | undefined {
  return isShipped(name) ? mainNames.find((main) => name.startsWith(main)) : undefined;
}

/** From the root of the site. */
export function shippedPath(name: ShippedName): string {
  return `models/${name}.safetensors`;
}

export function fingerprintPath(name: FingerprintedName): string {
  return `models/${name}.fingerprint`;
}
