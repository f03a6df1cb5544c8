/** The only ways in which a run's model leaves the page. */
import type { ReactNode } from 'react';
import { english, messages } from '../../messages';
import { Job, useJob } from '../../state/job';
import { go } from '../../state/link';
import { translateLink } from '../../state/links/translate';
import { addModel, linkChangesFor } from '../../state/models';
import { download, fileNameFor } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { JobStatus } from '../../ui/job-status';
import { modelFile } from './actions';
import { runName, useRun } from './run';

const takingModel = new Job(async (way: 'download' | 'use') => {
  const { file, step } = await modelFile();
  const name = english.train.modelName(runName(useRun.getState()), step);
  if (way === 'download') download(fileNameFor(name, '.safetensors'), file);
  else go(translateLink.to(linkChangesFor(await addModel(name, file))));
});

useRun.subscribe(({ status }) => status === 'preparing' && takingModel.clear());

export const ResultStatus = (): ReactNode => <JobStatus job={useJob(takingModel)} />;

export function ResultButtons(): ReactNode {
  const trained = useRun((run) => run.step > 0);
  const finished = useRun((run) => run.status === 'finished');
  return (
    <>
      <button disabled={!trained} onClick={() => void takingModel.start('download')}>
        <Icon name="download" />
        {messages.train.download}
      </button>
      <button
        className={finished ? 'primary' : undefined}
        disabled={!trained}
        onClick={() => void takingModel.start('use')}
      >
        {messages.train.use}
      </button>
    </>
  );
}
