/** A figure shown alone is as large as fits. It never gets smaller than on its page: past that, it scrolls. */
import { useLayoutEffect, type RefObject } from 'react';

const ZOOM_STEP = 0.05;
/** At this, all type has the presenter's sizes: 22 px for the smallest. */
const HALL_ZOOM = 1.6;
/** A larger screen shows no more than one of this height. */
const HALL_HEIGHT = 520;
/** Charts need a frame to learn their width and another to be drawn at it. */
const SETTLE_MS = 120;

function tooTall(main: HTMLElement): boolean {
  const { bottom } = main.getBoundingClientRect();
  const scrolled = main.scrollTop * main.currentCSSZoom;
  return [...main.querySelectorAll('.solo, p.stays')].some(
    (panel) => panel.getBoundingClientRect().bottom + scrolled > bottom + 1,
  );
}

/** Whether the panel is one block of charts with text around it, which can then move to its side. */
function canSetBeside(main: HTMLElement): boolean {
  return (
    main.querySelectorAll('.solo').length === 1 &&
    main.querySelectorAll('.solo > :has([data-figure])').length === 1
  );
}

/** The share of its width that the most crowded chart shows. */
export function shownShare(main: HTMLElement): number {
  const scrollers = [...main.querySelectorAll('.solo .scroller:not(dialog *)')];
  return Math.min(
    1,
    ...scrollers.map(({ clientWidth, scrollWidth }) =>
      scrollWidth > clientWidth + 1 ? clientWidth / scrollWidth : 1,
    ),
  );
}

/** Within one `view` the figure only shrinks, so that it does not pulse from step to step. */
export function useFitFigure(ref: RefObject<HTMLElement | null>, view: string | undefined): void {
  useLayoutEffect(() => {
    if (view === undefined) return;
    const main = ref.current!;
    let [zoom, timer] = [1, 0];
    const setZoom = (next: number): void => {
      zoom = Math.max(1, next);
      main.style.setProperty('--fit', zoom.toFixed(2));
    };
    const fitWidth = (): void => {
      const share = shownShare(main);
      if (share === 1 || zoom * share < 1) return;
      setZoom(zoom * share - 0.02);
      fit();
    };
    const fit = (): void => {
      while (zoom > 1 && tooTall(main)) setZoom(zoom - ZOOM_STEP);
      if (tooTall(main) && canSetBeside(main)) main.dataset.beside = '';
      clearTimeout(timer);
      timer = window.setTimeout(() => requestAnimationFrame(() => changes && fitWidth()), SETTLE_MS);
    };
    const start = (): void => {
      delete main.dataset.beside;
      setZoom(Math.min(Math.max(HALL_ZOOM, innerHeight / HALL_HEIGHT), innerWidth / 640));
      fit();
    };
    let changes: MutationObserver | undefined = new MutationObserver(fit);
    changes.observe(main, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['width', 'height'],
    });
    window.addEventListener('resize', start);
    start();
    return () => {
      changes!.disconnect();
      changes = undefined;
      clearTimeout(timer);
      window.removeEventListener('resize', start);
      main.style.removeProperty('--fit');
      delete main.dataset.beside;
    };
  }, [ref, view]);
}
