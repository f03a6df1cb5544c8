import './compare-charts.css';

/** How a system is drawn in every figure. The dash repeats what the colour says. */
export interface Look {
  color: string;
  dash?: string;
}

const DASHES = ['7 4', undefined, '2 3', '10 3 2 3', '14 4', '2 3 2 8'];

export function lookOf(system: number): Look {
  return { color: `var(--system-${system + 1})`, dash: DASHES[system] };
}
