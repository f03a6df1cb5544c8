/** A view that is presented or shown alone is held back, and a clicker waits, until it is drawn. */
import { useLayoutEffect, type RefObject } from 'react';
import { isAnyJobAwaited } from '../state/job';
import { useLink } from '../state/link';
import { useVisit } from '../state/view';
import { isVisible } from '../ui/visible';

/** A view that waits for nothing and still has no figure after this many checks is shown as it is. */
const IDLE_CHECKS = 8;
const CHECK_MS = 100;

/** An error is all that will come, so it counts too. */
function isDrawn(main: HTMLElement): boolean {
  if (main.querySelector('[role=alert]')) return true;
  const shown = useLink.getState().parameters.has('solo') ? [...main.querySelectorAll('.solo')] : [main];
  const isBusy = (part: Element): boolean =>
    Boolean(part.closest('[aria-busy=true]')) ||
    [...part.querySelectorAll('[aria-busy=true], progress:not([value])')].some(isVisible);
  return shown.some((part) => part.querySelector('[data-figure], table, li')) && !shown.some(isBusy);
}

/** Keeps `loading` of `useVisit`, from each change of `view`. The page's code is on its way while `.page-due` stands in for it. */
export function useArrival(ref: RefObject<HTMLElement | null>, view: string | undefined): void {
  useLayoutEffect(() => {
    useVisit.setState({ loading: view !== undefined });
    if (view === undefined) return;
    const main = ref.current!;
    const stop = (): void => {
      changes.disconnect();
      clearInterval(timer);
    };
    const arriveIf = (hasArrived: boolean): void => {
      if (!hasArrived) return;
      stop();
      useVisit.setState({ loading: false });
    };
    let idle = 0;
    const timer = setInterval(() => {
      idle = isAnyJobAwaited() || main.querySelector('.page-due') ? 0 : idle + 1;
      arriveIf(idle >= IDLE_CHECKS);
    }, CHECK_MS);
    const changes = new MutationObserver(() => arriveIf(isDrawn(main)));
    changes.observe(main, { subtree: true, childList: true, attributeFilter: ['aria-busy', 'class'] });
    arriveIf(isDrawn(main));
    return stop;
  }, [ref, view]);
}
