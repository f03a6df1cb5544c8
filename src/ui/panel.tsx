import { Component, useId, type ReactNode } from 'react';
import { messages } from '../messages';
import { Notice } from './notice';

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
  /** A question. */
  title: string;
  controls?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A card for one figure. An error inside it leaves the others working. */
export function Panel({ title, controls, className = '', children }: Props): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${className}`} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {controls && <div className="row">{controls}</div>}
      </header>
      <Boundary>{children}</Boundary>
    </section>
  );
}
