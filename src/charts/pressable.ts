import type { KeyboardEvent, SVGAttributes } from 'react';

/** Makes a part of a figure a toggle button, for pointer and keyboard. */
export function pressable(press: () => void, isPressed: boolean): SVGAttributes<SVGElement> {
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
