/** A scrolling window on the tree. The plain wheel and one finger are left to the page and to the scroll bars. */
import { useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useWidth } from '../../ui/use-width';
import { zoomOf } from '../../ui/zoom';
import { BeamTree, type BeamTreeProps } from './beam-tree';
import { isOfSamples } from './tree';

/** What one press of a zoom button or key multiplies by. */
export const ZOOM_STEP = 1.25;
const WHEEL_PIXELS_PER_STEP = 40;
/** A shorter drag is a click. */
const LEAST_DRAG = 4;
const REVEAL_MARGIN = 48;

interface Props extends Omit<BeamTreeProps, 'width'> {
  /** The step to keep in view. */
  reveal?: number;
  onZoom?(zoom: number): void;
}

/** Calls `scale` for Ctrl with the wheel, which is also how a trackpad's pinch arrives, and for two fingers. */
function listenForZoom(
  view: HTMLElement,
  scale: (factor: number, clientX: number) => void,
  signal: AbortSignal,
): void {
  const options = { signal, passive: false };
  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    scale(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / WHEEL_PIXELS_PER_STEP)), event.clientX);
  };
  let lastSpan = 0;
  const onTouch = (event: TouchEvent): void => {
    if (event.touches.length !== 2) return;
    event.preventDefault();
    const [one, other] = event.touches;
    const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    if (event.type === 'touchmove' && lastSpan) scale(span / lastSpan, (one.clientX + other.clientX) / 2);
    lastSpan = span;
  };
  view.addEventListener('wheel', onWheel, options);
  view.addEventListener('touchstart', onTouch, options);
  view.addEventListener('touchmove', onTouch, options);
}

function listenForDrag(view: HTMLElement, signal: AbortSignal): void {
  let grip: { x: number; y: number; left: number; top: number } | undefined;
  const onDown = ({ pointerType, button, target, clientX: x, clientY: y }: PointerEvent): void => {
    // The view itself is the target on its scroll bars.
    const grips = pointerType === 'mouse' && button === 0 && target !== view;
    grip = grips ? { x, y, left: view.scrollLeft, top: view.scrollTop } : undefined;
  };
  const onMove = ({ buttons, pointerId, clientX, clientY }: PointerEvent): void => {
    if (buttons !== 1) grip = undefined;
    if (!grip) return;
    const [across, down] = [clientX - grip.x, clientY - grip.y];
    // Capturing also keeps the release from clicking a node.
    if (Math.hypot(across, down) >= LEAST_DRAG) view.setPointerCapture(pointerId);
    const enlarged = zoomOf(view);
    view.scrollTo(grip.left - across / enlarged, grip.top - down / enlarged);
  };
  view.addEventListener('pointerdown', onDown, { signal });
  view.addEventListener('pointermove', onMove, { signal });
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
  /** The zoom last drawn, and the point of the window that the next change holds still. */
  const anchor = useRef<{ zoom: number; x?: number }>({ zoom });
  const zoomable = Boolean(onZoom);
  const drawn = width > 0;

  const scale = useEffectEvent((factor: number, clientX: number) => {
    anchor.current.x = (clientX - view.current!.getBoundingClientRect().left) / zoomOf(view.current!);
    onZoom!(zoom * factor);
  });
  useEffect(() => {
    const listening = new AbortController();
    listenForDrag(view.current!, listening.signal);
    if (zoomable) listenForZoom(view.current!, scale, listening.signal);
    return () => listening.abort();
  }, [zoomable]);

  useLayoutEffect(() => {
    const { zoom: earlier, x = 0 } = anchor.current;
    if (zoom !== earlier) view.current!.scrollLeft = ((view.current!.scrollLeft + x) * zoom) / earlier - x;
    anchor.current = { zoom };
  }, [zoom]);

  useEffect(() => revealStep(view.current!, reveal), [reveal, tree, drawn]);

  return (
    <div ref={observe}>
      <div
        ref={view}
        className="scroller tree-viewport"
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
