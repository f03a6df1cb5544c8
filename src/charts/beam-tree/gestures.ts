/**
 * Dragging, pinching and Ctrl with the wheel, for a figure in a scrolling window. D3 reads the gesture, and its
 * transform becomes the figure's scale and the window's scroll. The plain wheel and one finger are left to the browser.
 */
import { select, zoom, zoomIdentity, type D3ZoomEvent } from 'd3';
import { zoomOf } from '../../ui/zoom';

const WHEEL_PIXELS_PER_STEP = 40;
/** A shorter drag is a click. */
const LEAST_DRAG = 4;

export interface Scaling {
  extent: [least: number, most: number];
  /** What a notch of the wheel multiplies by. */
  step: number;
  get(): number;
  /** Must have drawn the figure by the time that it returns. */
  set(scale: number): void;
}

/** With no `scaling` it only pans. Returns what undoes it. */
export function listenForGestures(view: HTMLElement, scaling?: Scaling): () => void {
  const selection = select(view);
  const begins = (event: MouseEvent | TouchEvent): boolean => {
    if ('touches' in event) return event.touches.length === 2;
    // The view itself is the target on its scroll bars.
    if (event.type === 'mousedown') return event.button === 0 && !event.ctrlKey && event.target !== view;
    if (event.type !== 'wheel' || !scaling || !(event.ctrlKey || event.metaKey)) return false;
    // Even at the end of the extent, where the browser would zoom the page instead.
    event.preventDefault();
    return true;
  };
  const behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent(scaling?.extent ?? [1, 1])
    .touchable(Boolean(scaling))
    .clickDistance(LEAST_DRAG)
    .wheelDelta(
      ({ deltaY }: WheelEvent) =>
        Math.log2(scaling!.step) * Math.max(-1, Math.min(1, -deltaY / WHEEL_PIXELS_PER_STEP)),
    )
    .filter((event) => {
      if (!begins(event)) return false;
      // Scroll bars, keys and buttons have moved the figure since the last gesture.
      const enlarged = zoomOf(view);
      const present = zoomIdentity.translate(-view.scrollLeft * enlarged, -view.scrollTop * enlarged);
      behaviour.transform(selection, present.scale(scaling?.get() ?? 1));
      return true;
    })
    .on('zoom', ({ transform: { k, x, y } }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (scaling && k !== scaling.get()) scaling.set(k);
      const enlarged = zoomOf(view);
      view.scrollTo(-x / enlarged, -y / enlarged);
    });
  selection.call(behaviour);
  return () => void selection.on('.zoom', null);
}
