/** Any model of the hub by its name, a folder on this computer, and the mirror. */
import { useId, useState, type DragEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';
import { MIRRORS } from '../../base/security-policy';
import { publishedText } from '../../messages/published';
import { readName } from '../../services/published/names';
import { endpoint, getModel, getting, useMirror } from '../../state/published';
import { showDialog } from '../../state/published-view';
import { Dialog } from '../../ui/dialog';
import { FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { LineInput } from '../../ui/line-input';
import { Notice } from '../../ui/notice';
import { DownloadStatus, type Download } from './download-status';
import { droppedFolder, pickedFolder } from './folder-files';
import { foldersIn } from './folder-drop';

/** What was typed is still there when the dialog opens again. */
const useTyped = create(() => '');

function faultOf(check: () => unknown): string | undefined {
  try {
    return void check();
  } catch (error) {
    return (error as Error).message;
  }
}

function NameField({ onFault }: { onFault(fault?: string): void }): ReactNode {
  const text = publishedText();
  const [id, typed] = [useId(), useTyped()];
  const submit = (): void => onFault(faultOf(() => getModel({ name: readName(typed, endpoint()) })));
  return (
    <div className="field">
      <label htmlFor={id}>{text.dialog.name}</label>
      <div className="row">
        <LineInput
          id={id}
          data-testid="published-name"
          autoCapitalize="off"
          placeholder="Helsinki-NLP/opus-mt-es-en"
          value={typed}
          onChange={(name) => (useTyped.setState(name), onFault())}
          onEnter={submit}
        />
        <button className="primary" data-testid="published-download" onClick={submit}>
          <Icon name="download" />
          {text.download}
        </button>
      </div>
    </div>
  );
}

function MirrorField({ onChange }: { onChange(): void }): ReactNode {
  const text = publishedText().dialog;
  const [id, { mirror }] = [useId(), useMirror()];
  // Half an address is no fault yet.
  const [isTyping, setTyping] = useState(false);
  const fault = isTyping ? undefined : faultOf(endpoint);
  return (
    <div className="field">
      <label htmlFor={id}>{text.mirror}</label>
      <LineInput
        id={id}
        data-testid="mirror"
        autoCapitalize="off"
        inputMode="url"
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-hint`}
        value={mirror}
        onChange={(typed) => (useMirror.setState({ mirror: typed }), setTyping(true), onChange())}
        onEnter={() => setTyping(false)}
        onBlur={() => setTyping(false)}
      />
      <p id={`${id}-hint`} className={fault ? 'note warning' : 'note'} aria-live="polite">
        {fault ?? text.mirrorHint(MIRRORS)}
      </p>
    </div>
  );
}

function FolderZone({ isOver }: { isOver: boolean }): ReactNode {
  const text = publishedText().dialog;
  return (
    <div className="folder-zone" data-over={isOver || undefined}>
      <p>
        {text.folder}
        <span className="note">{text.folderHint}</span>
      </p>
      <FileButton folder label={text.pick} onFiles={(files) => void getModel(pickedFolder(files))} />
    </div>
  );
}

/** An error that was shown here has been seen. */
function close(): void {
  getting.clear(({ status }) => status === 'failed');
  showDialog(false);
}

export function GetDialog({ downloads }: { downloads: Download[] }): ReactNode {
  const text = publishedText().dialog;
  const [fault, setFault] = useState<string>();
  const [isOver, setOver] = useState(false);
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    // The page behind takes dropped files too.
    event.stopPropagation();
    setOver(event.type === 'dragover');
    if (event.type !== 'drop') return;
    setFault(undefined);
    const [folders, files] = [foldersIn(event.dataTransfer), [...event.dataTransfer.files]];
    if (folders.length === 0) void getModel({ name: text.looseFiles, files });
    else droppedFolder(folders).then(getModel, ({ message }: Error) => setFault(message));
  };
  return createPortal(
    <div onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
      <Dialog title={text.title} className="get-published" onClose={close}>
        <p>{text.intro}</p>
        <NameField onFault={setFault} />
        <Notice error>{fault}</Notice>
        {downloads.map((download) => (
          <DownloadStatus key={download.name} {...download} inDialog />
        ))}
        <FolderZone isOver={isOver} />
        <MirrorField onChange={() => setFault(undefined)} />
      </Dialog>
    </div>,
    document.body,
  );
}
