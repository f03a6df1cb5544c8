/** Marks a step's control, and brings it and its figure into the part of the window that the guide leaves. */
import { useEffect, type RefObject } from 'react';
import type { Step } from './step';

const MARK = 'data-lesson-target';
const MARGIN = 14;
const FOCUSABLE = ':is(input, select, button, a[href], [tabindex="0"]):not(:disabled)';

export const figureOf = ({ figure }: Step): HTMLElement | null =>
  document.querySelector(`main [data-panel-id="${figure}"]`);
const controlOf = ({ control }: Step): HTMLElement | null => document.querySelector(control);

/** Scrolls as little as it can from the top. If both do not fit, the control wins. */
function reveal(step: Step, guide: HTMLElement): void {
  const room = guide.getBoundingClientRect().top;
  let top = 0;
  for (const part of [figureOf(step), controlOf(step)]) {
    if (!part) continue;
    const box = part.getBoundingClientRect();
    top = Math.min(Math.max(top, scrollY + box.bottom + MARGIN - room), scrollY + box.top - MARGIN);
  }
  window.scrollTo(0, top);
}

export function focusControl(step: Step, guide: HTMLElement): void {
  reveal(step, guide);
  const control = controlOf(step);
  const input = control?.matches(FOCUSABLE) ? control : control?.querySelector<HTMLElement>(FOCUSABLE);
  input?.focus();
}

/** A new `visit` starts afresh. The page is followed as it loads, until the student takes over. */
export function useSpotlight(
  step: Step | undefined,
  guide: RefObject<HTMLElement | null>,
  visit: number,
): void {
  useEffect(() => {
    if (!step) return;
    const main = document.querySelector('main')!;
    let follows = true;
    let marked: HTMLElement | null = null;
    const update = (): void => {
      const control = controlOf(step);
      if (control !== marked) {
        marked?.removeAttribute(MARK);
        control?.setAttribute(MARK, '');
        marked = control;
      }
      if (follows && guide.current) reveal(step, guide.current);
    };

    const listening = new AbortController();
    const takeOver = ({ type, target }: Event): void => {
      if (type === 'wheel' || !guide.current?.contains(target as Node)) follows = false;
    };
    for (const type of ['wheel', 'pointerdown', 'keydown'])
      window.addEventListener(type, takeOver, { signal: listening.signal, capture: true, passive: true });
    const [changes, sizes] = [new MutationObserver(update), new ResizeObserver(update)];
    changes.observe(main, { childList: true, subtree: true });
    sizes.observe(main);
    sizes.observe(guide.current!);
    return () => {
      listening.abort();
      changes.disconnect();
      sizes.disconnect();
      marked?.removeAttribute(MARK);
    };
  }, [step, guide, visit]);
}

/** So that the browser scrolls whatever takes the focus clear of the guide. */
export function useScrollClearance(guide: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const { style } = document.documentElement;
    const sizes = new ResizeObserver(([{ target }]) =>
      style.setProperty(
        '--guide-clearance',
        `${innerHeight - target.getBoundingClientRect().top + MARGIN}px`,
      ),
    );
    sizes.observe(guide.current!);
    return () => {
      sizes.disconnect();
      style.removeProperty('--guide-clearance');
    };
  }, [guide]);
}
