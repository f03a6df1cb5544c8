import { useEffect, type ReactNode } from 'react';
import { english, messages } from '../../messages';
import { keepAligner, QUICK_PAIRS, quickAligners } from '../../state/aligner';
import { bundledOptions } from '../shared/bundled-group';
import { CorpusSelect } from '../shared/corpus-select';
import { CheckField, NumberField, SelectField } from '../../ui/fields';
import { download, FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { useDeleted, useItem } from '../../state/library';
import { useSetting } from '../../state/link';
import { alignLink, MOST_ITERATIONS } from '../../state/links/align';
import { Notice } from '../../ui/notice';
import { fileNameOf, randomId } from '../../storage/item';
import type { Listing } from '../../services/align/corpora';
import type { AlignerSummary } from '../../services/align/reports';
import { Job, useJob, useJobFor } from '../../state/job';
import { JobStatus } from '../../ui/job-status';
import type { AlignerHandle } from '../../services/align/aligners';
import { alignWorker } from './align-worker';
import type { Bench, BenchView } from './bench';
import { HERE, type AlignerChoice, type Setup } from './use-aligner';

const PAIR_COUNTS = [20, 100, 500, QUICK_PAIRS, 10_000, 50_000];
const EXTENSION = '.aligner';

interface Named {
  name: string;
  handle: AlignerHandle;
  summary: AlignerSummary;
}

const fileOf = (handle: AlignerHandle): Promise<Blob> => alignWorker.call((api) => api.save(handle));

const opening = new Job(async (file: File) => {
  const summary = await quickAligners.call((api) =>
    api.open({ kind: 'file', id: randomId(), name: file.name, file }),
  );
  return keepAligner(file.name.replace(/\.aligner$/, ''), file, summary);
});
const downloading = new Job(async ({ name, handle }: Named) =>
  download(fileNameOf(name, EXTENSION), await fileOf(handle)),
);
const keeping = new Job(async ({ name, handle, summary }: Named) =>
  keepAligner(name, await fileOf(handle), summary),
);

export function MethodSelect(): ReactNode {
  const { method: label, methods } = messages.align;
  const [method, setMethod] = useSetting(alignLink, 'method');
  return <SelectField label={label} value={method} options={methods} onChange={setMethod} />;
}

function TrainingSettings({
  choice: { setups, setup, settings, pairs },
  listing,
  more,
}: Pick<Props, 'choice' | 'listing' | 'more'>): ReactNode {
  const { aligner: text, models } = messages.align;
  const all = listing.trainingPairs;
  const counts = [...PAIR_COUNTS.filter((count) => count < all), pairs, all];
  return (
    <>
      {more.shows('ibm') && (
        <SelectField<string>
          label={text.model}
          value={setup}
          options={Object.fromEntries(
            setups.map((each) => [each, each === 'best' ? text.best : models[each]]),
          )}
          onChange={(ibm) => alignLink.change({ ibm: ibm as Setup })}
        />
      )}
      {more.shows('pairs') && (
        <SelectField
          label={text.pairs}
          value={String(pairs)}
          options={Object.fromEntries(
            counts.map((count) => [count, count === all ? text.allPairs(count) : text.firstPairs(count)]),
          )}
          onChange={(count) => alignLink.change({ pairs: Number(count) })}
        />
      )}
      {more.shows('iterations') && (
        <NumberField
          label={text.iterations}
          value={settings.iterations}
          min={1}
          max={MOST_ITERATIONS}
          onChange={(iterations) => alignLink.change({ iterations })}
        />
      )}
      {more.shows('agree') && (
        <CheckField
          label={text.agree}
          value={settings.agree}
          disabled={setup === 'best'}
          onChange={(agree) => alignLink.change({ agree })}
        />
      )}
    </>
  );
}

interface Props {
  view: BenchView;
  choice: AlignerChoice;
  listing: Listing;
  summary?: AlignerSummary;
  more: Bench['more'];
}

export function AlignerToolbar({ view, choice, listing, summary, more }: Props): ReactNode {
  const text = messages.align.aligner;
  const { handle, fileId } = choice;
  const forStory = view === 'story';
  const aligners = [
    [HERE, text.here],
    ...(forStory ? [] : Object.entries(text.shipped)),
    ...choice.offered.map(({ id, name }) => [id, messages.ui.storedName(name)]),
  ];
  const name =
    handle.kind === 'file'
      ? handle.name
      : english.align.aligner.itemName(english.align.models[choice.settings.model], listing.name);
  const named = summary && { name, handle, summary };
  const opened = useJob(opening);
  const downloaded = useJobFor(downloading, named, false);
  const kept = useJobFor(keeping, named, false);
  const isKept = useItem(kept.value) !== undefined;
  const deleted = useDeleted(choice.missing);
  // A refused file is of no account once another aligner is chosen.
  useEffect(() => opening.clear(({ status }) => status === 'failed'), [handle]);
  const open = async (file: File): Promise<void> => {
    const aligner = await opening.start(file);
    if (aligner) alignLink.change({ view, aligner, pair: undefined });
  };

  return (
    <>
      <div className="toolbar">
        <CorpusSelect label={fileId ? text.pairsFrom : text.corpus} />
        <SelectField<string>
          label={text.label}
          value={fileId ?? HERE}
          options={Object.fromEntries(aligners)}
          group={bundledOptions()}
          onChange={(id) =>
            alignLink.change({ view, aligner: id === HERE && !choice.ofModel ? undefined : id })
          }
        />
        {more.button}
        {!fileId && <TrainingSettings {...{ choice, listing, more }} />}
        <div className="row push aligner-files">
          {more.isOpen && (
            <>
              <FileButton className="quiet" label={text.open} onFiles={([file]) => void open(file)} />
              <button className="quiet" disabled={!summary} onClick={downloaded.start}>
                <Icon name="download" />
                {text.download}
              </button>
            </>
          )}
          {!fileId && (
            <button disabled={!summary || kept.pending || isKept} onClick={kept.start}>
              {isKept ? text.kept : text.keep}
            </button>
          )}
        </div>
      </div>
      <JobStatus job={opened} canRetry={false} />
      <JobStatus job={downloaded} />
      <JobStatus job={kept} />
      <Notice>
        {choice.missing &&
          (deleted
            ? `${messages.library.wasDeleted(messages.ui.storedName(deleted.name))} ${text.instead}`
            : text.missing)}
      </Notice>
    </>
  );
}
