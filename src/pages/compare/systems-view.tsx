import { proxy } from 'comlink';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { MAX_SYSTEMS } from '../../neural/experiments/plan';
import { MAX_BEAM } from '../../neural/settings';
import { useCorpusSource } from '../../state/corpus';
import { CorpusSelect } from '../shared/corpus-select';
import { NumberField } from '../../ui/fields';
import { FileButton } from '../../ui/files';
import { useInteger } from '../../state/link';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { Progress } from '../../ui/progress';
import { useResult } from '../../state/use-result';
import type { ComparisonProgress } from '../../services/compare/comparison';
import type { ComparisonRequest } from '../../services/compare/test-files';
import { connectCompare } from './connection';
import { useEntrants } from './entrants';
import { useReport } from './experiment-reports';
import { takeFiles, useFiles } from './files';
import { renamed } from './renamed';
import { Report } from './report';
import { SystemPicker, TestSetMenu } from './system-picker';

const worker = connectCompare();

/** Those that translate, in the order of the report. The files of outputs follow them. */
const translatorsOf = ({ models, systems = [] }: ComparisonRequest): { name: string }[] => [
  ...models,
  ...systems,
];

function Comparing({ request, onCancel }: { request: ComparisonRequest; onCancel(): void }): ReactNode {
  const text = messages.compare.systems;
  const [progress, setProgress] = useState<ComparisonProgress & { request: ComparisonRequest }>();
  const { value: report, error } = useResult(
    useCallback(
      () =>
        worker.call((api) =>
          api.compare(
            request,
            proxy((report) => setProgress({ request, ...report })),
          ),
        ),
      [request],
    ),
  );
  const study = useReport(report);
  useEffect(() => () => void (worker.busy && worker.stop()), [request]);

  if (error) return <Notice error>{error}</Notice>;
  if (!study) {
    const { done, training } = progress?.request === request ? progress : {};
    const { stages } = messages.systems;
    const label = training ? messages.systems.training(training.name, stages[training.stage]) : text.working;
    return <Progress label={label} done={done} onCancel={onCancel} />;
  }
  const { name, lengths } = study.testSet;
  return (
    <Report
      study={renamed(study, (name, system) =>
        messages.ui.storedName(translatorsOf(request)[system]?.name ?? name),
      )}
      origin={<span className="note">{text.origin(name, lengths.length)}</span>}
    />
  );
}

function Outcome({ request }: { request: ComparisonRequest }): ReactNode {
  const text = messages.compare.systems;
  const [cancelled, setCancelled] = useState<ComparisonRequest>();
  const count = translatorsOf(request).length + request.files.filter(({ role }) => role === 'output').length;
  if (count > MAX_SYSTEMS) return <Notice error>{text.tooMany(count, MAX_SYSTEMS)}</Notice>;
  if (count < 2)
    return (
      <Notice>
        {text.tooFew} <PageLink to="/train">{text.train}</PageLink>
      </Notice>
    );
  if (cancelled !== request) return <Comparing request={request} onCancel={() => setCancelled(request)} />;
  return (
    <Notice>
      {text.cancelled} <button onClick={() => setCancelled(undefined)}>{text.again}</button>
    </Notice>
  );
}

export function SystemsView(): ReactNode {
  const text = messages.compare.systems;
  const entrants = useEntrants();
  const { files, error } = useFiles();
  const corpus = useCorpusSource();
  const [width, setWidth] = useInteger('width', 1, 1, MAX_BEAM);
  const request = useMemo(
    () => ({ ...entrants.ticked, width, files, corpus, site: document.baseURI }),
    [entrants, width, files, corpus],
  );
  const ownTestSet = files.some(({ role }) => role === 'reference');
  const trains = request.systems.some((system) => 'corpus' in system);
  return (
    <>
      <div className="toolbar compare-toolbar">
        <FileButton label={text.add} multiple onFiles={(picked) => void takeFiles(picked)} />
        {request.models.length > 0 && (
          <NumberField label={text.width} value={width} min={1} max={MAX_BEAM} onChange={setWidth} />
        )}
        {(!ownTestSet || trains) && <CorpusSelect label={ownTestSet ? text.trainOn : text.testSet} />}
        {!ownTestSet && <TestSetMenu />}
      </div>
      <p className="note">{text.setUp}</p>
      <Notice error>{error}</Notice>
      <Notice>{entrants.missing && text.missing}</Notice>
      <SystemPicker {...entrants} />
      <Outcome request={request} />
    </>
  );
}
