import { useState, type MouseEvent, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useLink } from '../../state/link';
import { currentView } from '../../state/view';
import { lectureLink } from '../../state/links/lecture';
import { addView } from './shelf';

/** For a menu. */
export function AddViewButton(): ReactNode {
  const text = messages.lecture;
  const isView = useLink(({ path }) => path !== lectureLink.path);
  const [outcome, setOutcome] = useState('');
  const add = (event: MouseEvent): void => {
    // The menu stays open, to show the outcome.
    event.stopPropagation();
    try {
      const { title, views } = addView(currentView());
      setOutcome(text.added(views.length, title));
    } catch (error) {
      setOutcome((error as Error).message);
    }
  };
  return (
    isView && (
      <>
        <button className="menu-item" data-testid="add-view" onClick={add}>
          {text.bar.addView}
        </button>
        {outcome && (
          <p className="note copy-result" role="status">
            {outcome}
          </p>
        )}
      </>
    )
  );
}
