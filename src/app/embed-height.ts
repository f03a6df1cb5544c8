/** An embed tells the page around it how tall it has to be. That page may be a lecturer's, or our own, measuring. */
import { isAnyJobRunning } from '../state/job';
import { anyPage } from '../state/link';
import { MEASURING, type HeightMessage } from '../ui/figure/embed-message';
import { shownShare } from './fit-figure';

/** A chart that is a little too wide for its column is drawn smaller, down to this. Past that it scrolls. */
const LEAST_ZOOM = 0.8;
/** Charts need a frame to learn their width and another to be drawn at it. */
const SETTLE_MS = 120;

const isBusy = (): boolean =>
  isAnyJobRunning() ||
  document.fonts.status === 'loading' ||
  !!document.querySelector('progress:not([value])');

function neededHeight(main: HTMLElement, zoom: number): number {
  const parts = [...main.querySelectorAll('.solo, .stays, .notice, .sentence-row')];
  const bottoms = parts.flatMap((part) =>
    part.closest('.menu-list, dialog') ? [] : part.getBoundingClientRect().bottom,
  );
  return Math.ceil(
    Math.max(...bottoms) + main.scrollTop * zoom + innerHeight - main.getBoundingClientRect().bottom,
  );
}

/** For one width and sentence the frame only grows, so that the page does not pulse from word to word. Gives the way to stop. */
export function reportHeight(): () => void {
  const main = document.querySelector('main')!;
  // The height in the code is that at full size, which is the most at any width.
  const mayShrink = !new URLSearchParams(location.search).has(MEASURING);
  let [view, told, zoom, timer] = ['', 0, 1, 0];
  const setZoom = (next: number): void => {
    main.style.setProperty('--fit', String((zoom = next)));
    told = 0;
    schedule();
  };
  const report = (): void => {
    if (isBusy()) return schedule();
    if (!main.querySelector('.solo')) return;
    const now = `${innerWidth} ${anyPage.read().sentence}`;
    if (now !== view) {
      [view, told] = [now, 0];
      if (zoom < 1) return setZoom(1);
    }
    const share = shownShare(main);
    if (mayShrink && share < 1 && zoom * share >= LEAST_ZOOM) return setZoom(zoom * share - 0.005);
    const height = neededHeight(main, zoom);
    if (height <= told) return;
    told = height;
    parent.postMessage({ attentionLab: { width: innerWidth, height } } satisfies HeightMessage, '*');
  };
  const schedule = (): void => {
    clearTimeout(timer);
    // On a busy machine the time may pass with nothing drawn, so frames are counted too.
    const own = (timer = window.setTimeout(async () => {
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      if (timer === own) report();
    }, SETTLE_MS));
  };
  const changes = new MutationObserver(schedule);
  changes.observe(document.body, {
    ...{ subtree: true, childList: true, characterData: true },
    attributeFilter: ['width', 'height', 'open'],
  });
  window.addEventListener('resize', schedule);
  schedule();
  return () => {
    changes.disconnect();
    window.removeEventListener('resize', schedule);
    clearTimeout(timer);
    timer = 0;
    main.style.removeProperty('--fit');
  };
}
