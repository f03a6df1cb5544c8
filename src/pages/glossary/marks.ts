/**
 * Where the glossary's terms stand on the page. This only reads the DOM: a mark is a range, which the browser underlines
 * as a highlight. So no text, accessible name or layout changes, and a figure's picture has no marks.
 */
import { TERM_SCOPES } from '../../ui/terms-button';
import { isVisible } from '../../ui/visible';
import type { Found, TermId } from './terms';

/** Where a term stands, from the best place for its mark to the worst. */
const PLACES = ['prose', 'chart', 'control', 'choice'] as const;

export interface Mark {
  id: TermId;
  scope: Element;
  place: (typeof PLACES)[number];
  range: Range;
  /** What holds the text. */
  element: Element;
}

/** A control keeps its look and its own use of a tap. Its term opens to a resting pointer, and by `TermsButton`. */
export const isUnderlined = (mark: Mark | undefined): boolean =>
  mark?.place === 'prose' || mark?.place === 'chart';

/** Users' text, models' output and glosses, by how the pages draw them, errors, which quote them, and what is hidden. */
const NOT_INTERFACE = `bdi, output:not(.player *), textarea, code, pre, [lang], [dir='auto'], [data-word], [inert], [role='alert'], .glossed, .formula,
  :is(.source, .target):not(.legend > *, .row-label, fieldset), :is(.source, .word) + .note,
  [data-row='token'] > td, .visually-hidden, .menu-item, .term-card, .no-terms`;
const CONTROLS = 'a, button, summary, label:has([type="checkbox"], [type="radio"]), [role="button"]';
/** Most of a chart's text is the sentence. These labels are its own. */
const CHART_LABELS = '.row-label, [data-order] > text';
const SPECIAL_TOKEN = /^(START|END|PAD|NULL)$/;

function* textsIn(element: Element): Generator<Text> {
  if (element instanceof SVGSVGElement) {
    for (const label of element.querySelectorAll('text'))
      if (label.matches(CHART_LABELS) || SPECIAL_TOKEN.test(label.textContent)) yield* textsIn(label);
    return;
  }
  const children = element instanceof HTMLSelectElement ? element.selectedOptions : element.childNodes;
  for (const child of children) {
    if (child instanceof Text) yield child;
    else if (child instanceof Element && !child.matches(NOT_INTERFACE)) yield* textsIn(child);
  }
}

function placeOf(element: Element): Mark['place'] {
  if (element instanceof HTMLSelectElement) return 'choice';
  if (element.closest(CONTROLS)) return 'control';
  // Under a token, a dotted line would say that it is rare.
  return !(element instanceof SVGElement) ? 'prose' : element.closest(CHART_LABELS) ? 'chart' : 'control';
}

/** One mark for each term of each scope: its first in prose, or else the first in the next best place. */
function findMarks(find: (text: string) => Found[]): Mark[] {
  const byScope = new Map<Element, Map<TermId, Mark>>();
  for (const text of textsIn(document.body)) {
    const found = find(text.data);
    if (found.length === 0) continue;
    const element = text.parentElement!.closest('select') ?? text.parentElement!;
    const scope = element.closest(TERM_SCOPES);
    if (!scope || !isVisible(element)) continue;
    const marks = byScope.get(scope) ?? byScope.set(scope, new Map()).get(scope)!;
    const place = placeOf(element);
    for (const { id, start, end } of found) {
      const earlier = marks.get(id);
      if (earlier && PLACES.indexOf(earlier.place) <= PLACES.indexOf(place)) continue;
      const range = new Range();
      range.setStart(text, start);
      range.setEnd(text, end);
      marks.set(id, { id, scope, place, range, element });
    }
  }
  return [...byScope.values()].flatMap((marks) => [...marks.values()]);
}

/** A finger is less exact than a pointer. */
const SLACK = { mouse: 1, touch: 8 };

export function markAt(
  marks: Mark[],
  { target, clientX: x, clientY: y, pointerType }: PointerEvent,
): Mark | undefined {
  const under = target as Element;
  const isIn = (mark: Mark, slack: number): boolean =>
    (under === mark.element || (under.contains(mark.element) && !under.closest(CONTROLS))) &&
    [...mark.range.getClientRects()].some(
      ({ left, right, top, bottom }) =>
        x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack,
    );
  return (
    marks.find((mark) => isIn(mark, SLACK.mouse)) ??
    marks.find((mark) => pointerType === 'touch' && isIn(mark, SLACK.touch))
  );
}

/** While a page keeps changing, as in training, it is read again this often. */
const SCAN_MS = 250;

/** Gives `onMarks` the marks, now and after each change of the page. Returns the way to stop. */
export function watchMarks(find: (text: string) => Found[], onMarks: (marks: Mark[]) => void): () => void {
  const known = new Map<string, Found[]>();
  const findOnce = (text: string): Found[] => known.get(text) ?? known.set(text, find(text)).get(text)!;
  let marks: Mark[] = [];
  let [timer, frame] = [0, 0];
  const scan = (): void => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    timer = frame = 0;
    if (known.size > 5000) known.clear();
    onMarks((marks = findMarks(findOnce)));
  };
  const schedule = (): void => {
    // A text that was rewritten has lost its underline, which would flicker if it waited.
    if (marks.some((mark) => isUnderlined(mark) && mark.range.collapsed))
      frame ||= requestAnimationFrame(scan);
    else timer ||= window.setTimeout(scan, SCAN_MS);
  };
  const changes = new MutationObserver(schedule);
  changes.observe(document.body, {
    ...{ subtree: true, childList: true, characterData: true },
    attributeFilter: ['open', 'hidden', 'inert', 'data-solo'],
  });
  const listening = new AbortController();
  for (const type of ['resize', 'change']) window.addEventListener(type, schedule, listening);
  scan();
  return () => {
    changes.disconnect();
    listening.abort();
    clearTimeout(timer);
    cancelAnimationFrame(frame);
  };
}
