import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { FileButton, PageDrop } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { sampleFiles, setFiles, takeFiles, type CorpusFiles } from './corpus-run';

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

/** Which file is the output and which are its references, and the ways to change that. */
export function CorpusFilesForm({ files }: { files: CorpusFiles }): ReactNode {
  const text = messages.bleu.corpus;
  const { output, references } = files;
  const isOwn = files !== sampleFiles;
  const without = (index: number): File[] => references.toSpliced(index, 1);
  return (
    <div className="columns">
      <PageDrop
        label={text.drop}
        onFiles={(dropped, zone) =>
          void takeFiles(dropped, zone === 'output' || zone === 'references' ? zone : 'dropped')
        }
      />
      <fieldset className="row bleu-files" aria-label={text.output} data-drop="output">
        <span className="note">{text.output}</span>
        {output && <FileChip file={output} onRemove={isOwn ? () => setFiles({ references }) : undefined} />}
        <FileButton label={text.chooseOutput} onFiles={(picked) => void takeFiles(picked, 'output')} />
      </fieldset>
      <fieldset className="row bleu-files" aria-label={text.references} data-drop="references">
        <span className="note">{text.references}</span>
        {references.map((file, index) => (
          <FileChip
            key={index}
            file={file}
            {...(isOwn && {
              onRemove: () => setFiles({ output, references: without(index) }),
              onMakeOutput: () =>
                setFiles({
                  output: file,
                  references: output ? references.with(index, output) : without(index),
                }),
            })}
          />
        ))}
        <FileButton
          label={text.addReferences}
          multiple
          onFiles={(picked) => void takeFiles(picked, 'references')}
        />
      </fieldset>
    </div>
  );
}
