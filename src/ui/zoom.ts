/** Presenter mode enlarges the page. Pointers and client rectangles then count this many pixels for each that scrolls. */
export function zoomOf(element: HTMLElement): number {
  return element.getBoundingClientRect().width / element.offsetWidth;
}
