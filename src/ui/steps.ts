/** The players on the page, for a presenter's clicker. */
import { useEffectEvent, useLayoutEffect, useRef, type RefObject } from 'react';
import { isVisible } from './visible';

export interface Steps {
  step: number;
  count: number;
  main?: boolean;
  moveTo(step: number): void;
}

const players = new Map<HTMLElement, () => Steps>();

/** Offers a player's steps while the element that gets the ref is in view. */
export function useClicker(steps: Steps): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const read = useEffectEvent(() => steps);
  // With the drawing, so that a view that can be seen has its steps.
  useLayoutEffect(() => {
    const element = ref.current!;
    players.set(element, () => read());
    return () => void players.delete(element);
  }, []);
  return ref;
}

/** The page's main player, or else any that can be seen and used. */
export function shownSteps(): Steps | undefined {
  const shown = [...players]
    .filter(([element]) => isVisible(element) && !element.closest('[inert]'))
    .map(([, read]) => read());
  return shown.find(({ main }) => main) ?? shown[0];
}
