/** What the back of a hall sees. */

/** Once that view of a lecture is drawn. */
export const arrival = (page, number) =>
  page.locator(`[data-slide="${number}"]:not(:has([data-testid="view-loading"]))`).waitFor();

/** Runs in the page. */
function readFaults() {
  const LEAST_SIZE = 20;
  const faults = new Set();
  const scaleOf = (element) => {
    if (element instanceof SVGGraphicsElement) {
      const { a, b } = element.getScreenCTM();
      return Math.hypot(a, b);
    }
    let scale = element.currentCSSZoom;
    for (let outer = element; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      const { a, b } = new DOMMatrix(style.transform);
      scale *= Math.hypot(a, b) * (parseFloat(style.scale) || 1);
    }
    return scale;
  };
  const isCut = (box, element) => {
    for (let outer = element; outer; outer = outer.parentElement) {
      const { overflow, display } = getComputedStyle(outer);
      if (overflow === 'visible' || display === 'contents') continue;
      const frame =
        outer === document.documentElement
          ? new DOMRect(0, 0, innerWidth, innerHeight)
          : outer.getBoundingClientRect();
      // A text's box includes its line spacing.
      const spacing = box.height / 4;
      if (box.left < frame.left - 2 || box.right > frame.right + 2) return true;
      if (box.top + spacing < frame.top || box.bottom - spacing > frame.bottom) return true;
    }
    return false;
  };
  const texts = [
    ...document.querySelectorAll('#root :is(select, textarea, input:is([type=text], [type=number]))'),
  ];
  const walker = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (/[^\s\u200b]/.test(walker.currentNode.data)) texts.push(walker.currentNode);
  for (const text of texts) {
    const element = text instanceof Text ? text.parentElement : text;
    if (element.closest('.visually-hidden, .katex-mathml, .skip, title, option')) continue;
    if (getComputedStyle(element.closest('h2') ?? element).clipPath === 'inset(50%)') continue;
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    if (box.width === 0) continue;
    const name = `“${(text.data ?? text.value).trim().slice(0, 30)}”`;
    const size = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (size < LEAST_SIZE) faults.add(`${name} is ${size.toFixed(1)} px`);
    if (isCut(box, element)) faults.add(`${name} is out of view`);
  }
  for (const { scrollWidth, clientWidth, ariaLabel } of document.querySelectorAll('.solo .scroller'))
    if (scrollWidth > clientWidth + 1) faults.add(`“${ariaLabel}” scrolls sideways`);
  return [...faults];
}

/** Each visible text that is drawn smaller than 20 px, after zoom and transforms, or is not wholly in view. */
export const hallFaults = (page) => page.evaluate(readFaults);
