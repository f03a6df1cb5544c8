import { useRef, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Bar, BAR_WIDTH, type Point } from './marks';

export const WEIGHT_HEIGHT = 48;
/** How far beyond the bar a press still takes hold of it. */
const REACH = 10;
const KEY_MOVES: Record<string, number> = {
  ArrowUp: 0.05,
  ArrowRight: 0.05,
  ArrowDown: -0.05,
  ArrowLeft: -0.05,
  PageUp: 0.25,
  PageDown: -0.25,
  End: 1,
  Home: -1,
};

interface Props {
  at: Point;
  label: string;
  weight: number;
  /** What the softmax gave, where a what-if has changed it. */
  ownWeight?: number;
  className: string;
  onChange?(weight: number): void;
}

/** One attention weight, as a slider. A finger taps its new height, so that swiping still scrolls the page. */
export function WeightBar({ at, label, weight, ownWeight, className, onChange }: Props): ReactNode {
  const [x, y] = at;
  const set = (value: number): void => onChange?.(Math.round(100 * Math.min(1, Math.max(0, value))) / 100);
  // Measured once a drag, since a longer translation above can move the figure while the pointer is down.
  const onScreen = useRef<DOMRect>(null);
  const grab = ({ currentTarget, pointerId, button }: PointerEvent): void => {
    if (button !== 0) return;
    currentTarget.setPointerCapture(pointerId);
    onScreen.current = currentTarget.querySelector('.track')!.getBoundingClientRect();
  };
  const follow = ({ currentTarget, clientY, pointerId }: PointerEvent): void => {
    const track = onScreen.current;
    if (track && currentTarget.hasPointerCapture(pointerId)) set((track.bottom - clientY) / track.height);
  };
  const slider = onChange && {
    role: 'slider',
    tabIndex: 0,
    'aria-label': label,
    'aria-orientation': 'vertical' as const,
    'aria-valuenow': Math.round(100 * weight),
    'aria-valuetext': messages.ui.percent(weight),
    'data-uses-arrows': true,
    onPointerDown: grab,
    onPointerMove: (event: PointerEvent) => event.pointerType !== 'touch' && follow(event),
    onPointerUp: follow,
    onKeyDown(event: KeyboardEvent): void {
      if (!KEY_MOVES[event.key]) return;
      event.preventDefault();
      set(weight + KEY_MOVES[event.key]);
    },
  };
  const left = x - BAR_WIDTH / 2;
  return (
    <g className="weight" data-weight={weight.toFixed(4)} {...slider}>
      <rect
        className="hit"
        x={left - REACH}
        y={y - WEIGHT_HEIGHT - 2 * REACH}
        width={BAR_WIDTH + 2 * REACH}
        height={WEIGHT_HEIGHT + 3 * REACH}
      />
      <rect className="track" x={left} y={y - WEIGHT_HEIGHT} width={BAR_WIDTH} height={WEIGHT_HEIGHT} />
      <Bar {...{ at, className }} height={WEIGHT_HEIGHT * weight} label={messages.ui.percent(weight)} />
      <rect
        className={`value-bar ${className}`}
        x={left - 3}
        y={(y - WEIGHT_HEIGHT * weight - 2).toFixed(1)}
        width={BAR_WIDTH + 6}
        height={4}
        rx={2}
      />
      {ownWeight !== undefined && (
        <path
          className="own-weight"
          d={`M${x + BAR_WIDTH / 2 + 5} ${(y - WEIGHT_HEIGHT * ownWeight).toFixed(1)}l7 -4v8z`}
        />
      )}
    </g>
  );
}
