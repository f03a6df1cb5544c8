import { memo, type ReactNode } from 'react';
import { chunks } from '../base/arrays';
import './charts.css';

const MOST_CELLS_A_SIDE = 18;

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

/** A heatmap's shades alone, in a square. */
export const HeatmapThumbnail = memo(function HeatmapThumbnail({
  weights: whole,
  size,
}: {
  weights: Float32Array[];
  size: number;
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
      {weights.flatMap((values, y) =>
        values.map((weight, x) => (
          <rect
            key={`${x} ${y}`}
            className="cell"
            {...{ x, y }}
            width={1}
            height={1}
            fillOpacity={weight.toFixed(2)}
          />
        )),
      )}
    </svg>
  );
});
