/** Handing a link to other people. */
import { useState, type ReactNode } from 'react';
import { messages } from '../messages';
import { download, fileNameFor } from './files';
import { Icon } from './icon';
import { useLibrary } from '../state/library';
import { formatLink, parseLink, useLink } from '../state/link';
import { Notice } from './notice';
import { PageLink } from './page-link';

/** Warns that these addresses name things which only this browser has, and offers their files. */
export function OwnFilesNotice({ addresses }: { addresses?: string[] }): ReactNode {
  const here = useLink(formatLink);
  const named = (addresses ?? [here]).flatMap((address) => [...parseLink(address).parameters.values()]);
  const own = useLibrary(({ items }) => items).filter(({ id }) => named.some((value) => value.includes(id)));
  return (
    <Notice>
      {own.length > 0 && (
        <div className="row" data-testid="own-files">
          {messages.figures.sharing.local}
          {own.map(({ id, kind, name, files }) => {
            const label = <bdi>{messages.ui.storedName(name)}</bdi>;
            return kind === 'model' || kind === 'system' ? (
              <button key={id} onClick={() => download(fileNameFor(name, '.safetensors'), files[0])}>
                <Icon name="download" />
                {label}
              </button>
            ) : (
              <PageLink key={id} to="/library">
                {label}
              </PageLink>
            );
          })}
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
