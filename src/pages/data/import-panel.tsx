import { useCallback, useEffect, useId, useState, type ReactNode } from 'react';
import { isFirstVersion, OPTIONS_VERSION, type CorpusOptions, type ReadOptions } from '../../corpus/options';
import type { OwnFiles } from '../../corpus/source';
import { messages } from '../../messages';
import { saveCorpus } from '../../state/corpus';
import { connectToCorpusWorker } from '../../state/corpus-worker';
import { CheckField } from '../../ui/fields';
import { useLanguage } from '../../state/language';
import { LineInput } from '../../ui/line-input';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { useResult } from '../../state/use-result';
import { Cancelled } from '../../workers/connect';
import { PreviewTable } from './preview-table';
import { ReadingControls } from './reading-controls';
import { SkippedLines } from './skipped-lines';

/** Files to be read: newly picked, or those of a kept corpus with its settings. */
export type Draft = Pick<OwnFiles, 'files'> & Partial<OwnFiles>;

const reader = connectToCorpusWorker();

function TextField({
  label,
  value,
  onChange,
  disabled,
}: {
  label: string;
  value: string;
  onChange(value: string): void;
  disabled?: boolean;
}): ReactNode {
  const id = useId();
  return (
    <div className="field grows">
      <label htmlFor={id}>{label}</label>
      <LineInput {...{ id, value, onChange, disabled }} maxLength={300} onEnter={() => {}} />
    </div>
  );
}

export function ImportPanel({ draft, onClose }: { draft: Draft; onClose(): void }): ReactNode {
  const text = messages.data.preview;
  const { files, id } = draft;
  const fileNames = files.map((file) => file.name).join(' + ');
  const saved: ReadOptions = draft.options ?? (id ? { version: 1 } : {});
  const [reading, setReading] = useState(saved);
  const [swapped, setSwapped] = useState(draft.swapped);
  const [name, setName] = useState(draft.name ?? fileNames);
  const [typedCredit, setCredit] = useState(draft.options?.credit);
  const [simplify, setSimplify] = useState(Boolean(draft.options?.simplify));
  const [keeping, setKeeping] = useState<{ error?: string }>();
  useEffect(() => () => reader.stop(), []);

  const language = useLanguage();
  const {
    value,
    latest: preview,
    pending,
    error,
  } = useResult(
    useCallback(() => {
      if (reader.busy) reader.stop();
      return reader.call((api) => api.preview(files, reading));
      // eslint-disable-next-line react-hooks/exhaustive-deps -- the preview words its problem
    }, [files, reading, language]),
  );
  const read = preview?.read;
  const credit = typedCredit ?? read?.credit ?? '';
  const isSwapped = swapped ?? (!reading.columns && Boolean(read?.looksReversed));
  const asked = reading.columns?.map((column) => Number(column) - 1);
  const inFileOrder = read?.columns ?? asked ?? [];
  const columns = isSwapped ? inFileOrder.toReversed() : inFileOrder;
  const change = (changes: ReadOptions): void => {
    setKeeping(undefined);
    setReading({ ...reading, ...changes });
    if ('columns' in changes) setSwapped(undefined);
  };

  async function keep(): Promise<void> {
    setKeeping({});
    const options: CorpusOptions = {
      version: OPTIONS_VERSION,
      ...reading,
      simplify,
      credit: credit.trim() || undefined,
    };
    try {
      const copies = await reader.call((api) => api.copyFiles(files));
      await saveCorpus({
        kind: 'files',
        id,
        name: name.trim() || fileNames,
        files: copies,
        swapped: isSwapped,
        options,
      });
      onClose();
    } catch (error) {
      if (!(error instanceof Cancelled)) setKeeping({ error: (error as Error).message });
    }
  }

  const isKeeping = Boolean(keeping && !keeping.error);
  return (
    <Panel title={text.title} className="import-panel" controls={<bdi className="note">{fileNames}</bdi>}>
      {preview && (
        <fieldset disabled={isKeeping}>
          <ReadingControls
            {...{ preview, columns }}
            options={reading}
            onChange={change}
            onSwap={() => setSwapped(!isSwapped)}
          />
        </fieldset>
      )}
      {isFirstVersion(saved) && (
        <div className="row">
          <CheckField
            label={text.asSaved}
            value={isFirstVersion(reading)}
            onChange={(on) => change({ version: on ? 1 : OPTIONS_VERSION })}
          />
          <span className="note">{text.asSavedNote}</span>
        </div>
      )}
      <Notice error>{error ?? value?.problem ?? keeping?.error}</Notice>
      <div className="stack" aria-busy={pending}>
        {preview?.layout && <PreviewTable layout={preview.layout} columns={columns} />}
        {read && <p data-pair-count={read.pairCount}>{text.found(read.pairCount)}</p>}
        {read && <SkippedLines count={read.skippedCount} listed={read.skipped} />}
      </div>
      {read && (
        <div className="toolbar">
          <TextField label={text.name} value={name} onChange={setName} disabled={Boolean(id)} />
          <TextField label={text.credit} value={credit} onChange={setCredit} />
          {read.hasChinese && (
            <CheckField label={messages.data.settings.simplify} value={simplify} onChange={setSimplify} />
          )}
        </div>
      )}
      <div className="row">
        <button
          className="primary"
          disabled={!value || Boolean(value.problem) || isKeeping}
          onClick={() => void keep()}
        >
          {text.keep}
        </button>
        <button onClick={onClose}>{messages.ui.cancel}</button>
        {(pending || isKeeping) && <Progress label={messages.data.reading} />}
      </div>
    </Panel>
  );
}
