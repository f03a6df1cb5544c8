import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';
import { go, linkTo, useLink, type LinkChanges } from '../state/link';
import { currentView, LECTURE_PATH, useVisit } from '../state/view';

interface Props extends AnchorHTMLAttributes<HTMLAnchorElement> {
  to: string;
  changes?: LinkChanges;
}

/** A link to a page of the app, which takes the current sentence and model along. */
export function PageLink({ to, changes, ...attributes }: Props): ReactNode {
  useLink();
  const address = linkTo(to, changes);
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (to === LECTURE_PATH && useLink.getState().path !== to) useVisit.setState({ left: currentView() });
    go(address);
    window.scrollTo(0, 0);
  };
  return <a href={address} onClick={follow} {...attributes} />;
}
