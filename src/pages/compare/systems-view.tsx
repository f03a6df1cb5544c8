import { useEffect, useMemo, type ReactNode } from 'react';
import { english, messages } from '../../messages';
import { MAX_SYSTEMS } from '../../neural/experiments/plan';
import { MAX_BEAM } from '../../neural/settings';
import type { ComparisonProgress } from '../../services/compare/comparison';
import type { ComparisonRequest } from '../../services/compare/test-files';
import { useCorpusSource } from '../../state/corpus';
import { Job, useJob, useJobFor, type Context } from '../../state/job';
import { useKeptTexts } from '../../state/kept-texts';
import { useDeleted } from '../../state/library';
import { useLinked, useSetting } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { trainLink } from '../../state/links/train';
import { NumberField } from '../../ui/fields';
import { FileButton } from '../../ui/files';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { CorpusSelect } from '../shared/corpus-select';
import { connectCompare } from './connection';
import { useEntrants } from './entrants';
import { addedFiles, adding } from './files';
import { OwnReport } from './opened-report';
import { corpusKey, keepReport, useReports } from './reports';
import { savingTestSet, SystemPicker, TestSetMenu } from './system-picker';
import { TestSetSelect } from './test-set';

interface Order {
  key: string;
  request: ComparisonRequest;
  /** Of the systems, in the order of the report. */
  names: string[];
  testSet: string;
}

const worker = connectCompare();

const comparing = new Job(
  async ({ key, request, names, testSet }: Order, { report }: Context<ComparisonProgress>) => {
    const file = await worker.call((api) => api.compare(request, report));
    const { jobs: text } = messages.compare;
    await keepReport(text.title(text.against(names), messages.ui.storedName(testSet)), file, { key });
  },
  { worker },
);

function Outcome({ order }: { order: Order }): ReactNode {
  const text = messages.compare.systems;
  const { key, names } = order;
  const kept = useReports().find((report) => report.key === key);
  const canRun = names.length >= 2 && names.length <= MAX_SYSTEMS;
  const job = useJobFor(comparing, canRun && !kept ? order : undefined);
  // Other systems end the comparison under way. Another page does not.
  useEffect(() => comparing.clear(({ input }) => input.key !== key), [key]);

  if (names.length > MAX_SYSTEMS) return <Notice error>{text.tooMany(names.length, MAX_SYSTEMS)}</Notice>;
  if (!canRun)
    return (
      <Notice>
        {text.tooFew} <PageLink to={trainLink}>{text.train}</PageLink>
      </Notice>
    );
  if (kept) return <OwnReport report={kept} names={names} />;
  if (job.status === 'done')
    return (
      <Notice>
        {text.deleted} <button onClick={job.start}>{text.again}</button>
      </Notice>
    );
  const { done, training } = job.progress ?? {};
  const label = training
    ? messages.systems.training(training.name, messages.systems.stages[training.stage])
    : text.working;
  return <JobStatus {...{ job, label, done }} />;
}

export function SystemsView(): ReactNode {
  const text = messages.compare.systems;
  const entrants = useEntrants();
  const { models, systems } = entrants.ticked;
  const deleted = useDeleted(entrants.missing);
  const added = useKeptTexts(addedFiles);
  const corpus = useCorpusSource();
  const [width, setWidth] = useSetting(compareLink, 'width', 'replace');
  const reference = added.find(({ role }) => role === 'reference')?.file;
  const asked = useLinked(compareLink, 'written');
  const written = reference ? undefined : asked;
  const testsOnCorpus = !reference && !written;
  const usesCorpus = testsOnCorpus || systems.some((system) => 'corpus' in system);
  const order = useMemo((): Order => {
    const files = added.map(({ file, role }) => ({ name: file.name, role, content: file }));
    const translators = [...models, ...systems];
    return {
      key: JSON.stringify([
        ...[translators.map(({ id }) => id), added.map(({ id, role }) => [id, role])],
        ...[models.length > 0 && width, usesCorpus && corpusKey(corpus), ...(written ? [written] : [])],
      ]),
      request: { models, systems, width, files, corpus, written, site: document.baseURI.split('#')[0] },
      names: [...translators, ...files.filter(({ role }) => role === 'output')].map(({ name }) => name),
      testSet:
        reference?.name ??
        (written && english.errors.written.names[written]) ??
        (corpus.kind === 'generated' ? english.generated.names[corpus.name] : corpus.name),
    };
  }, [models, systems, added, width, corpus, reference, written, usesCorpus]);
  return (
    <>
      <div className="toolbar compare-toolbar">
        <FileButton label={text.add} multiple onFiles={(picked) => void adding.start(picked)} />
        {models.length > 0 && (
          <NumberField label={text.width} value={width} min={1} max={MAX_BEAM} onChange={setWidth} />
        )}
        {!reference && <TestSetSelect />}
        {usesCorpus && !testsOnCorpus && <CorpusSelect label={text.trainOn} />}
        {!reference && <TestSetMenu />}
      </div>
      <p className="note">{text.setUp}</p>
      <JobStatus job={useJob(adding)} canRetry={false} />
      <JobStatus job={useJob(savingTestSet)} />
      <Notice>
        {deleted ? messages.library.wasDeleted(deleted.name) : entrants.missing && text.missing}
      </Notice>
      <SystemPicker {...entrants} />
      <Outcome order={order} />
    </>
  );
}
