/** A view is a page with its settings. How the user came to it, and how it is displayed, are no part of it. */
import { create } from 'zustand';
import { go, linkTo, useLink, useParameter, type LinkChanges } from './link';

export const LECTURE_PATH = '/lecture';
/** The id of the lecture that comes with the app. */
export const BUILT_IN = 'built-in';
export const OUTSIDE_VIEW = [
  'lesson',
  'lessonStep',
  'present',
  'lecture',
  'slide',
  'click',
  'embed',
  'numbers',
];

/** The current view's address within the app, such as `#/search?width=3`. */
export function viewAddress(changes: LinkChanges = {}): string {
  const cleared = Object.fromEntries(OUTSIDE_VIEW.map((name) => [name, undefined]));
  return linkTo(useLink.getState().path, { ...cleared, ...changes });
}

export const absolute = (address: string): string => new URL(address, document.baseURI).href;

export const useEmbedded = (): boolean => useParameter('embed') === '1';

export interface NamedView {
  title: string;
  address: string;
}

/** Titled by the figure that is shown alone, or else by the page. */
export function currentView(): NamedView {
  const heading = document.querySelector('.solo h2') ?? document.querySelector('main h1');
  return { title: heading?.textContent ?? document.title, address: viewAddress() };
}

/** `left` is the view from which the user went to the lectures. `restores` counts the times that a page was started afresh. */
export const useVisit = create<{ left?: NamedView; restores: number }>(() => ({ restores: 0 }));

/** Opens an address with its page started afresh, so that nothing typed or playing is left over. */
export function restore(address: string): void {
  go(address);
  useVisit.setState(({ restores }) => ({ restores: restores + 1 }));
  window.scrollTo(0, 0);
}
