import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';
import { go, returnTo, useLink, type Changes, type Page } from '../state/link';
import type { Schema } from '../state/links/schema';

type Attributes = AnchorHTMLAttributes<HTMLAnchorElement>;

/** A link within the app. Its address is asked for anew whenever the present link changes. */
export function AddressLink({ address, ...attributes }: Attributes & { address(): string }): ReactNode {
  useLink();
  const href = address();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(href);
    window.scrollTo(0, 0);
  };
  return <a href={href} onClick={follow} {...attributes} />;
}

type Props<S extends Schema> = Attributes &
  ({ to: Page<S>; changes?: NoInfer<Changes<Page<S>>> } | { to: string; changes?: never });

/** A link to a page, which takes the current sentence and model along. A bare path opens it as the user left it. */
export function PageLink<S extends Schema>({ to, changes, ...attributes }: Props<S>): ReactNode {
  const address = (): string => (typeof to === 'string' ? returnTo(to) : to.to(changes as Changes<Page<S>>));
  return <AddressLink address={address} {...attributes} />;
}
