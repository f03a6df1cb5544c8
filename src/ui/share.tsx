/** Handing a link to other people. */
import { useState, type ReactNode } from 'react';
import { messages } from '../messages';
import { Icon } from './icon';
import { downloadModel } from './model-download';
import { useModel } from './models';
import { Notice } from './notice';

/** Warns that a link alone will not show this view, and offers the file that it needs. */
export function LocalModelNotice(): ReactNode {
  const { model } = useModel();
  return (
    <Notice>
      {model.file instanceof Blob && (
        <div className="row">
          {messages.figures.sharing.local}
          <button onClick={() => void downloadModel(model)}>
            <Icon name="download" />
            {messages.ui.model.download}
          </button>
        </div>
      )}
    </Notice>
  );
}

interface CopyProps {
  label: string;
  text(): string;
  className?: string;
  testId: string;
  /** Shown once it has been pressed. */
  children?: ReactNode;
}

/** Plain http and some frames have no clipboard, so there the text is shown instead. */
export function CopyButton({ label, text, className, testId, children }: CopyProps): ReactNode {
  const words = messages.figures;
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
          {children}
        </div>
      )}
    </>
  );
}
