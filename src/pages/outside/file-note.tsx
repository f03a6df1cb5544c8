import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { OutsideHandle } from '../../services/outside';
import { Job, useJob } from '../../state/job';
import { openingFiles } from '../../state/outside';
import { download, fileNameFor } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { JobStatus } from '../../ui/job-status';
import { outsideWorker, type InView } from './use-outside';

const PYTHON =
  'json.dump({"source": source_tokens, "target": target_tokens, "weights": alpha.tolist()}, file)';

const saving = new Job(
  async ({ handle, name, keep }: { handle: OutsideHandle; name: string; keep: boolean }) => {
    const file = new File([await outsideWorker.call((api) => api.fileOf(handle))], name);
    if (keep) await openingFiles.start([file]);
    else download(name, file);
  },
);

/** Names what is shown. The example and a link's weights are in no file of the user's, so it offers them as one. */
export function FileNote({ handle, study }: InView): ReactNode {
  const text = messages.outside;
  const job = useJob(saving);
  const name = fileNameFor(study.name ?? 'attention', '.json');
  const save = (keep: boolean): void => void saving.start({ handle, name, keep });
  return (
    <>
      <div className="row note outside-note">
        <bdi>{text.facts(study.name ?? handle.name, study.labels.length)}</bdi>
        {!handle.file && (
          <button onClick={() => save(false)}>
            <Icon name="download" />
            {text.download}
          </button>
        )}
        {handle.packed && <button onClick={() => save(true)}>{text.keep}</button>}
      </div>
      {!handle.file && !handle.packed && (
        <p className="note">
          {text.howTo} <code>{PYTHON}</code>
        </p>
      )}
      <JobStatus job={job} />
    </>
  );
}
