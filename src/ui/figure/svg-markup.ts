/** Building SVG as elements, never as strings, so that users' text stays text. */
const SVG = 'http://www.w3.org/2000/svg';

/** Control characters and lone surrogates, which a sentence may hold and XML may not. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export type Attributes = Record<string, string | number | undefined>;

export function svgElement(name: string, attributes: Attributes, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      element.setAttribute(key, typeof value === 'number' ? `${+value.toFixed(2)}` : value);
  }
  element.append(...children);
  return element;
}

export function serialize(root: Element): string {
  return new XMLSerializer().serializeToString(root).replace(NOT_XML, '\ufffd');
}

const mixer = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
const plainColors = new Map<string, { color: string; alpha: number }>();

/** Any CSS colour as `#rrggbb` and an opacity, which is all that drawing programs read. */
export function plainColor(css: string): { color: string; alpha: number } {
  if (!plainColors.has(css)) {
    mixer.clearRect(0, 0, 1, 1);
    mixer.fillStyle = css;
    mixer.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = mixer.getImageData(0, 0, 1, 1).data;
    const color = `#${[red, green, blue].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    plainColors.set(css, { color, alpha: alpha / 255 });
  }
  return plainColors.get(css)!;
}

/** The attributes for a fill or a stroke. */
export function paint(kind: 'fill' | 'stroke', css: string, opacity = 1): Attributes {
  if (css === 'none' || css.startsWith('url(')) return { [kind]: css.replaceAll('"', '') };
  const { color, alpha } = plainColor(css);
  if (alpha * opacity === 0) return { [kind]: 'none' };
  return {
    [kind]: color,
    [`${kind}-opacity`]: alpha * opacity < 1 ? (alpha * opacity).toFixed(3) : undefined,
  };
}

export function fontOf(style: CSSStyleDeclaration): Attributes {
  const { fontFamily, fontSize, fontWeight, fontStyle, fontVariantNumeric, textDecorationLine } = style;
  return {
    'font-family': fontFamily === getComputedStyle(document.body).fontFamily ? undefined : fontFamily,
    'font-size': parseFloat(fontSize),
    'font-weight': fontWeight === '400' ? undefined : fontWeight,
    'font-style': fontStyle === 'normal' ? undefined : fontStyle,
    style: fontVariantNumeric === 'normal' ? undefined : `font-variant-numeric: ${fontVariantNumeric}`,
    'text-decoration': textDecorationLine === 'none' ? undefined : textDecorationLine,
  };
}
