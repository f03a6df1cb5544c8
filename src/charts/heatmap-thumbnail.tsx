import { memo, type ReactNode } from 'react';
import './charts.css';

/** A heatmap's shades alone, in a square. */
export const HeatmapThumbnail = memo(function HeatmapThumbnail({
  weights,
  size,
}: {
  weights: Float32Array[];
  size: number;
}): ReactNode {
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
        Array.from(values, (weight, x) => (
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
