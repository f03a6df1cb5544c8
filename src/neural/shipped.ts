/** The models that come with the app. A main model names a language pair, and has an aligner and examples. */
export const mainNames = ['zh-en', 'fr-en', 'en-zh'] as const;
export type MainName = (typeof mainNames)[number];

/** The main models whose sentences have an aligner's file. That of `en-zh` is `zh-en`'s, turned around. */
export type IntoEnglish = Exclude<MainName, 'en-zh'>;

export const intoEnglish = (main: MainName): IntoEnglish => (main === 'en-zh' ? 'zh-en' : main);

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

/**
 * The files of the sentences that the models learned from. The `released` ones are those of the models of earlier
 * releases, of which users hold copies.
 */
export const fingerprintedNames = [...mainNames, 'zh-en-small', 'zh-en-released', 'fr-en-released'] as const;
export type FingerprintedName = (typeof fingerprintedNames)[number];

/** The first is the default. */
export const shippedNames = [...mainNames, TRANSFORMER, ...siblingNames] as const;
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

/** The Transformer learned from the text of `zh-en`, and all the siblings from one smaller text. */
export function fingerprintOfShipped(name: ShippedName): FingerprintedName {
  if (name === TRANSFORMER) return 'zh-en';
  return fingerprintedNames.find((own) => own === name) ?? 'zh-en-small';
}

export function fingerprintPath(name: FingerprintedName): string {
  return `models/${name}.fingerprint`;
}
