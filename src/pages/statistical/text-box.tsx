import { useState, type ReactNode } from 'react';
import { LineInput } from '../../ui/line-input';

interface Props {
  label: string;
  value: string;
  testId: string;
  onSubmit(text: string): void;
}

/** A line of text that takes effect on Enter, or when the user leaves it. */
export function TextBox({ label, value, testId, onSubmit }: Props): ReactNode {
  const [draft, setDraft] = useState<{ over: string; text: string }>();
  const shown = draft?.over === value ? draft.text : value;
  const submit = (): void => {
    setDraft(undefined);
    if (shown !== value) onSubmit(shown);
  };
  return (
    <label className="field text-box">
      <span>{label}</span>
      <LineInput
        data-testid={testId}
        value={shown}
        onChange={(text) => setDraft({ over: value, text })}
        onEnter={submit}
        onBlur={submit}
      />
    </label>
  );
}
