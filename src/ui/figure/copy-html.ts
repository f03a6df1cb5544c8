/** Laid-out HTML as plain SVG shapes and text. A `foreignObject` would show only in browsers. */
import { isVisible } from '../visible';
import { copyChart } from './copy-chart';
import { fontOf, paint, plainColor, svgElement, type Attributes } from './svg-markup';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const GRADIENT_STEPS = 24;
const CSS_COLOR = /(?:rgba?|color|oklab)\([^)]*\)/g;

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

const placeOf = ({ x, y, width, height }: DOMRect): Attributes => ({ x, y, width, height });

function dashesOf(line: string, width: number): string | undefined {
  return { dashed: `${3 * width} ${2 * width}`, dotted: `${width} ${width}` }[line];
}

function borders(box: DOMRect, style: CSSStyleDeclaration, rx: number): SVGElement[] {
  const edges = SIDES.map((side) => {
    const [width, line, color] = ['width', 'style', 'color'].map((part) =>
      style.getPropertyValue(`border-${side}-${part}`),
    );
    const thickness = parseFloat(width);
    const stroke = {
      ...paint('stroke', color),
      'stroke-width': thickness,
      'stroke-dasharray': dashesOf(line, thickness),
    };
    return {
      side,
      thickness,
      stroke,
      look: `${width} ${line} ${color}`,
      shows: thickness > 0 && plainColor(color).alpha > 0,
    };
  }).filter(({ shows }) => shows);
  if (edges.length === 4 && edges.every(({ look }) => look === edges[0].look))
    return [svgElement('rect', { ...placeOf(box), rx, fill: 'none', ...edges[0].stroke })];
  return edges.map(({ side, thickness, stroke }) => {
    const at = box[side] + (side === 'top' || side === 'left' ? thickness : -thickness) / 2;
    const ends =
      side === 'top' || side === 'bottom'
        ? { x1: box.left, x2: box.right, y1: at, y2: at }
        : { x1: at, x2: at, y1: box.top, y2: box.bottom };
    return svgElement('line', { ...ends, ...stroke });
  });
}

/** The interface's gradients are the colour scales of legends, which fade in from the left. */
function scale({ x, y, width, height }: DOMRect, image: string): SVGElement[] {
  const color = image.startsWith('linear-gradient') && image.match(CSS_COLOR)?.at(-1);
  if (!color) return [];
  const step = width / GRADIENT_STEPS;
  return Array.from({ length: GRADIENT_STEPS }, (_, index) =>
    svgElement('rect', {
      x: x + index * step,
      y,
      width: step,
      height,
      ...paint('fill', color, (index + 0.5) / GRADIENT_STEPS),
    }),
  );
}

function decoration(box: DOMRect, style: CSSStyleDeclaration): SVGElement[] {
  const rx = Math.min(parseFloat(style.borderTopLeftRadius), box.height / 2);
  const isFilled = plainColor(style.backgroundColor).alpha > 0;
  return [
    ...(isFilled
      ? [svgElement('rect', { ...placeOf(box), rx, ...paint('fill', style.backgroundColor) })]
      : []),
    ...scale(box, style.backgroundImage),
    ...borders(box, style, rx),
  ];
}

/** A text node cut where the browser wrapped it. */
function linesOf(node: Text): { text: string; box: DOMRect }[] {
  const range = new Range();
  const lines: { start: number; end: number; top: number }[] = [];
  for (const { 0: character, index } of node.data.matchAll(/[^\s\u200b]/gu)) {
    const end = index + character.length;
    range.setStart(node, index);
    range.setEnd(node, end);
    const { top, height } = range.getBoundingClientRect();
    const last = lines.at(-1);
    if (last && Math.abs(top - last.top) < height / 2) last.end = end;
    else if (height > 0) lines.push({ start: index, end, top });
  }
  return lines.map(({ start, end }) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return { text: node.data.slice(start, end), box: range.getBoundingClientRect() };
  });
}

function lineOfText(text: string, box: DOMRect, style: CSSStyleDeclaration): SVGElement {
  ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ruler.measureText(text);
  const y = box.y + box.height / 2 + (ascent - descent) / 2;
  // A program with other fonts keeps each line to its length, so that neighbours do not collide.
  const textLength = text.length > 1 ? box.width : undefined;
  return svgElement(
    'text',
    { x: box.x, y, textLength, ...fontOf(style), ...paint('fill', style.color) },
    text,
  );
}

/** What a field shows, which is not among its children. */
function fieldText(field: HTMLInputElement | HTMLSelectElement, style: CSSStyleDeclaration): SVGElement {
  const { x, y, height } = field.getBoundingClientRect();
  const place = { x: x + parseFloat(style.paddingLeft), y: y + height / 2, dy: '0.36em' };
  const value = field instanceof HTMLSelectElement ? (field.selectedOptions[0]?.text ?? '') : field.value;
  return svgElement('text', { ...place, ...fontOf(style), ...paint('fill', style.color) }, value);
}

/** The shapes have the coordinates of the window. */
export function copyHtml(element: Element): SVGElement[] {
  const style = getComputedStyle(element);
  if (style.display !== 'contents' && !isVisible(element)) return [];
  if (element instanceof SVGSVGElement) return [copyChart(element, placeOf(element.getBoundingClientRect()))];
  const boxes = element.matches('.panel') ? [] : [...element.getClientRects()];
  const shapes = boxes.flatMap((box) => decoration(box, style));
  if (element instanceof HTMLInputElement || element instanceof HTMLSelectElement)
    return [...shapes, fieldText(element, style)];
  const content = [...element.childNodes].flatMap((child) => {
    if (child instanceof Element) return copyHtml(child);
    return child instanceof Text ? linesOf(child).map(({ text, box }) => lineOfText(text, box, style)) : [];
  });
  const all = [...shapes, ...content];
  return style.opacity === '1' ? all : [svgElement('g', { opacity: style.opacity }, ...all)];
}
