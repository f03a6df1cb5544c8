/** A view is a page with its settings. How the user came to it, and how it is displayed, are no part of it. */
import { create } from 'zustand';
import { anyPage, formatLink, go, parseLink, useLink, useLinked, type Changes } from './link';
import { lectureLink } from './links/lecture';
import { common, withChanges } from './links/schema';

/** The changes that leave a bare view. */
export const ONLY_THE_VIEW: Changes = {
  ...{ route: undefined, lesson: undefined, lessonStep: undefined },
  ...{ lecture: undefined, slide: undefined, click: undefined },
  ...{ present: undefined, embed: undefined, box: undefined, numbers: undefined },
};

/** An address of any page with other common parameters. Nothing that is tied to them goes. */
export function amended(address: string, changes: Changes): string {
  const { path, parameters } = parseLink(address);
  return formatLink({ path, parameters: withChanges(common, parameters, changes) });
}

/** The current view's address within the app, such as `#/search?k=3`. */
export const viewAddress = (changes?: Changes): string => anyPage.to({ ...ONLY_THE_VIEW, ...changes });

export const absolute = (address: string): string => new URL(address, document.baseURI).href;

export const useEmbedded = (): boolean => useLinked(anyPage, 'embed');

/** Whether a figure is shown alone with its page's sentence box, which has the class `sentence-row`. */
export const useBoxedFigure = (): boolean =>
  [useLinked(anyPage, 'box'), useLinked(anyPage, 'solo')].every(Boolean);

/** Whether a figure is shown alone to a hall, where it has little room for its size. */
export const useInHall = (id: string): boolean =>
  [useLinked(anyPage, 'present'), useLinked(anyPage, 'solo')?.split(',').includes(id)].every(Boolean);

export interface NamedView {
  title: string;
  address: string;
}

/** Titled by the figure that is shown alone, or else by the page. */
export function currentView(address = viewAddress()): NamedView {
  const heading = document.querySelector('.solo h2') ?? document.querySelector('main h1');
  return { title: heading?.textContent ?? document.title, address };
}

interface Visit {
  /** The view from which the user went to the lectures. */
  left?: NamedView;
  /** How many times a page was started afresh. */
  restores: number;
  /** Whether a view that is presented or shown alone has yet to be drawn. */
  loading: boolean;
}

export const useVisit = create<Visit>(() => ({ restores: 0, loading: false }));

useLink.subscribe(({ path }, before) => {
  // The page that was left is still drawn, unless the app has only just opened.
  if (path === lectureLink.path && before.path !== path && document.querySelector('main'))
    useVisit.setState({ left: currentView(formatLink(before)) });
});

/** Opens an address with its page started afresh, so that nothing typed or playing is left over. */
export function restore(address: string): void {
  go(address);
  useVisit.setState(({ restores }) => ({ restores: restores + 1, loading: true }));
  window.scrollTo(0, 0);
}
