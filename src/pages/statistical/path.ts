/** The student's path through a lattice, and how the link writes it. */
import type { Lattice, Step } from '../../statistical/word/lattice';

/** `column.candidate` or `column.candidate.insertion`, joined by hyphens. */
export function formatPath(path: readonly Step[]): string | undefined {
  const steps = path.map(({ column, candidate, insertion }) =>
    [column, candidate, insertion].filter((index) => index !== undefined).join('.'),
  );
  return steps.join('-') || undefined;
}

/** Leaves out what the lattice does not have, and a second visit to a column. */
export function parsePath(written: string | undefined, { columns, insertions }: Lattice): Step[] {
  const path: Step[] = [];
  for (const step of written?.split('-') ?? []) {
    if (!/^\d+(\.\d+){1,2}$/.test(step)) continue;
    const [column, candidate, insertion] = step.split('.').map(Number);
    const words = columns[column]?.candidates[candidate]?.words;
    if (!words || path.some((earlier) => earlier.column === column)) continue;
    path.push({
      column,
      candidate,
      insertion: words.length > 0 && insertions[insertion] ? insertion : undefined,
    });
  }
  return path;
}

/** A click adds a column to the path, changes its candidate, or on the same candidate takes it out again. */
export function pick(path: readonly Step[], column: number, candidate: number): Step[] {
  const at = path.findIndex((step) => step.column === column);
  if (at < 0) return [...path, { column, candidate }];
  return path[at].candidate === candidate ? path.toSpliced(at, 1) : path.with(at, { ...path[at], candidate });
}
