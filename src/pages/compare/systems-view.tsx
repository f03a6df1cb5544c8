import { proxy } from 'comlink';
import { useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { messages } from '../../messages';
import { MAX_SYSTEMS } from '../../neural/experiments/plan';
import { MAX_BEAM } from '../../neural/settings';
import { useCorpusSource } from '../../ui/corpus';
import { CorpusSelect } from '../../ui/corpus-select';
import { NumberField } from '../../ui/fields';
import { FileButton } from '../../ui/files';
import { useInteger, useParameter } from '../../ui/link';
import { useModels } from '../../ui/models';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { Progress } from '../../ui/progress';
import { useResult } from '../../ui/use-result';
import type { ComparisonRequest } from '../../workers/compare/test-files';
import { connectCompare } from './connection';
import { takeFiles, useFiles } from './files';
import { renamed } from './renamed';
import { Report } from './report';
import { SystemPicker, TestSetMenu } from './system-picker';

const worker = connectCompare();

function Comparing({ request, onCancel }: { request: ComparisonRequest; onCancel(): void }): ReactNode {
  const text = messages.compare.systems;
  const [progress, setProgress] = useState<{ request: ComparisonRequest; done: number }>();
  const { value: study, error } = useResult(
    useCallback(
      () =>
        worker.call((api) =>
          api.compare(
            request,
            proxy((done) => setProgress({ request, done })),
          ),
        ),
      [request],
    ),
  );
  useEffect(() => () => void (worker.busy && worker.stop()), [request]);

  if (error) return <Notice error>{error}</Notice>;
  if (!study) {
    const done = progress?.request === request ? progress.done : undefined;
    return <Progress label={text.working} done={done} onCancel={onCancel} />;
  }
  const { name, lengths } = study.testSet;
  return (
    <Report
      study={renamed(study, (name, system) => messages.ui.storedName(request.models[system]?.name ?? name))}
      origin={<span className="note">{text.origin(name, lengths.length)}</span>}
    />
  );
}

function Outcome({ request }: { request: ComparisonRequest }): ReactNode {
  const text = messages.compare.systems;
  const [cancelled, setCancelled] = useState<ComparisonRequest>();
  const count = request.models.length + request.files.filter(({ role }) => role === 'output').length;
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
  const all = useModels((state) => state.models);
  const { files, error } = useFiles();
  const corpus = useCorpusSource();
  const without = useParameter('without');
  const [width, setWidth] = useInteger('width', 1, 1, MAX_BEAM);
  const request = useMemo(
    () => ({ models: all.filter(({ id }) => !without?.split('_').includes(id)), width, files, corpus }),
    [all, without, width, files, corpus],
  );
  const ownTestSet = files.some(({ role }) => role === 'reference');
  return (
    <>
      <div className="toolbar compare-toolbar">
        <FileButton label={text.add} multiple onFiles={(picked) => void takeFiles(picked)} />
        {request.models.length > 0 && (
          <NumberField label={text.width} value={width} min={1} max={MAX_BEAM} onChange={setWidth} />
        )}
        {!ownTestSet && <CorpusSelect label={text.testSet} />}
        {!ownTestSet && <TestSetMenu />}
      </div>
      <p className="note">{text.setUp}</p>
      <Notice error>{error}</Notice>
      <SystemPicker chosen={request.models} />
      <Outcome request={request} />
    </>
  );
}
