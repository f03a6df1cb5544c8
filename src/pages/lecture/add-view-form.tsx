import { useState, type ReactNode } from 'react';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { Icon } from '../../ui/icon';
import { LineInput } from '../../ui/line-input';
import { Notice } from '../../ui/notice';
import { useVisit, type NamedView } from '../../state/view';
import { addView, type KeptLecture } from './shelf';

/** A pasted link must lead to this very app. */
function pastedView(link: string): NamedView {
  const [, site, address = '#/'] = /^([^#]*)(#.*)?$/s.exec(link.trim())!;
  const folderOf = (url: string): string => url.replace(/(index\.html)?([?#].*)?$/s, '');
  if (!link.trim() || (site && folderOf(site) !== folderOf(document.baseURI)))
    throw new InputError(messages.lecture.refusals.notView);
  return { title: messages.lecture.add.pastedTitle, address };
}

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
  const addPasted = (): void => add(() => pastedView(link));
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
