/** The only ways in which a run's model leaves the page. */
import type { ReactNode } from 'react';
import { english, messages } from '../../messages';
import { Job, useJob } from '../../state/job';
import { go } from '../../state/link';
import { translateLink } from '../../state/links/translate';
import { provideAligner } from '../../state/model-aligner';
import { addModel, linkChangesFor } from '../../state/models';
import { download, fileNameFor } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { JobStatus } from '../../ui/job-status';
import { modelFile } from './drive';
import { useReplay } from './replay';
import { runName, useRun } from './run';

/** With no step, the weights are those of the instant when the worker is asked. */
const takingModel = new Job(async ({ way, step: wanted }: { way: 'download' | 'use'; step?: number }) => {
  const run = useRun.getState();
  const { file, step } = await modelFile(wanted);
  const name = english.train.modelName(runName(run), step);
  if (way === 'download') return download(fileNameFor(name, '.safetensors'), file);
  const model = await addModel(name, file);
  provideAligner(run.prepared!.model.record.corpus);
  go(translateLink.to(linkChangesFor(model)));
});

useRun.subscribe(({ status }) => status === 'preparing' && takingModel.clear());

export const ResultStatus = (): ReactNode => <JobStatus job={useJob(takingModel)} />;

export function ResultButtons(): ReactNode {
  const text = messages.train;
  const trained = useRun((run) => run.step > 0);
  const status = useRun((run) => run.status);
  const { frame, isPresent, hasWeights } = useReplay();
  const canTake = trained && frame && hasWeights(frame);
  // A run that is training is always some steps past what is drawn.
  const step = isPresent && status === 'running' ? undefined : frame?.step;
  return (
    <>
      <span className="note taken-weights" data-testid="taken-weights">
        {trained &&
          (step === undefined
            ? text.weights.newest
            : canTake
              ? text.weights.of(step)
              : text.weights.none(step))}
      </span>
      <button disabled={!canTake} onClick={() => void takingModel.start({ way: 'download', step })}>
        <Icon name="download" />
        {text.download}
      </button>
      <button
        className={status === 'finished' ? 'primary' : undefined}
        disabled={!canTake}
        onClick={() => void takingModel.start({ way: 'use', step })}
      >
        {text.use}
      </button>
    </>
  );
}
