/** The models that come with the app. */
export const shippedNames = ['zh-en'] as const;
export type ShippedName = (typeof shippedNames)[number];

export function isShipped(name: string): name is ShippedName {
  return (shippedNames as readonly string[]).includes(name);
}

/** From the root of the site. */
export function shippedPath(name: ShippedName): string {
  return `models/${name}.safetensors`;
}
