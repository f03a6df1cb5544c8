import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { FileButton, PageDrop } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { roles, setFiles, taking, type OwnFile, type Role } from './corpus-run';

interface ChipProps {
  file: File;
  onRemove?(): void;
  onMakeOutput?(): void;
}

function FileChip({ file: { name }, onRemove, onMakeOutput }: ChipProps): ReactNode {
  const { corpus, texts } = messages.bleu;
  const actions = [
    { icon: 'swap', label: corpus.makeOutput(name), onClick: onMakeOutput },
    { icon: 'close', label: texts.remove(name), onClick: onRemove },
  ] as const;
  return (
    <span className="bleu-file">
      <span>{name}</span>
      {actions.map(
        ({ icon, label, onClick }) =>
          onClick && (
            <button key={icon} className="quiet icon-only" aria-label={label} title={label} onClick={onClick}>
              <Icon name={icon} />
            </button>
          ),
      )}
    </span>
  );
}

/** Which file is the output and which are its references, and the ways to change that. A sample cannot be changed. */
export function CorpusFilesForm({ files, isOwn }: { files: OwnFile[]; isOwn: boolean }): ReactNode {
  const text = messages.bleu.corpus;
  const take = (picked: File[], role?: Role): void => void taking.start({ picked, role });
  const boxes = [
    { role: 'output', label: text.output, pick: text.chooseOutput },
    { role: 'reference', label: text.references, pick: text.addReferences },
  ] as const;
  const chip = (shown: OwnFile): ReactNode => {
    const onRemove = (): void => setFiles(files.filter((each) => each !== shown));
    const onMakeOutput = (): void =>
      setFiles(files.map((each) => ({ ...each, role: each === shown ? 'output' : 'reference' })));
    const actions = shown.role === 'output' ? { onRemove } : { onRemove, onMakeOutput };
    return <FileChip key={shown.id} file={shown.file} {...(isOwn && actions)} />;
  };
  return (
    <div className="columns">
      <PageDrop
        label={text.drop}
        onFiles={(dropped, zone) =>
          take(
            dropped,
            roles.find((role) => role === zone),
          )
        }
      />
      {boxes.map(({ role, label, pick }) => (
        <fieldset key={role} className="row bleu-files" aria-label={label} data-drop={role}>
          <span className="note">{label}</span>
          {files.filter((each) => each.role === role).map(chip)}
          <FileButton label={pick} multiple={role === 'reference'} onFiles={(picked) => take(picked, role)} />
        </fieldset>
      ))}
    </div>
  );
}
