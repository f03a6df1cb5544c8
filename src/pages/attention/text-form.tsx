import { useId, useState, type ReactNode } from 'react';
import { LineInput } from '../../ui/line-input';

interface Props {
  label: string;
  action: string;
  value: string;
  onSubmit(text: string): void;
}

/** A labelled line of text that takes effect on Enter or with its button. */
export function TextForm({ label, action, value, onSubmit }: Props): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  const shown = draft?.over === value ? draft.text : value;
  const submit = (): void => {
    setDraft(undefined);
    onSubmit(shown.trim());
  };
  return (
    <div className="text-form">
      <div className="field">
        <label htmlFor={id}>{label}</label>
        <LineInput
          id={id}
          value={shown}
          onChange={(text) => setDraft({ over: value, text })}
          onEnter={submit}
        />
      </div>
      <button onClick={submit}>{action}</button>
    </div>
  );
}
