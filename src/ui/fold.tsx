/** A figure that would be too long to draw shows one stretch at a time. */
import type { ReactNode } from 'react';
import { messages } from '../messages';
import { Icon } from './icon';

/** The positions from `start`, up to but not including `end`. */
export interface Stretch {
  start: number;
  end: number;
}

/** Of `total` positions cut into stretches of `size`, the stretch that holds `position`. */
export function stretchAround(position: number, total: number, size: number): Stretch {
  const start = Math.floor(Math.max(0, Math.min(position, total - 1)) / size) * size;
  return { start, end: Math.min(total, start + size) };
}

interface Props {
  stretch: Stretch;
  total: number;
  of: keyof typeof messages.ui.fold.units;
  /** Is given the nearest position outside the stretch. */
  onMove(position: number): void;
}

/** Says which stretch is drawn, and moves to the next. It draws nothing if all fits. */
export function Fold({ stretch: { start, end }, total, of, onMove }: Props): ReactNode {
  const text = messages.ui.fold;
  if (end - start === total) return null;
  return (
    <div className="row" data-repeats data-testid="fold" data-start={start} data-end={end}>
      <button
        className="icon-only"
        aria-label={text.earlier}
        disabled={start === 0}
        onClick={() => onMove(start - 1)}
      >
        <Icon name="back" />
      </button>
      <button
        className="icon-only"
        aria-label={text.later}
        disabled={end === total}
        onClick={() => onMove(end)}
      >
        <Icon name="forward" />
      </button>
      <span className="note">{text.shown(text.units[of], start + 1, end, total)}</span>
    </div>
  );
}
