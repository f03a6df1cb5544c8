import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';
import { go, linkTo, returnTo, useLink, type Changes, type LinkChanges, type Page } from '../state/link';
import type { Schema } from '../state/links/schema';

type Props<S extends Schema> = AnchorHTMLAttributes<HTMLAnchorElement> & {
  /** Opens the page with the settings that the user left it with. */
  asLeft?: boolean;
} & ({ to: Page<S>; changes?: NoInfer<Changes<Page<S>>> } | { to: string; changes?: LinkChanges });

/** A link to a page of the app, which takes the current sentence and model along. */
export function PageLink<S extends Schema>({ to, changes, asLeft, ...attributes }: Props<S>): ReactNode {
  useLink();
  const path = typeof to === 'string' ? to : to.path;
  const address = asLeft
    ? returnTo(path)
    : typeof to === 'string'
      ? linkTo(to, changes as LinkChanges)
      : to.to(changes as Changes<Page<S>>);
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(address);
    window.scrollTo(0, 0);
  };
  return <a href={address} onClick={follow} {...attributes} />;
}
