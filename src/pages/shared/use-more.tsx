/** A view's specialist controls stand behind More, but for those that its link sets. */
import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useLink, type Page } from '../../state/link';
import type { Schema } from '../../state/links/schema';
import { Icon } from '../../ui/icon';

export interface More<Name extends string> {
  isOpen: boolean;
  /** Whether to draw the control of this link parameter. */
  shows(name: Name): boolean;
  button: ReactNode;
}

/** For a control that a lesson may ring: it stays in the page while it is folded away, and the ring shows it. */
export function Folded({ shown, children }: { shown: boolean; children: ReactNode }): ReactNode {
  return <div className={shown ? 'foldable' : 'foldable folded'}>{children}</div>;
}

export function useMore<S extends Schema, const Name extends keyof S & string = never>(
  page: Page<S>,
  ...names: Name[]
): More<Name> {
  const linked = useLink(({ path, parameters }) =>
    names.filter((name) => path === page.path && parameters.has(name)).join(),
  );
  const [isOpen, setOpen] = useState(false);
  // A control that is put back to its default stays, or it would vanish under the user's hand.
  const [seen, setSeen] = useState<Name[]>([]);
  const fresh = names.filter((name) => linked.split(',').includes(name) && !seen.includes(name));
  if (fresh.length > 0) setSeen([...seen, ...fresh]);
  const toggle = (): void => {
    setOpen(!isOpen);
    setSeen([]);
  };
  return {
    isOpen,
    shows: (name) => isOpen || seen.includes(name),
    button: (
      <button className="quiet" aria-expanded={isOpen} onClick={toggle}>
        {messages.ui.more}
        <Icon name={isOpen ? 'up' : 'down'} />
      </button>
    ),
  };
}
