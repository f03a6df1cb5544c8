import { useEffect, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useCorpusSource } from '../../ui/corpus';
import { PageDrop } from '../../ui/files';
import { Notice } from '../../ui/notice';
import { PageHeading } from '../../ui/page-heading';
import { Progress } from '../../ui/progress';
import { followCorpus } from './actions';
import { CorpusNote } from './corpus-note';
import { LearningPanel } from './learning-panel';
import { cancelReading, takeFiles, useReading } from './own-files';
import { ProbePanel } from './probe-panel';
import { ResultButtons } from './result-buttons';
import { hasTrained, useRun } from './run';
import { Toolbar } from './toolbar';
import './train.css';

export function TrainPage(): ReactNode {
  const text = messages.train;
  const source = useCorpusSource();
  const trained = useRun(hasTrained);
  const error = useRun((run) => run.error);
  const files = useReading();
  useEffect(() => followCorpus(source), [source, trained]);

  return (
    <>
      <PageDrop label={text.drop} onFiles={(dropped) => void takeFiles(dropped)} />
      <PageHeading title={text.title} intro={text.intro}>
        <ResultButtons />
      </PageHeading>
      <Toolbar />
      {files.reading && <Progress label={text.reading} onCancel={cancelReading} />}
      <Notice error>{files.error}</Notice>
      <Notice error>{error}</Notice>
      <div className="train-panels">
        <ProbePanel />
        <LearningPanel />
      </div>
      <CorpusNote />
    </>
  );
}
