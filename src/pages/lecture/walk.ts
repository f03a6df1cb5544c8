/** Going through a lecture. The link says where: `lecture=ID&slide=N`, from 1, and `click=N` steps into that view. */
import { anyPage, parseLink, useLink } from '../../state/link';
import { shownSteps } from '../../ui/steps';
import { amended, ONLY_THE_VIEW, restore, useVisit } from '../../state/view';
import { leadsToPage } from './lecture-file';
import type { KeptLecture } from './shelf';

/** The view's own address, presented, in the present language and on the present backend. */
function slideAddress({ id, views }: KeptLecture, index: number): string {
  const { address } = views[index];
  const { lang = anyPage.read(address).lang, backend = anyPage.read(address).backend } = anyPage.read();
  return amended(address, { ...ONLY_THE_VIEW, lang, backend, present: true, lecture: id, slide: index + 1 });
}

/** Goes on in the direction of `move` past any view that leads to no page. Gives the index of the one that it shows. */
export function showView(lecture: KeptLecture, index: number, move: 1 | -1 = 1): number | undefined {
  const view = lecture.views[index];
  if (!view) return undefined;
  if (!leadsToPage(view)) return showView(lecture, index + move, move);
  restore(slideAddress(lecture, index));
  return index;
}

/** Where the clicker left the view. Its steps are known only once it is drawn. */
function showEnd(lecture: KeptLecture, wanted: number): void {
  const index = showView(lecture, wanted, -1);
  if (index === undefined) return;
  const stop = useVisit.subscribe(({ loading }) => {
    if (loading) return;
    stop();
    const steps = isAsSaved(lecture, index) && shownSteps();
    if (!steps) return;
    const clicks = Math.min(steps.count - 1 - steps.step, lecture.views[index].clicks ?? Infinity);
    if (clicks === 0) return;
    steps.moveTo(steps.step + clicks);
    anyPage.change({ click: clicks }, 'replace');
  });
}

function isAsSaved(lecture: KeptLecture, index: number): boolean {
  const sorted = (query: URLSearchParams): string => [...query].sort().join();
  const saved = parseLink(slideAddress(lecture, index)).parameters;
  return sorted(saved) === sorted(useLink.getState().parameters);
}

/** Whether a click leaves the view: forward after its last click, and back from where it began. */
function isAtEdge(move: 1 | -1, lecture: KeptLecture, index: number, clicked: number | undefined): boolean {
  if (move > 0) return (clicked ?? 0) >= (lecture.views[index].clicks ?? Infinity);
  return clicked === 0 || isAsSaved(lecture, index);
}

/**
 * One click of a clicker: the next step, or after the last the next view. Returns whether the click had a use. While
 * a view loads it does nothing, since saving it for later would pass over a view that has no steps.
 */
export function click(move: 1 | -1, lecture: KeptLecture | undefined, index: number): boolean {
  if (useVisit.getState().loading) return true;
  const steps = shownSteps();
  const next = (steps?.step ?? 0) + move;
  const clicked = anyPage.read().click;
  if (steps && next >= 0 && next < steps.count && !(lecture && isAtEdge(move, lecture, index, clicked))) {
    steps.moveTo(next);
    if (lecture) anyPage.change({ click: (clicked ?? 0) + move }, 'replace');
  } else if (lecture) (move > 0 ? showView : showEnd)(lecture, index + move);
  return Boolean(steps ?? lecture);
}
