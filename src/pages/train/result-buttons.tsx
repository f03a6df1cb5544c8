import type { ReactNode } from 'react';
import { english, messages } from '../../messages';
import { download, fileNameFor } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { go, linkTo } from '../../state/link';
import { addModel, linkChangesFor } from '../../state/models';
import { modelFile } from './actions';
import { runName, useRun } from './run';

function modelName(): string {
  const run = useRun.getState();
  return english.train.modelName(runName(run), run.step);
}

async function adopt(): Promise<void> {
  go(linkTo('/', linkChangesFor(await addModel(modelName(), await modelFile()))));
}

async function save(): Promise<void> {
  download(fileNameFor(modelName(), '.safetensors'), await modelFile());
}

/** The only ways in which a run's model leaves the page. */
export function ResultButtons(): ReactNode {
  const trained = useRun((run) => run.step > 0);
  const finished = useRun((run) => run.status === 'finished');
  const attempt = (action: () => Promise<void>) => () =>
    action().catch(({ message }: Error) => useRun.setState({ error: message }));
  return (
    <>
      <button disabled={!trained} onClick={attempt(save)}>
        <Icon name="download" />
        {messages.train.download}
      </button>
      <button className={finished ? 'primary' : undefined} disabled={!trained} onClick={attempt(adopt)}>
        {messages.train.use}
      </button>
    </>
  );
}
