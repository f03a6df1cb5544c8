import { type ReactNode } from 'react';
import { LineInput } from '../../ui/line-input';
import { useDraft } from '../../ui/use-draft';

interface Props {
  label: string;
  value: string;
  testId: string;
  onSubmit(text: string): void;
}

/** A line of text that takes effect on Enter, or when the user leaves it. */
export function TextBox({ label, value, testId, onSubmit }: Props): ReactNode {
  const [shown, setDraft] = useDraft(value);
  const submit = (): void => {
    setDraft(undefined);
    if (shown !== value) onSubmit(shown);
  };
  return (
    <label className="field text-box" data-control={testId}>
      <span>{label}</span>
      <LineInput data-testid={testId} value={shown} onChange={setDraft} onEnter={submit} onBlur={submit} />
    </label>
  );
}
