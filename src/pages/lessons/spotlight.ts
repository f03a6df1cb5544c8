/** Marks a step's control, and keeps it, and after the task its result, in the part of the window that the guide leaves. */
import { useEffect, type RefObject } from 'react';
import { useLink } from '../../state/link';
import { isDone, type Step } from './step';

const MARK = 'data-lesson-target';
const MARGIN = 14;
const FOCUSABLE = ':is(input, select, button, a[href], [tabindex="0"]):not(:disabled)';

export const figureOf = ({ figure }: Step): HTMLElement | null =>
  document.querySelector(`main [data-panel-id="${figure}"]`);
const controlOf = ({ control }: Step): HTMLElement | null => document.querySelector(control);
const resultOf = ({ result }: Step): Element | null => document.querySelector(result);

/** The scroll position nearest to `from` that shows a part, or the top of one that cannot fit, or its first `most` pixels. */
function showing(from: number, part: Element | null, room: number, most = Infinity): number {
  if (!part) return from;
  const box = part.getBoundingClientRect();
  const top = scrollY + box.top;
  return Math.min(Math.max(from, top + Math.min(box.height, most) + MARGIN - room), top - MARGIN);
}

/** Scrolls as little as it can from the top. If not all fit, the control wins. */
function revealControl(step: Step, room: number): void {
  const parts = [figureOf(step), resultOf(step), controlOf(step)];
  window.scrollTo(
    0,
    parts.reduce((top, part) => showing(top, part, room), 0),
  );
}

/** Stays if the result is in view, which for a large one means that it fills half the room. The control stays too if it can. */
function revealResult(step: Step, room: number): void {
  const result = resultOf(step);
  const isShownAt = (top: number): boolean => Math.abs(showing(top, result, room, room / 2) - top) < 1;
  if (isShownAt(scrollY)) return;
  const whole = showing(scrollY, result, room);
  const withControl = showing(whole, controlOf(step), room);
  window.scrollTo({
    top: isShownAt(withControl) ? withControl : whole,
    behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth',
  });
}

function revealDetail({ detail }: Step): void {
  const part = detail && document.querySelector(detail);
  const scroller = part && part.closest('.scroller');
  if (!scroller) return;
  const [box, frame] = [part, scroller].map((each) => each.getBoundingClientRect());
  scroller.scrollLeft += Math.max(0, box.right + MARGIN - frame.right);
}

const roomAbove = (guide: HTMLElement): number => guide.getBoundingClientRect().top;

export function focusControl(step: Step, guide: HTMLElement): void {
  revealControl(step, roomAbove(guide));
  const control = controlOf(step);
  const input = control?.matches(FOCUSABLE) ? control : control?.querySelector<HTMLElement>(FOCUSABLE);
  input?.focus();
}

/**
 * A new `visit` starts afresh. The control is followed as the page loads, until the student takes over. Once the task has
 * changed the link, and any drag or typing is over, the result is followed in the same way.
 */
export function useSpotlight(
  step: Step | undefined,
  guide: RefObject<HTMLElement | null>,
  visit: number,
): void {
  useEffect(() => {
    if (!step) return;
    const main = document.querySelector('main')!;
    let follow: typeof revealControl | undefined = revealControl;
    let marked: HTMLElement | null = null;
    const update = (): void => {
      const control = controlOf(step);
      if (control !== marked) {
        marked?.removeAttribute(MARK);
        control?.setAttribute(MARK, '');
        marked = control;
      }
      if (!follow || !guide.current) return;
      follow(step, roomAbove(guide.current));
      revealDetail(step);
    };

    let [isAtTask, hasResult, wasDone] = [false, false, isDone(step)];
    let frame = 0;
    let gesture: 'pointer' | 'typing' | undefined;
    const settle = (): void => {
      if (!hasResult || gesture === 'pointer' || (gesture === 'typing' && !wasDone)) return;
      [follow, hasResult] = [revealResult, false];
      // The page draws the change first.
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(update);
    };
    const stopHearing = useLink.subscribe(() => {
      hasResult ||= isAtTask || (isDone(step) && !wasDone);
      wasDone = isDone(step);
      settle();
    });
    const begin = (event: PointerEvent | KeyboardEvent): void => {
      const target = event.target as Element;
      const isInGuide = guide.current!.contains(target);
      if (!isInGuide) follow = undefined;
      // A menu's items stand beside its button.
      const control = marked?.parentElement!.matches('.menu') ? marked.parentElement : marked;
      isAtTask = Boolean(control?.contains(target) || target.closest('[data-testid="lesson-do"]'));
      hasResult &&= isAtTask;
      const types = 'key' in event && event.key !== 'Enter' && target.matches('[type="text"], textarea');
      gesture = event.type === 'pointerdown' ? 'pointer' : types ? 'typing' : undefined;
      settle();
    };
    const release = (): void => {
      gesture = undefined;
      settle();
    };
    const scroll = (): void => {
      [follow, gesture, isAtTask, hasResult] = [undefined, undefined, false, false];
    };

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    window.addEventListener('pointerdown', begin, options);
    window.addEventListener('keydown', begin, options);
    window.addEventListener('pointerup', release, options);
    // A touch that turns into a scroll is cancelled.
    for (const type of ['wheel', 'pointercancel']) window.addEventListener(type, scroll, options);
    const [changes, sizes] = [new MutationObserver(update), new ResizeObserver(update)];
    changes.observe(main, { childList: true, subtree: true });
    sizes.observe(main);
    sizes.observe(guide.current!);
    return () => {
      cancelAnimationFrame(frame);
      stopHearing();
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
