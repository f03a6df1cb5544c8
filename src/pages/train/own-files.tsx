/** Takes the user's own corpus, after checking it in a worker of its own, so that a bad file harms no run. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { saveCorpus } from '../../state/corpus';
import { connectToCorpusWorker } from '../../state/corpus-worker';
import { Job, useJob } from '../../state/job';
import { dataLink } from '../../state/links/data';
import { trainLink } from '../../state/links/train';
import { isModelFile, openModelFile } from '../../state/models';
import { JobStatus } from '../../ui/job-status';
import { PageLink } from '../../ui/page-link';
import { previewFiles } from '../shared/corpus-draft';
import { useRun } from './run';

const worker = connectToCorpusWorker();

const reading = new Job(
  async (files: File[]) => {
    await saveCorpus(await worker.call((api) => api.admit(files)));
    // Even the corpus of the open run, given again, asks for a new run.
    trainLink.change({ run: undefined }, 'replace');
    worker.stop();
  },
  { worker },
);

// Once the user has gone on to something else, a refused file is no longer the matter at hand.
useRun.subscribe(({ status }, before) => {
  if (status !== before.status && (status === 'running' || status === 'preparing'))
    reading.clear((run) => run.status !== 'running');
});

export function takeFiles(files: File[]): void {
  void (files.length === 1 && isModelFile(files[0]) ? openModelFile(files[0]) : reading.start(files));
}

export function ReadingStatus(): ReactNode {
  const text = messages.train;
  return (
    <JobStatus job={useJob(reading)} label={text.reading} canRetry={false}>
      <PageLink className="button" to={dataLink} onClickCapture={() => previewFiles(reading.runs[0].input)}>
        {text.openOnData}
      </PageLink>
    </JobStatus>
  );
}
