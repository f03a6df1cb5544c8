/** An experiment's report, labelled with where it comes from. */
import { proxy } from 'comlink';
import { memo, useCallback, useMemo, type ReactNode } from 'react';
import { messages } from '../../messages';
import { variantNames, type ExperimentName, type Plan } from '../../neural/experiments/plan';
import { recordingKeys, recordingPath } from '../../neural/experiments/recording';
import type { Study } from '../../neural/experiments/study';
import { BackendNote } from '../shared/backend-note';
import { useLanguage } from '../../state/language';
import { useParameter } from '../../state/link';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { Progress } from '../../ui/progress';
import { useResult } from '../../state/use-result';
import { reader } from './connection';
import type { Job } from './jobs';
import { renamed } from './renamed';
import { Report } from './report';
import { noSelection } from './selection';

function Origin({ kind, children }: { kind: 'recorded' | 'live'; children: ReactNode }): ReactNode {
  return (
    <>
      <span className="compare-badge" data-origin={kind}>
        {messages.compare.experiment.origins[kind]}
      </span>
      <span className="note">{children}</span>
    </>
  );
}

const byVariant = (study: Study, { variants }: Plan): Study =>
  renamed(study, (_, system) => variantNames(variants)[system]);

/** The recording on the current corpus if there is one, and else the preset's first. It is not redrawn as a run reports progress. */
export const RecordedReport = memo(function RecordedReport({ name }: { name: ExperimentName }): ReactNode {
  useLanguage();
  const text = messages.compare.experiment;
  const current = useParameter('corpus');
  const lowercase = useParameter('case') !== 'mixed';
  const keys = recordingKeys.filter((each) => each.name === name);
  const key = keys.find(({ corpus }) => corpus === current) ?? keys[0];
  const address = new URL(recordingPath(key), document.baseURI).href;
  const {
    latest: study,
    error,
    pending,
  } = useResult(
    useCallback(() => reader.call((api) => api.openRecording(address, { lowercase })), [address, lowercase]),
  );
  if (!study) return error ? <Notice error>{error}</Notice> : <Progress label={messages.ui.loading} />;
  const { plan, testSet, cpuSeconds } = study;
  const other = keys.find((each) => each !== key);
  const origin = (
    <Origin kind="recorded">
      {text.recorded(testSet.name, testSet.lengths.length, plan.epochs, cpuSeconds)}{' '}
      {other && (
        <PageLink to="/compare" changes={{ ...noSelection, corpus: other.corpus, show: 'recorded' }}>
          {text.alsoRecorded(messages.generated.names[other.corpus])}
        </PageLink>
      )}
    </Origin>
  );
  return (
    <div aria-busy={pending}>
      <Report study={byVariant(study, plan)} origin={origin} />
    </div>
  );
});

export function useReport(report?: Blob): Study | undefined {
  const lowercase = useParameter('case') !== 'mixed';
  return useResult(
    useMemo(
      () =>
        report &&
        (() =>
          reader.call((api) =>
            api.openReport(
              new File([report], 'report'),
              { lowercase },
              proxy(() => {}),
            ),
          )),
      [report, lowercase],
    ),
  ).value;
}

export function LiveReport({ job: { study: made, plan, seconds } }: { job: Job }): ReactNode {
  const { report, backend } = made!;
  const study = useReport(report);
  if (!study) return <Progress label={messages.ui.loading} />;
  const { testSet } = study;
  const note = messages.compare.experiment.live(testSet.name, testSet.lengths.length, plan.epochs, seconds);
  return (
    <>
      <Report study={byVariant(study, plan)} origin={<Origin kind="live">{note}</Origin>} />
      <BackendNote choice={backend} />
    </>
  );
}
