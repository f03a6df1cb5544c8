/** A chart with its style sheet's rules turned into attributes. */
import { fontOf, paint, svgElement, type Attributes } from './svg-markup';

const GEOMETRY =
  /^(x|y|x1|x2|y1|y2|cx|cy|r|rx|ry|dx|dy|width|height|d|points|id|viewBox|preserveAspectRatio|offset|stop-color|refX|refY|orient|marker.*|clip-path|data-.*)$/;
const TEXTS = ['text', 'tspan'];
const SHAPES = ['rect', 'circle', 'ellipse', 'line', 'path', 'polyline', 'polygon'];
/** How far the middle of a line stands above its baseline, in ems. Office programs ignore `dominant-baseline`. */
const BASELINE_SHIFTS: Record<string, string> = { central: '0.36em', middle: '0.27em', hanging: '0.77em' };

function paintOf(style: CSSStyleDeclaration): Attributes {
  const fill = paint('fill', style.fill, Number(style.fillOpacity));
  if (style.stroke === 'none') return fill;
  return {
    ...fill,
    ...paint('stroke', style.stroke, Number(style.strokeOpacity)),
    'stroke-width': parseFloat(style.strokeWidth),
    'stroke-dasharray': style.strokeDasharray.replaceAll('px', ''),
    'stroke-linecap': style.strokeLinecap,
    'stroke-linejoin': style.strokeLinejoin,
    'paint-order': style.paintOrder,
  };
}

function textOf(element: Element, style: CSSStyleDeclaration): Attributes {
  const shift = element.localName === 'text' ? BASELINE_SHIFTS[style.dominantBaseline] : undefined;
  return { ...fontOf(style), 'text-anchor': style.textAnchor, ...(shift && { dy: shift }) };
}

function copyNode(node: Node): (Node | string)[] {
  if (!(node instanceof SVGElement)) return node instanceof Text ? [node.data] : [];
  const style = getComputedStyle(node);
  if (style.display === 'none' || style.visibility === 'hidden') return [];
  const kept = [...node.attributes].filter(({ name }) => GEOMETRY.test(name));
  const isText = TEXTS.includes(node.localName);
  const attributes = {
    ...Object.fromEntries(kept.map(({ name, value }) => [name, value])),
    transform: style.transform === 'none' ? (node.getAttribute('transform') ?? undefined) : style.transform,
    opacity: style.opacity === '1' ? undefined : style.opacity,
    ...((isText || SHAPES.includes(node.localName)) && paintOf(style)),
    ...(isText && textOf(node, style)),
  };
  return [svgElement(node.localName, attributes, ...[...node.childNodes].flatMap(copyNode))];
}

/** `place` is where the chart stands in the picture. */
export function copyChart(chart: SVGSVGElement, place: Attributes): SVGElement {
  // A picture shows where a move ends.
  for (const move of chart.getAnimations({ subtree: true })) move.finish();
  return svgElement(
    'svg',
    {
      ...place,
      viewBox: chart.getAttribute('viewBox') ?? undefined,
      preserveAspectRatio: chart.getAttribute('preserveAspectRatio') ?? undefined,
      'data-figure': chart.dataset.figure,
    },
    ...[...chart.childNodes].flatMap(copyNode),
  );
}
