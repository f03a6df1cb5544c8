/** Error analysis: the current model on a test set, translated once and then kept in the library. */
import { useCallback, useEffect, useMemo, type ReactNode } from 'react';
import { messages } from '../../../messages';
import { MAX_BEAM } from '../../../neural/settings';
import type { ErrorsRequest } from '../../../services/compare/errors';
import { readErrorsFile } from '../../../services/compare/errors-file';
import { corpusId, useCorpusSource } from '../../../state/corpus';
import { useInference, type Inference } from '../../../state/inference';
import { Job, useJob, useJobFor, type Context } from '../../../state/job';
import { useKeptTexts } from '../../../state/kept-texts';
import { useLinked, useSetting } from '../../../state/link';
import { compareLink } from '../../../state/links/compare';
import { isModelFile, openModelFile, useModel } from '../../../state/models';
import { NumberField, SelectField } from '../../../ui/fields';
import { FileButton } from '../../../ui/files';
import { JobStatus } from '../../../ui/job-status';
import { Notice } from '../../../ui/notice';
import { Panel } from '../../../ui/panel';
import { bundledOptions } from '../../shared/bundled-group';
import { corpusChange, useCorpusNames } from '../../shared/corpus-select';
import { connectCompare } from '../connection';
import { addedFiles, adding } from '../files';
import { corpusKey, keepReport, useReports } from '../reports';
import { FileRows } from '../system-picker';
import { KeptAnalysis } from './opened';

interface Order {
  key: string;
  request: ErrorsRequest;
}

const worker = connectCompare();

const analyzing = new Job(
  async ({ key, request }: Order, { report }: Context<number>) => {
    const file = await worker.call((api) => api.analyzeErrors(request, report));
    const { model, setting } = readErrorsFile(await file.text(), request.model.name);
    const name = messages.errors.reportName(model.name, setting.testSet, setting.width);
    await keepReport(name, file, { key, errors: true }, compareLink.address({ mode: 'errors' }));
  },
  { worker },
);

/** A model's file becomes the current model, and text files become the test set. */
export function addToAnalysis(files: File[]): void {
  const texts = files.filter((file) => !isModelFile(file));
  const model = files.find(isModelFile);
  if (model) void openModelFile(model);
  if (texts.length === 0) return;
  compareLink.change({ test: 'files', report: undefined, notes: undefined });
  void adding.start(texts);
}

function Outcome({ order }: { order: Order }): ReactNode {
  const text = messages.errors;
  const { key } = order;
  const kept = useReports().find((report) => report.key === key);
  const job = useJobFor(analyzing, kept ? undefined : order);
  // Another model or test set ends the analysis under way. Another page does not.
  useEffect(() => analyzing.clear(({ input }) => input.key !== key), [key]);
  if (kept) return <KeptAnalysis report={kept} />;
  if (job.status === 'done')
    return (
      <Notice>
        {text.deleted} <button onClick={job.start}>{text.again}</button>
      </Notice>
    );
  return <JobStatus job={job} label={text.working} />;
}

function TestChoice(): ReactNode {
  const text = messages.errors;
  const test = useLinked(compareLink, 'test');
  const corpus = corpusId(useCorpusSource())!;
  return (
    <SelectField<string>
      label={messages.compare.systems.testSet}
      value={test === 'corpus' ? corpus : test}
      options={{ written: text.written.option, ...useCorpusNames(), files: text.files.option }}
      group={bundledOptions()}
      onChange={(id) =>
        compareLink.change(
          id === 'written' || id === 'files' ? { test: id } : { test: 'corpus', ...corpusChange(id) },
        )
      }
    />
  );
}

export function ErrorsView(): ReactNode {
  const { errors: text, compare } = messages;
  const { model } = useModel();
  const test = useLinked(compareLink, 'test');
  const [width, setWidth] = useSetting(compareLink, 'width', 'replace');
  const added = useKeptTexts(addedFiles);
  const corpus = useCorpusSource();
  // A model that the site serves keeps its id when it is trained anew, so its record tells its analyses apart.
  const isServed = typeof model.file === 'string';
  const summarize = useCallback((api: Inference) => api.summarize(model), [model]);
  const opening = useInference(isServed ? summarize : undefined);
  const { corpus: learned, steps, seconds } = opening.value?.record ?? {};
  const edition = JSON.stringify([learned?.checksum, steps, seconds]);

  const order = useMemo((): Order => {
    const texts = test === 'files' ? added.filter(({ role }) => role !== 'output') : [];
    const testSet = test === 'corpus' ? corpusKey(corpus) : texts.map(({ id, role }) => [id, role]);
    return {
      key: JSON.stringify(['errors', model.id, edition, model.to, width, test, testSet]),
      request: {
        ...{ model, width, site: document.baseURI.split('#')[0] },
        files: texts.map(({ file, role }) => ({ name: file.name, role, content: file })),
        corpus: test === 'corpus' ? corpus : undefined,
      },
    };
  }, [model, edition, width, test, added, corpus]);
  const has = (wanted: string): boolean => added.some(({ role }) => role === wanted);
  const lacksFiles = test === 'files' && !(has('source') && has('reference'));

  return (
    <>
      <div className="toolbar compare-toolbar">
        <TestChoice />
        <NumberField label={compare.systems.width} value={width} min={1} max={MAX_BEAM} onChange={setWidth} />
        <FileButton label={compare.systems.add} multiple onFiles={addToAnalysis} />
      </div>
      <JobStatus job={useJob(adding)} canRetry={false} />
      {test === 'files' && added.length > 0 && (
        <Panel title={text.files.title}>
          <ul className="compare-systems">
            <FileRows />
          </ul>
        </Panel>
      )}
      {lacksFiles ? (
        <Notice>{text.files.wanted}</Notice>
      ) : isServed && !opening.value ? (
        <JobStatus job={opening} label={messages.ui.loading} />
      ) : (
        <Outcome order={order} />
      )}
    </>
  );
}
