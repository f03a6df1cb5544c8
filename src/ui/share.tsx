/** Handing a link to other people. */
import { createContext, use, useState, type ReactNode } from 'react';
import { messages } from '../messages';

/** What the app has to say of a link to the current view, once that has been copied. */
export const SharingNote = createContext<ReactNode>(null);

interface CopyProps {
  label: string;
  text(): string;
  className?: string;
  testId: string;
}

/** Plain http and some frames have no clipboard, so there the text is shown instead. */
export function CopyButton({ label, text, className, testId }: CopyProps): ReactNode {
  const words = messages.figures;
  const note = use(SharingNote);
  const [result, setResult] = useState<{ copied: boolean; value: string }>();
  const copy = async (value: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(value);
      setResult({ copied: true, value });
    } catch {
      setResult({ copied: false, value });
    }
  };
  return (
    <>
      <button
        className={className}
        data-testid={testId}
        onClick={(event) => {
          // A menu around it stays open, to show the result.
          event.stopPropagation();
          void copy(text());
        }}
      >
        {label}
      </button>
      {result && (
        <div className="stack copy-result">
          <p className="note" role="status">
            {result.copied ? words.copied : words.copyYourself}
          </p>
          {!result.copied && (
            <textarea
              readOnly
              autoFocus
              aria-label={label}
              value={result.value}
              onFocus={({ target }) => target.select()}
            />
          )}
          {note}
        </div>
      )}
    </>
  );
}
