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

export interface Copied {
  copied: boolean;
  value: string;
}

export async function copyText(value: string): Promise<Copied> {
  try {
    await navigator.clipboard.writeText(value);
    return { copied: true, value };
  } catch {
    return { copied: false, value };
  }
}

/** Plain http and some frames have no clipboard, so there the text is shown instead. */
export function CopyResult({
  label,
  copied,
  value,
  children,
}: Copied & { label: string; children?: ReactNode }): ReactNode {
  const words = messages.figures;
  return (
    <div className="stack copy-result">
      <p className="note" role="status">
        {copied ? words.copied : words.copyYourself}
      </p>
      {!copied && (
        <textarea
          readOnly
          autoFocus
          aria-label={label}
          value={value}
          onFocus={({ target }) => target.select()}
        />
      )}
      {children}
      {use(SharingNote)}
    </div>
  );
}

export function CopyButton({ label, text, className, testId }: CopyProps): ReactNode {
  const [result, setResult] = useState<Copied>();
  return (
    <>
      <button
        className={className}
        data-testid={testId}
        onClick={(event) => {
          // A menu around it stays open, to show the result.
          event.stopPropagation();
          void copyText(text()).then(setResult);
        }}
      >
        {label}
      </button>
      {result && <CopyResult label={label} {...result} />}
    </>
  );
}
