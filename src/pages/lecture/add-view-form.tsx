import { useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Icon } from '../../ui/icon';
import { LineInput } from '../../ui/line-input';
import { Notice } from '../../ui/notice';
import { useVisit, type NamedView } from '../../state/view';
import { addressInLink, addView, type KeptLecture } from './shelf';

/** Adds the view that the user came from, or one by its link. */
export function AddViewForm({ lecture }: { lecture: KeptLecture }): ReactNode {
  const text = messages.lecture.add;
  const left = useVisit((visit) => visit.left);
  const [link, setLink] = useState('');
  const [error, setError] = useState<string>();
  const add = (view: () => NamedView): void => {
    try {
      addView(view(), lecture);
      setLink('');
      setError(undefined);
    } catch (fault) {
      setError((fault as Error).message);
    }
  };
  const addPasted = (): void => add(() => ({ title: text.pastedTitle, address: addressInLink(link) }));
  return (
    <>
      <div className="row add-view">
        {left && (
          <button data-testid="add-last-view" title={left.title} onClick={() => add(() => left)}>
            <Icon name="plus" />
            {text.last}
          </button>
        )}
        <LineInput
          aria-label={text.link}
          placeholder={text.link}
          value={link}
          onChange={(typed) => (setLink(typed), setError(undefined))}
          onEnter={addPasted}
        />
        <button onClick={addPasted}>{text.submit}</button>
      </div>
      <Notice error>{error}</Notice>
    </>
  );
}
