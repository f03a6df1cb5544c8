/** Where a list or a select has things that the lecturer bundled with the site, they come last, under one heading. */
import { useId, type ReactNode } from 'react';
import { messages } from '../../messages';
import { isBundled } from '../../state/bundled';
import type { OptionGroup } from '../../ui/fields';

export const bundledOptions = (): OptionGroup => ({ label: messages.ui.bundled, has: isBundled });

interface Props<Thing> {
  things: Thing[];
  /** `li` inside a list. */
  as?: 'div' | 'li';
  /** What ends the part before the heading. */
  more?: ReactNode;
  children(thing: Thing): ReactNode;
}

export function BundledLast<Thing extends { id: string }>({
  things,
  as: Group = 'div',
  more,
  children,
}: Props<Thing>): ReactNode {
  const heading = useId();
  const bundled = things.filter(({ id }) => isBundled(id));
  const Members = Group === 'li' ? 'ul' : 'div';
  return (
    <>
      {things.filter(({ id }) => !isBundled(id)).map(children)}
      {more}
      {bundled.length > 0 && (
        <Group className="bundled-group">
          <p className="note" id={heading}>
            {messages.ui.bundled}
          </p>
          <Members role={Members === 'div' ? 'group' : undefined} aria-labelledby={heading}>
            {bundled.map(children)}
          </Members>
        </Group>
      )}
    </>
  );
}
