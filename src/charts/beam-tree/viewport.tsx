/** A scrolling window on the tree. */
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { messages } from '../../messages';
import { ZOOMS } from '../../state/links/search';
import { useWidth } from '../../ui/use-width';
import { zoomOf } from '../../ui/zoom';
import { BeamTree, type BeamTreeProps } from './beam-tree';
import type { Scaling } from './gestures';
import { isOfSamples } from './tree';

/** What one press of a zoom button or key multiplies by. */
export const ZOOM_STEP = 1.25;
const REVEAL_MARGIN = 48;

interface Props extends Omit<BeamTreeProps, 'width'> {
  /** The step to keep in view. */
  reveal?: number;
  onZoom?(zoom: number): void;
}

/** Scrolls sideways only: `scrollIntoView` would move the page too. */
function revealStep(view: HTMLElement, step: number): void {
  const column = view.querySelector(`[data-column="${step}"]`)?.getBoundingClientRect();
  if (!column) return void (view.scrollLeft = 0);
  const frame = view.getBoundingClientRect();
  const beyond =
    Math.max(0, column.right + REVEAL_MARGIN - frame.right) ||
    Math.min(0, column.left - REVEAL_MARGIN - frame.left);
  view.scrollLeft += beyond / zoomOf(view);
}

export function TreeViewport({ reveal = 0, onZoom, ...props }: Props): ReactNode {
  const { tree, zoom = 1 } = props;
  const [observe, width] = useWidth();
  const view = useRef<HTMLDivElement>(null);
  const zoomable = Boolean(onZoom);
  const drawn = width > 0;

  const drawnZoom = useRef(zoom);
  useLayoutEffect(() => {
    // The left edge holds still, unless a gesture then scrolls to its own place.
    if (zoom !== drawnZoom.current) view.current!.scrollLeft *= zoom / drawnZoom.current;
    drawnZoom.current = zoom;
  }, [zoom]);

  const [listens, setListens] = useState(false);
  const setZoom = useEffectEvent((next: number) => flushSync(() => onZoom!(next)));
  useEffect(() => {
    if (!drawn) return;
    const element = view.current!;
    const scaling: Scaling = {
      extent: [ZOOMS.least, ZOOMS.most],
      step: ZOOM_STEP,
      get: () => drawnZoom.current,
      set: (next) => setZoom(next),
    };
    // D3's zoom is fetched once the tree is drawn. If it cannot be, scroll bars, buttons and keys still work.
    const listening = import('./gestures').then(
      ({ listenForGestures }) => {
        setListens(true);
        return listenForGestures(element, zoomable ? scaling : undefined);
      },
      () => undefined,
    );
    return () => void listening.then((stop) => stop?.());
  }, [drawn, zoomable]);

  useEffect(() => revealStep(view.current!, reveal), [reveal, tree, drawn]);

  return (
    <div ref={observe}>
      <div
        ref={view}
        className={`scroller tree-viewport${listens ? ' pans' : ''}${zoomable ? ' pinches' : ''}`}
        role="group"
        aria-label={(isOfSamples(tree) ? messages.search.tree.samples : messages.search.tree).viewport}
        tabIndex={0}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          const next = { '+': zoom * ZOOM_STEP, '=': zoom * ZOOM_STEP, '-': zoom / ZOOM_STEP, '0': 1 }[key];
          if (next && !ctrlKey && !metaKey) onZoom?.(next);
        }}
      >
        {drawn && <BeamTree {...props} width={width} />}
      </div>
    </div>
  );
}
