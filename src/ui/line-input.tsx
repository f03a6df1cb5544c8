import type { InputHTMLAttributes, ReactNode } from 'react';

/** Safari ends a composition before the key that ended it arrives, and marks that key with this code. */
const IME_KEY_CODE = 229;

/** Whether a key belongs to an input method. */
export const isComposing = (event: KeyboardEvent): boolean =>
  event.isComposing || event.keyCode === IME_KEY_CODE;

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  onChange(text: string): void;
  onEnter(): void;
}

/** A line of text. The Enter that picks a word in an input method does not submit it. */
export function LineInput({ onChange, onEnter, ...attributes }: Props): ReactNode {
  return (
    <input
      type="text"
      dir="auto"
      autoComplete="off"
      spellCheck={false}
      enterKeyHint="go"
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !isComposing(nativeEvent) && onEnter()}
      {...attributes}
    />
  );
}
