import { useEffect, type ReactNode } from 'react';
import { messages } from '../../messages';
import { attentionLink } from '../../state/links/attention';
import { BackendNote } from '../shared/backend-note';
import { DownloadStatus } from '../shared/corpus-downloads';
import { PageDrop } from '../../ui/files';
import { Notice } from '../../ui/notice';
import { PageHeading } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import { Progress } from '../../ui/progress';
import { BeamPanel } from './beam-panel';
import { CorpusNote } from './corpus-note';
import { cancelTagging } from './drive';
import { followLink } from './follow-link';
import { FusionPanel } from './fusion-panel';
import { LearningPanel } from './learning-panel';
import { MeasurePanel } from './measure-panel';
import { NetworkPanel } from './network-panel';
import { OriginNote } from './origin';
import { ReadingStatus, takeFiles } from './own-files';
import { ProbePanel } from './probe-panel';
import { ResultButtons, ResultStatus } from './result-buttons';
import { useRun } from './run';
import { MissingRun, UnfinishedRuns } from './saved-runs';
import { Toolbar } from './toolbar';
import './train.css';

export function TrainPage(): ReactNode {
  const text = messages.train;
  const notice = useRun((run) => run.notice);
  const error = useRun((run) => run.error);
  const tagging = useRun((run) => run.tagging);
  const further = useRun((run) => Boolean(run.from ?? run.prepared?.model.record.origins));
  const backend = useRun((run) => run.prepared?.backend);
  useEffect(() => void followLink(), []);

  return (
    <>
      <PageDrop label={text.drop} onFiles={takeFiles} />
      <PageHeading title={text.title} intro={further ? text.further.intro : text.intro}>
        <ResultButtons />
      </PageHeading>
      <Toolbar />
      <ReadingStatus />
      {tagging && (
        <Progress
          label={messages.neural.rulesStages[tagging.stage]}
          done={tagging.fraction}
          onCancel={cancelTagging}
        />
      )}
      <DownloadStatus />
      <ResultStatus />
      <Notice error>{error}</Notice>
      <Notice>{notice?.()}</Notice>
      <OriginNote />
      <MissingRun />
      <UnfinishedRuns />
      <div className="train-panels">
        <ProbePanel />
        <LearningPanel />
        <BeamPanel />
      </div>
      <FusionPanel />
      <div className="train-panels">
        <div className="stack">
          <CorpusNote />
          <p className="note">
            {text.batches}{' '}
            <PageLink to={attentionLink} changes={{ padding: true }}>
              {text.seeBatch}
            </PageLink>
          </p>
          <BackendNote choice={backend} />
          <MeasurePanel />
        </div>
        <NetworkPanel />
      </div>
    </>
  );
}
