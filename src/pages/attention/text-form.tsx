import { useId, type ReactNode } from 'react';
import { LineInput } from '../../ui/line-input';
import { useDraft } from '../../ui/use-draft';

interface Props {
  label: string;
  action: string;
  value: string;
  onSubmit(text: string): void;
}

/** A labelled line of text that takes effect on Enter or with its button. */
export function TextForm({ label, action, value, onSubmit }: Props): ReactNode {
  const id = useId();
  const [shown, setDraft] = useDraft(value);
  const submit = (): void => {
    setDraft(undefined);
    onSubmit(shown.trim());
  };
  return (
    <div className="text-form" data-control="text">
      <div className="field">
        <label htmlFor={id}>{label}</label>
        <LineInput id={id} value={shown} onChange={setDraft} onEnter={submit} />
      </div>
      <button onClick={submit}>{action}</button>
    </div>
  );
}
