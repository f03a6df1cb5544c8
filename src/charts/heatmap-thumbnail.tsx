import { rollups } from 'd3';
import { memo, type ReactNode } from 'react';
import { chunks } from '../base/arrays';
import './charts.css';

const MOST_CELLS_A_SIDE = 18;
const SHADES = 25;

/** Joins neighbouring cells of a large matrix, keeping the strongest weight, so that peaks stay visible. */
function pooled(weights: Float32Array[]): number[][] {
  const blocks = <Each,>(all: Each[]): Each[][] =>
    chunks(all, Math.ceil(all.length / MOST_CELLS_A_SIDE) || 1);
  return blocks(weights).map((rows) =>
    blocks([...rows[0].keys()]).map((columns) =>
      Math.max(...rows.flatMap((row) => columns.map((at) => row[at]))),
    ),
  );
}

/** One path for each shade, since dozens of thumbnails are redrawn while a model trains. */
function shades(weights: number[][]): [opacity: number, outline: string][] {
  const cells = weights.flatMap((values, y) => values.map((weight, x) => ({ x, y, weight })));
  return rollups(
    cells,
    (alike) => alike.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join(''),
    ({ weight }) => Math.round(SHADES * weight) / SHADES,
  ).filter(([opacity]) => opacity > 0);
}

/** A heatmap's shades alone, in a square. A `causal` one greys the later tokens. */
export const HeatmapThumbnail = memo(function HeatmapThumbnail({
  weights: whole,
  size,
  causal,
}: {
  weights: Float32Array[];
  size: number;
  causal?: boolean;
}): ReactNode {
  const weights = pooled(whole);
  return (
    <svg
      width={size}
      height={size}
      viewBox={`0 0 ${weights[0].length} ${weights.length}`}
      preserveAspectRatio="none"
      shapeRendering="crispEdges"
      aria-hidden="true"
    >
      {causal && <path className="masked-area" d={`M1 0${'v1h1'.repeat(weights.length - 1)}V0z`} />}
      {shades(weights).map(([opacity, outline]) => (
        <path key={opacity} className="cell" d={outline} fillOpacity={opacity} />
      ))}
    </svg>
  );
});
