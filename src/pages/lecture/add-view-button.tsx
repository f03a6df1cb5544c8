import { useState, type MouseEvent, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useLink } from '../../state/link';
import { currentView, LECTURE_PATH } from '../../state/view';
import { addView, useShelf } from './shelf';

/** For a menu. */
export function AddViewButton(): ReactNode {
  const text = messages.lecture;
  const isView = useLink(({ path }) => path !== LECTURE_PATH);
  const [outcome, setOutcome] = useState('');
  const add = (event: MouseEvent): void => {
    // The menu stays open, to show the outcome.
    event.stopPropagation();
    try {
      const { title, views } = addView(currentView());
      setOutcome(useShelf.getState().unsaved ? text.unsaved : text.added(views.length, title));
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
