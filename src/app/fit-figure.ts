/** A figure shown alone is as large as fits. It never gets smaller than on its page: past that, it scrolls. */
import { useLayoutEffect, type RefObject } from 'react';

const ZOOM_STEP = 0.05;
/** At this, all type has the presenter's sizes: 22 px for the smallest. */
const HALL_ZOOM = 1.6;
/** At this, the smallest type is 20 px. Below it, a presented figure first gives up its heading and then its layout. */
const LEAST_HALL_ZOOM = 1.43;
/** A larger screen shows no more than one of this height. */
const HALL_HEIGHT = 520;
/** A narrower window has no room for two columns. */
const BESIDE_WIDTH = 800;
/** Text at the side is harder to read, so it must gain this much zoom. */
const BESIDE_GAIN = 0.1;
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
  const panels = main.querySelectorAll('.solo');
  return (
    innerWidth >= BESIDE_WIDTH &&
    panels.length === 1 &&
    // A grid is a layout that the figure has for being shown alone.
    getComputedStyle(panels[0]).display !== 'grid' &&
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
    /** The zoom at which it fitted with its text above and below, once the text has been tried at its side. */
    let stacked: number | undefined;
    const least = main.closest('[data-present]') ? LEAST_HALL_ZOOM : 1;
    const most = (): number => Math.min(Math.max(HALL_ZOOM, innerHeight / HALL_HEIGHT), innerWidth / 640);
    const setZoom = (next: number): void => {
      zoom = Math.max(1, next);
      main.style.setProperty('--fit', zoom.toFixed(2));
    };
    const fitHeight = (floor: number): boolean => {
      while (zoom > floor && tooTall(main)) setZoom(Math.max(floor, zoom - ZOOM_STEP));
      return !tooTall(main);
    };
    const fitWidth = (): void => {
      const share = shownShare(main);
      // The share overstates what a chart in one of two columns needs, so the hall's zoom is tried on the way down.
      const next = Math.max(zoom * share - 0.02, zoom > least ? least : 1);
      if (
        'beside' in main.dataset &&
        (share < 1 ? next : zoom) < Math.min(least, stacked! + BESIDE_GAIN) &&
        stacked
      ) {
        delete main.dataset.beside;
        setZoom(stacked);
      } else if (share < 1 && (zoom * share >= 1 || (zoom > least && least > 1))) setZoom(next);
      else return;
      fit();
    };
    const fit = (): void => {
      if (!fitHeight(least) && !('tight' in main.dataset)) {
        main.dataset.tight = '';
        setZoom(most());
      }
      if (!fitHeight(least) && stacked === undefined && canSetBeside(main)) {
        stacked = fitHeight(1) ? zoom : 0;
        main.dataset.beside = '';
        setZoom(Math.min(least, most()));
      }
      fitHeight(1);
      clearTimeout(timer);
      timer = window.setTimeout(() => requestAnimationFrame(() => changes && fitWidth()), SETTLE_MS);
    };
    const reset = (): void => {
      stacked = undefined;
      delete main.dataset.beside;
      delete main.dataset.tight;
    };
    const start = (): void => {
      reset();
      setZoom(most());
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
      reset();
    };
  }, [ref, view]);
}
