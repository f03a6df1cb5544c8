import { useState, type ReactNode } from 'react';
import { english, messages } from '../../messages';
import { QUICK_PAIRS, quickAligners, type AlignerDetails } from '../../state/aligner';
import { CorpusSelect } from '../shared/corpus-select';
import { CheckField, NumberField, SelectField } from '../../ui/fields';
import { download, FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { saveItem } from '../../state/library';
import { changeLink, type LinkChanges } from '../../state/link';
import { Menu } from '../../ui/menu';
import { Notice } from '../../ui/notice';
import { randomId } from '../../storage/item';
import type { Listing } from '../../services/align/corpora';
import type { AlignerSummary } from '../../services/align/reports';
import { alignWorker } from './align-worker';
import { MOST_ITERATIONS, type AlignerChoice } from './use-aligner';

const PAIR_COUNTS = [20, 100, 500, QUICK_PAIRS, 10_000, 50_000];
const EXTENSION = '.aligner';
const HERE = 'here';

/** Another aligner has other iterations. */
const changeAligner = (changes: LinkChanges): void => changeLink({ ...changes, step: undefined });

async function keep(name: string, file: Blob, { model, trainedOn }: AlignerSummary): Promise<string> {
  const details: AlignerDetails = { model, trainedOn };
  const files = [new File([await file.arrayBuffer()], name + EXTENSION)];
  return (await saveItem({ kind: 'aligner', name, files, details })).id;
}

async function openFile(file: File, view: string): Promise<void> {
  const summary = await quickAligners.call((api) =>
    api.open({ kind: 'file', id: randomId(), name: file.name, file }),
  );
  changeAligner({
    view,
    aligner: await keep(file.name.replace(/\.aligner$/, ''), file, summary),
    pair: undefined,
  });
}

function TrainingSettings({
  choice: { setup, settings, pairs },
  listing,
}: {
  choice: AlignerChoice;
  listing: Listing;
}): ReactNode {
  const text = messages.align.aligner;
  const all = listing.trainingPairs;
  const counts = [...PAIR_COUNTS.filter((count) => count < all), pairs, all];
  return (
    <div className="stack training-settings">
      <SelectField
        label={text.pairs}
        value={String(pairs)}
        options={Object.fromEntries(
          counts.map((count) => [count, count === all ? text.allPairs(count) : text.firstPairs(count)]),
        )}
        onChange={(count) => changeAligner({ pairs: count })}
      />
      <NumberField
        label={text.iterations}
        value={settings.iterations}
        min={1}
        max={MOST_ITERATIONS}
        onChange={(iterations) => changeAligner({ iterations })}
      />
      <CheckField
        label={text.agree}
        value={settings.agree}
        disabled={setup === 'best'}
        onChange={(on) => changeAligner({ agree: on ? 1 : undefined })}
      />
    </div>
  );
}

interface Props {
  view: string;
  choice: AlignerChoice;
  listing: Listing;
  summary?: AlignerSummary;
}

export function AlignerToolbar({ view, choice, listing, summary }: Props): ReactNode {
  const { aligner: text, models } = messages.align;
  const { handle, fileId, setups, setup } = choice;
  const [error, setError] = useState<string>();
  const [keptId, setKeptId] = useState<string>();
  const attempt = (work: Promise<void>): void =>
    void work.then(
      () => setError(undefined),
      ({ message }: Error) => setError(message),
    );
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
  const saved = (): Promise<Blob> => alignWorker.call((api) => api.save(handle));

  return (
    <>
      <div className="toolbar">
        <CorpusSelect label={text.corpus} />
        <SelectField<string>
          label={text.label}
          value={fileId ?? HERE}
          options={Object.fromEntries(aligners)}
          onChange={(id) => changeAligner({ view, aligner: id === HERE ? undefined : id })}
        />
        {!fileId && (
          <>
            <SelectField<string>
              label={text.model}
              value={setup}
              options={Object.fromEntries(
                setups.map((each) => [each, each === 'best' ? text.best : models[each]]),
              )}
              onChange={(ibm) => changeAligner({ ibm })}
            />
            <Menu label={messages.ui.more} className="quiet">
              <TrainingSettings {...{ choice, listing }} />
            </Menu>
          </>
        )}
        <div className="row push aligner-files">
          <FileButton
            className="quiet"
            label={text.open}
            onFiles={([file]) => attempt(openFile(file, view))}
          />
          <button
            className="quiet"
            disabled={!summary}
            onClick={() => attempt(saved().then((file) => download(name + EXTENSION, file)))}
          >
            <Icon name="download" />
            {text.download}
          </button>
          {!fileId && (
            <button
              disabled={!summary || keptId === handle.id}
              onClick={() =>
                attempt(
                  saved()
                    .then((file) => keep(name, file, summary!))
                    .then(() => setKeptId(handle.id)),
                )
              }
            >
              {keptId === handle.id ? text.kept : text.keep}
            </button>
          )}
        </div>
      </div>
      <Notice error>{error}</Notice>
      <Notice>{choice.missing && text.missing}</Notice>
    </>
  );
}
