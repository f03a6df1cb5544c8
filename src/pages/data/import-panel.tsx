import { useCallback, useEffect, useId, type ReactNode } from 'react';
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
import { Job, useJobFor, useResult } from '../../state/job';
import { openDraft, type Draft } from '../shared/corpus-draft';
import { PreviewTable } from './preview-table';
import { ReadingControls } from './reading-controls';
import { SkippedLines } from './skipped-lines';

const reader = connectToCorpusWorker();

const keeping = new Job(async (corpus: OwnFiles) => {
  await saveCorpus({ ...corpus, files: await reader.call((api) => api.copyFiles(corpus.files)) });
  openDraft(undefined);
});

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

export function ImportPanel({ draft }: { draft: Draft }): ReactNode {
  const text = messages.data.preview;
  const fileNames = draft.files.map((file) => file.name).join(' + ');
  const { files, id, reading, swapped, name = fileNames, simplify = false } = draft;
  const edit = (changes: Partial<Draft>): void => openDraft({ ...draft, ...changes });
  useEffect(() => () => reader.stop(), []);

  const language = useLanguage();
  const { value, latest, pending, error } = useResult(
    useCallback(
      async () => ({ files, ...(await reader.call((api) => api.preview(files, reading))) }),
      // eslint-disable-next-line react-hooks/exhaustive-deps -- the preview words its problem
      [files, reading, language],
    ),
    { worker: reader },
  );
  const preview = latest?.files === files ? latest : undefined;
  const read = preview?.read;
  const credit = draft.credit ?? read?.credit ?? '';
  const isSwapped = swapped ?? (!reading.columns && Boolean(read?.looksReversed));
  const asked = reading.columns?.map((column) => Number(column) - 1);
  const inFileOrder = read?.columns ?? asked ?? [];
  const columns = isSwapped ? inFileOrder.toReversed() : inFileOrder;
  const change = (changes: ReadOptions): void =>
    edit({ reading: { ...reading, ...changes }, ...('columns' in changes && { swapped: undefined }) });

  const options: CorpusOptions = {
    version: OPTIONS_VERSION,
    ...reading,
    simplify,
    credit: credit.trim() || undefined,
  };
  const corpus: OwnFiles = {
    kind: 'files',
    id,
    name: name.trim() || fileNames,
    files,
    swapped: isSwapped,
    options,
  };
  const { pending: isKeeping, error: refusal, start: keep } = useJobFor(keeping, corpus, false);
  return (
    <Panel title={text.title} className="import-panel" controls={<bdi className="note">{fileNames}</bdi>}>
      {preview && (
        <fieldset disabled={isKeeping}>
          <ReadingControls
            {...{ preview, columns }}
            options={reading}
            onChange={change}
            onSwap={() => edit({ swapped: !isSwapped })}
          />
        </fieldset>
      )}
      {draft.saved && isFirstVersion(draft.saved) && (
        <div className="row">
          <CheckField
            label={text.asSaved}
            value={isFirstVersion(reading)}
            onChange={(on) => change({ version: on ? 1 : OPTIONS_VERSION })}
          />
          <span className="note">{text.asSavedNote}</span>
        </div>
      )}
      <Notice error>{error ?? value?.problem ?? refusal}</Notice>
      <div className="stack" aria-busy={pending}>
        {preview?.layout && <PreviewTable layout={preview.layout} columns={columns} />}
        {read && <p data-pair-count={read.pairCount}>{text.found(read.pairCount)}</p>}
        {read && <SkippedLines count={read.skippedCount} listed={read.skipped} />}
      </div>
      {read && (
        <div className="toolbar">
          <TextField
            label={text.name}
            value={name}
            onChange={(name) => edit({ name })}
            disabled={Boolean(id)}
          />
          <TextField label={text.credit} value={credit} onChange={(credit) => edit({ credit })} />
          {read.hasChinese && (
            <CheckField
              label={messages.data.settings.simplify}
              value={simplify}
              onChange={(simplify) => edit({ simplify })}
            />
          )}
        </div>
      )}
      <div className="row">
        <button className="primary" disabled={!value || Boolean(value.problem) || isKeeping} onClick={keep}>
          {text.keep}
        </button>
        <button onClick={() => openDraft(undefined)}>{messages.ui.cancel}</button>
        {(pending || isKeeping) && <Progress label={messages.data.reading} />}
      </div>
    </Panel>
  );
}
