/** The Statistical and Rules pages' control over which system they show, and over saving it. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { modelBytes } from '../../services/inference/model-bytes';
import { shippedSystems } from '../../statistical/shipped';
import type { SystemKind } from '../../statistical/system-summary';
import { Job, useJob } from '../../state/job';
import { useDeleted, useLibrary } from '../../state/library';
import { go, useLink, useLinked, type Page } from '../../state/link';
import { compareLink } from '../../state/links/compare';
import { rulesLink } from '../../state/links/rules';
import type { Common } from '../../state/links/schema';
import { statisticalLink } from '../../state/links/statistical';
import { translateLink } from '../../state/links/translate';
import { addModel, linkChangesFor } from '../../state/models';
import { systemNote } from '../../state/system-choices';
import {
  addSystem,
  checkSystem,
  linkToSystem,
  saveSystem,
  systemName,
  useSavedSystem,
  useSystems,
  type StoredSystem,
} from '../../state/systems';
import { fileNameOf } from '../../storage/item';
import { download, FileButton } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { JobStatus } from '../../ui/job-status';
import { Menu } from '../../ui/menu';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import { BundledLast } from './bundled-group';
import './system-menu.css';

const pages: Record<SystemKind, Page<Common & Pick<typeof rulesLink.schema, 'system'>>> = {
  word: statisticalLink,
  hiero: rulesLink,
};

/** Naming every value spares those that a change of system would otherwise clear. */
function showInPlace({ id, kind }: StoredSystem, sentence?: string): void {
  const page = pages[kind];
  const view = page.read();
  if (useLink.getState().path === page.path)
    page.change({ ...view, sentence: view.sentence ?? sentence, system: id }, 'replace');
  else page.change({ system: id });
}

/** Saving, opening or downloading. `file` is the one that the user gave, and the result is a system newly saved. */
const filing = new Job(
  async ({ act }: { act(): Promise<StoredSystem | void>; file?: File }) => (await act()) ?? undefined,
);

/** Stores the file and shows its system. With `inPlaceOf`, one of that kind leaves the rest of the view as it is. */
function openFile(file: File, inPlaceOf?: SystemKind): void {
  const act = async (): Promise<void> => {
    const system = await addSystem(file);
    if (system.kind === inPlaceOf) showInPlace(system);
    else go(linkToSystem(system));
  };
  void filing.start({ act, file });
}

function openAsModel(file: File): void {
  void filing.start({
    act: async () => go(translateLink.to(linkChangesFor(await addModel(file.name, file)))),
  });
}

interface Props {
  kind: SystemKind;
  /** The one in view, which stays in view when the system is saved. */
  sentence?: string;
  /** `writeSystemFile` of the system in view. Leave it out until that is trained or open. */
  trainedFile?(): Promise<Uint8Array<ArrayBuffer>>;
}

export function SystemMenu({ kind, sentence, trainedFile }: Props): ReactNode {
  const text = messages.systems;
  const { saved } = useSavedSystem(kind);
  const systems = useSystems().filter((system) => system.kind === kind);
  const { pending } = useJob(filing);
  // The shipped Hiero system has no file of its own.
  const filed = saved?.id === shippedSystems.hiero ? undefined : saved;
  const shown = async (): Promise<StoredSystem> => {
    if (filed) return filed;
    const system = await checkSystem(new File([await trainedFile!()], text.kinds[kind]));
    return { ...system, name: saved?.name ?? systemName(system) };
  };
  const save = async (): Promise<StoredSystem> => {
    const system = await saveSystem(await shown());
    showInPlace(system, sentence);
    return system;
  };
  const downloadShown = async (): Promise<StoredSystem | void> => {
    const system = await shown();
    download(fileNameOf(system.name, '.safetensors'), await modelBytes(system));
    return filing.store.getState().latest;
  };
  const choose = (system: string): void => {
    filing.clear(({ status }) => status !== 'running');
    pages[kind].change({ system });
  };
  const label = (
    <>
      <span className="note">{text.label}</span>
      <bdi data-system={saved?.id ?? ''}>{saved ? messages.ui.storedName(saved.name) : text.trainedHere}</bdi>
    </>
  );
  return (
    <Menu label={label} className="system-button" testId="system-menu">
      <button className="menu-item" aria-current={!saved || undefined} onClick={() => choose(kind)}>
        {text.trainedHere}
        <span className="note">{text.onCurrentCorpus}</span>
      </button>
      <BundledLast things={systems}>
        {(system) => (
          <button
            key={system.id}
            className="menu-item"
            aria-current={system === saved || undefined}
            onClick={() => choose(system.id)}
          >
            <bdi>{messages.ui.storedName(system.name)}</bdi>
            <span className="note">{systemNote(system)}</span>
          </button>
        )}
      </BundledLast>
      <hr />
      {saved?.record.corpus.credit && (
        <p className="note system-credit">{messages.ui.storedName(saved.record.corpus.credit)}</p>
      )}
      {!saved && (
        <button
          className="menu-item"
          data-testid="save-system"
          disabled={pending || !trainedFile}
          onClick={() => void filing.start({ act: save })}
        >
          {text.save}
        </button>
      )}
      <div className="row system-files">
        <FileButton label={text.open} disabled={pending} onFiles={([file]) => openFile(file)} />
        <button
          disabled={pending || !(filed ?? trainedFile)}
          onClick={() => void filing.start({ act: downloadShown })}
        >
          <Icon name="download" />
          {text.download}
        </button>
      </div>
    </Menu>
  );
}

/** For a page that waits to train on a corpus: the saved systems that learned from one of that name. */
export function SavedFor({ kind, corpus }: { kind: SystemKind; corpus: string }): ReactNode {
  const systems = useSystems().filter(
    (system) => system.kind === kind && system.record.corpus.name === corpus,
  );
  return systems.map(({ id, name }) => (
    <button key={id} data-testid="open-saved" onClick={() => pages[kind].change({ system: id })}>
      <bdi>{messages.systems.openSaved(messages.ui.storedName(name))}</bdi>
    </button>
  ));
}

/** Goes below the toolbar that holds the `SystemMenu`. It draws nothing when it has nothing to say. */
export function SystemNotices({ kind }: { kind: SystemKind }): ReactNode {
  const text = messages.systems;
  const { saved, missing } = useSavedSystem(kind);
  const deleted = useDeleted(useLinked(pages[kind], 'system'));
  const isRead = useLibrary((library) => library.isRead);
  const job = useJob(filing);
  const file = filing.runs.at(-1)?.input.file;
  return (
    <>
      <Notice>{deleted && messages.library.wasDeleted(messages.ui.storedName(deleted.name))}</Notice>
      {missing && isRead && !deleted && (
        <div className="stays">
          <Notice>
            <div className="row" data-testid="missing-system">
              <p>{text.missing}</p>
              <FileButton label={text.open} onFiles={([file]) => openFile(file, kind)} />
            </div>
          </Notice>
        </div>
      )}
      <JobStatus job={job} canRetry={false}>
        {file && job.error === text.file.neural(file.name) && (
          <button onClick={() => openAsModel(file)}>{text.openAsModel}</button>
        )}
      </JobStatus>
      {saved && job.latest?.id === saved.id && (
        <Notice>
          {text.saved(saved.name)}{' '}
          <PageLink to={compareLink} changes={{ mode: 'systems' }}>
            {text.compareIt}
          </PageLink>
        </Notice>
      )}
    </>
  );
}
