/** The Statistical and Rules pages' control over which system they show, and over saving it. */
import { useEffect, type ReactNode } from 'react';
import { create } from 'zustand';
import { messages } from '../../messages';
import type { SystemKind } from '../../statistical/system-summary';
import { Cancelled } from '../../workers/connect';
import { download, FileButton, fileNameFor } from '../../ui/files';
import { Icon } from '../../ui/icon';
import { changeLink, go, useLink } from '../../state/link';
import { Menu } from '../../ui/menu';
import { Notice } from '../../ui/notice';
import { PageLink } from '../../ui/page-link';
import './system-menu.css';
import {
  addSystem,
  checkSystem,
  linkToSystem,
  saveSystem,
  systemName,
  systemPages,
  useSavedSystem,
  useSystems,
  type StoredSystem,
} from '../../state/systems';

/** How the last saving or opening went. */
const useOutcome = create<{ working?: boolean; error?: string; savedAs?: StoredSystem }>(() => ({}));

function attempt(job: () => Promise<StoredSystem | void>): void {
  useOutcome.setState({ working: true }, true);
  job().then(
    (savedAs) => useOutcome.setState({ savedAs: savedAs ?? undefined }, true),
    (error: Error) => useOutcome.setState(error instanceof Cancelled ? {} : { error: error.message }, true),
  );
}

/** Saves the file, and shows its system: on the other page, if it is of the other kind. */
function openSystemFile(file: File): void {
  attempt(async () => go(linkToSystem(await addSystem(file))));
}

/** The file takes the missing system's place, and the rest of the view stays as it was sent. */
function supply(file: File): void {
  attempt(async () => {
    const system = await addSystem(file);
    if (systemPages[system.kind] === useLink.getState().path) changeLink({ system: system.id }, 'replace');
    else go(linkToSystem(system));
  });
}

interface Props {
  kind: SystemKind;
  /** `writeSystemFile` of the system that the page has trained itself. Leave it out until there is one. */
  trainedFile?(): Promise<Uint8Array<ArrayBuffer>>;
}

export function SystemMenu({ kind, trainedFile }: Props): ReactNode {
  const text = messages.systems;
  const { saved } = useSavedSystem(kind);
  const systems = useSystems().filter((system) => system.kind === kind);
  const { working, savedAs } = useOutcome();
  const shown = async (): Promise<StoredSystem> => {
    if (saved) return saved;
    const system = await checkSystem(new File([await trainedFile!()], text.kinds[kind]));
    return { ...system, name: systemName(system) };
  };
  const save = (): void => attempt(async () => saveSystem(await shown()));
  const downloadShown = (): void =>
    attempt(async () => {
      const { name, file } = await shown();
      download(fileNameFor(name, '.safetensors'), file);
      return savedAs;
    });
  const label = (
    <>
      <span className="note">{text.label}</span>
      <bdi data-system={saved?.id ?? ''}>{saved ? messages.ui.storedName(saved.name) : text.trainedHere}</bdi>
    </>
  );
  return (
    <Menu label={label} className="system-button" testId="system-menu">
      <button
        className="menu-item"
        aria-current={!saved || undefined}
        onClick={() => changeLink({ system: undefined })}
      >
        {text.trainedHere}
        <span className="note">{text.onCurrentCorpus}</span>
      </button>
      {systems.map((system) => (
        <button
          key={system.id}
          className="menu-item"
          aria-current={system === saved || undefined}
          onClick={() => changeLink({ system: system.id })}
        >
          <bdi>{messages.ui.storedName(system.name)}</bdi>
          <span className="note">{text.facts(system.record.corpus.pairs, system.record.devBleu)}</span>
        </button>
      ))}
      <hr />
      {!saved && (
        <button
          className="menu-item"
          data-testid="save-system"
          disabled={working || !trainedFile}
          onClick={save}
        >
          {text.save}
        </button>
      )}
      <div className="row system-files">
        <FileButton label={text.open} disabled={working} onFiles={([file]) => openSystemFile(file)} />
        <button disabled={working || !(saved ?? trainedFile)} onClick={downloadShown}>
          <Icon name="download" />
          {text.download}
        </button>
      </div>
    </Menu>
  );
}

/** Goes below the toolbar that holds the `SystemMenu`. It draws nothing when it has nothing to say. */
export function SystemNotices({ kind }: { kind: SystemKind }): ReactNode {
  const text = messages.systems;
  const { missing } = useSavedSystem(kind);
  const { error, savedAs } = useOutcome();
  useEffect(() => () => useOutcome.setState({}, true), []);
  return (
    <>
      {missing && (
        <div className="stays">
          <Notice>
            <div className="row" data-testid="missing-system">
              <p>{text.missing}</p>
              <FileButton label={text.open} onFiles={([file]) => supply(file)} />
            </div>
          </Notice>
        </div>
      )}
      <Notice error>{error}</Notice>
      {savedAs && (
        <Notice>
          {text.saved(savedAs.name)}{' '}
          <PageLink to="/compare" changes={{ mode: 'systems' }}>
            {text.compareIt}
          </PageLink>
        </Notice>
      )}
    </>
  );
}
