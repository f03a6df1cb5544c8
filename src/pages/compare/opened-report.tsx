/** Scores a recording or a kept report, and draws it with a label that says where it comes from. */
import { Fragment, memo, type ReactNode } from 'react';
import { generatedNames, type GeneratedName } from '../../corpus/generated/names';
import { messages } from '../../messages';
import { realCorpusNames, type RealCorpusName } from '../../neural/experiments/names';
import { variantNames } from '../../neural/experiments/plan';
import { realCorpusName, realRecordingKeys, type RealStudy } from '../../neural/experiments/real-recording';
import {
  recordingKeys,
  recordingPath,
  type RecordedStudy,
  type RecordingKey,
} from '../../neural/experiments/recording';
import type { Study } from '../../neural/experiments/study';
import { Job, useJobFor, type Context } from '../../state/job';
import { useLanguage } from '../../state/language';
import { useLinked, type Changes } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { JobStatus } from '../../ui/job-status';
import { PageLink } from '../../ui/page-link';
import { BackendNote } from '../shared/backend-note';
import { connectCompare } from './connection';
import { Report } from './report';
import type { KeptReport } from './reports';

const [recordingReader, reportReader] = [connectCompare(), connectCompare()];
const KEPT_OPEN = 4;

type AnyKey = RecordingKey<GeneratedName | RealCorpusName>;
type AnyStudy = RecordedStudy | RealStudy;

const isReal = (corpus: AnyKey['corpus']): corpus is RealCorpusName =>
  realCorpusNames.some((name) => name === corpus);

const corpusName = (corpus: AnyKey['corpus']): string =>
  isReal(corpus) ? realCorpusName(corpus) : messages.generated.names[corpus];

const keysOf = (name: AnyKey['name']): AnyKey[] =>
  [...realRecordingKeys, ...recordingKeys].filter((key) => key.name === name);

const openingRecording = new Job(
  async ({ key, lowercase }: { key: AnyKey; lowercase: boolean }) => {
    const address = new URL(recordingPath(key), document.baseURI).href;
    const method = isReal(key.corpus) ? 'openRealRecording' : 'openRecording';
    return { key, study: await recordingReader.call<AnyStudy>((api) => api[method](address, { lowercase })) };
  },
  { worker: recordingReader, keep: KEPT_OPEN },
);

const openingReport = new Job(
  async (
    { file, name, lowercase }: { file: File; name: string; lowercase: boolean },
    { report }: Context<number>,
  ) => ({
    file,
    study: await reportReader.call((api) => api.openReport(new File([file], name), { lowercase }, report)),
  }),
  { worker: reportReader, keep: KEPT_OPEN },
);

/** A report outlives the language and the names that it was made with, so its systems are named as it is drawn. */
function renamed(study: Study, names: readonly string[]): Study {
  const rename = <Named extends { name: string }>(systems: Named[]): Named[] =>
    systems.map((system, index) => ({
      ...system,
      name: messages.ui.storedName(names[index] ?? system.name),
    }));
  const trials = study.trials.map(({ systems, comparison, ...rest }) => ({
    ...rest,
    systems: rename(systems),
    comparison: { ...comparison, systems: rename(comparison.systems) },
  }));
  return { ...study, trials };
}

function Origin({ kind, children }: { kind?: 'recorded' | 'live'; children: ReactNode }): ReactNode {
  return (
    <>
      {kind && (
        <span className="compare-badge" data-origin={kind}>
          {messages.compare.experiment.origins[kind]}
        </span>
      )}
      <span className="note">{children}</span>
    </>
  );
}

function RecordingOrigin({ shown, study }: { shown: AnyKey; study: AnyStudy }): ReactNode {
  const text = messages.compare.experiment;
  const { plan, testSet } = study;
  const others = keysOf(shown.name).filter(({ corpus }) => corpus !== shown.corpus);
  const changesFor = (corpus: AnyKey['corpus']): Changes<typeof compareLink> =>
    isReal(corpus) ? { real: corpus } : { corpus, real: undefined };
  return (
    <Origin kind="recorded">
      {'pairs' in study
        ? text.recordedReal(testSet.name, testSet.lengths.length, plan.epochs, study.pairs)
        : text.recorded(testSet.name, testSet.lengths.length, plan.epochs, study.cpuSeconds)}
      {others.map(({ corpus }, index) => (
        <Fragment key={corpus}>
          {index === 0 ? <br /> : ' · '}
          <PageLink to={compareLink} changes={{ show: 'recorded', ...changesFor(corpus) }}>
            {text.alsoRecorded(corpusName(corpus))}
          </PageLink>
        </Fragment>
      ))}
    </Origin>
  );
}

/** The recording on the real corpus that the link asks for, or on the current corpus, or else the preset's first. */
export const RecordedReport = memo(function RecordedReport({ name }: Pick<RecordingKey, 'name'>): ReactNode {
  useLanguage();
  const wanted = [useLinked(compareLink, 'real'), useLinked(compareLink, 'corpus'), generatedNames[0]];
  const [key] = wanted.flatMap((corpus) => keysOf(name).filter((each) => each.corpus === corpus));
  const job = useJobFor(openingRecording, { key, lowercase: useLinked(compareLink, 'case') === 'lower' });
  if (!job.latest) return <JobStatus job={job} label={messages.ui.loading} />;
  const { key: shown, study } = job.latest;
  return (
    <div aria-busy={job.pending}>
      <Report
        study={renamed(study, variantNames(study.plan.variants))}
        origin={<RecordingOrigin {...{ shown, study }} />}
      />
    </div>
  );
});

/** `names` are those that its first systems have now. Like a recording, it is not redrawn as a run reports progress. */
export const OwnReport = memo(function OwnReport({
  report,
  names = [],
}: {
  report: KeptReport;
  names?: string[];
}): ReactNode {
  useLanguage();
  const text = messages.compare;
  const { file, name, experiment } = report;
  const job = useJobFor(openingReport, { file, name, lowercase: useLinked(compareLink, 'case') === 'lower' });
  if (job.latest?.file !== file) return <JobStatus job={job} label={text.reports.scoring} />;
  const { study } = job.latest;
  const { name: testSet, lengths } = study.testSet;
  const origin = experiment ? (
    <Origin kind="live">
      {text.experiment.live(testSet, lengths.length, experiment.plan.epochs, experiment.seconds)}
    </Origin>
  ) : (
    <Origin>{text.systems.origin(testSet, lengths.length)}</Origin>
  );
  return (
    <div className="stack" aria-busy={job.pending}>
      <Report
        study={renamed(study, experiment ? variantNames(experiment.plan.variants) : names)}
        origin={origin}
      />
      {experiment && <BackendNote choice={experiment.backend} />}
    </div>
  );
});
