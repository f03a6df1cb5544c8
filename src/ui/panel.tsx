import { Component, lazy, Suspense, useId, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { messages } from '../messages';
import { createParts, PartsOfPanel, type FigureNumbers } from './figure-numbers';
import { useLink } from '../state/link';
import { Menu } from './menu';
import { Notice } from './notice';
import { TermsButton } from './terms-button';

const FigureActions = lazy(async () => ({ default: (await import('./figure/actions')).FigureActions }));
const NumbersDialog = lazy(async () => ({
  default: (await import('./figure/numbers-dialog')).NumbersDialog,
}));

/** Shows an error in place of what threw it, and tries again when that is next given new content. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override componentDidUpdate(earlier: { children: ReactNode }, earlierState: { error?: Error }): void {
    if (earlierState.error && earlier.children !== this.props.children) this.setState({ error: undefined });
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Notice error>{messages.ui.cannotShow(error.message)}</Notice> : this.props.children;
  }
}

interface Props {
  /**
   * Kebab-case, unique on its page and the same in every language. Links name it (`solo=ID`), so it never changes.
   * A figure needs one.
   */
  id?: string;
  /** A question. */
  title: string;
  /**
   * A panel with numbers is a figure, and has the menu for SVG, PNG, CSV, JSON, a table, full screen and embedding.
   * Without this, its numbers are those of each `<Numbers>` inside it, which the shared charts have.
   * The pictures hold all of the panel but its controls and whatever has the class `screen-only`.
   */
  numbers?: FigureNumbers;
  controls?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A card for one figure. An error inside it leaves the others working. */
export function Panel({ id, title, numbers, controls, className = '', children }: Props): ReactNode {
  const heading = useId();
  const isSolo = useLink(
    ({ parameters }) => id !== undefined && parameters.get('solo')?.split(',').includes(id),
  );
  const showsNumbers = useLink(({ parameters }) => parameters.get('numbers') === id);
  const [parts] = useState(createParts);
  const hasParts = useStore(parts, ({ size }) => size > 0);
  const figure = id && (numbers ?? hasParts) && { id, title, numbers, parts };
  return (
    <section
      className={`panel ${className}${isSolo ? ' solo' : ''}`}
      aria-labelledby={heading}
      data-panel-id={id}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {controls && <div className="row">{controls}</div>}
        <TermsButton />
        {figure && (
          <Menu icon="more" label={messages.figures.menu} describedBy={heading} testId="figure-menu">
            <Boundary>
              <Suspense fallback={<p className="note">{messages.ui.loading}</p>}>
                <FigureActions {...figure} />
              </Suspense>
            </Boundary>
          </Menu>
        )}
      </header>
      <Boundary>
        <PartsOfPanel value={parts}>{children}</PartsOfPanel>
        <Suspense>{figure && showsNumbers && <NumbersDialog {...figure} />}</Suspense>
      </Boundary>
    </section>
  );
}
