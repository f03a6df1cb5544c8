import type { KeyboardEvent, SVGAttributes } from 'react';

/** Makes a part of a figure a button, for pointer and keyboard. With `isPressed` it is a toggle. */
export function pressable(press: () => void, isPressed?: boolean): SVGAttributes<SVGElement> {
  return {
    role: 'button',
    tabIndex: 0,
    'aria-pressed': isPressed,
    onClick: press,
    onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      press();
    },
  };
}

const MOVES: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** In a grid of `data-cell="COLUMN-ROW"`, the arrow keys move the focus from a cell, and Enter or Space presses it. */
export function onGridKey(event: KeyboardEvent, [column, row]: readonly number[], press: () => void): void {
  const move = MOVES[event.key];
  // With Alt or Command, an arrow is the browser's Back or Forward.
  if (event.altKey || event.metaKey || (!move && event.key !== 'Enter' && event.key !== ' ')) return;
  event.preventDefault();
  if (!move) return press();
  event.currentTarget
    .querySelector<SVGElement>(`[data-cell="${column + move[0]}-${row + move[1]}"]`)
    ?.focus();
}
