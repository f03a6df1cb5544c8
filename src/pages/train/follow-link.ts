/** Keeps the page on the run that the link asks for, and the library up to date with that run. */
import type { Item } from '../../storage/item';
import { onBackendChange } from '../../state/backend';
import { corpusId, sourceNamed } from '../../state/corpus';
import { isSame } from '../../state/job';
import { findItem, onDeleted, saveItem, useLibrary } from '../../state/library';
import { useLink } from '../../state/link';
import { trainLink } from '../../state/links/train';
import { useModels } from '../../state/models';
import { differences, linkedForNewRun, newSettings } from './choices';
import {
  drop,
  pause,
  recover,
  restart,
  resume,
  startAfresh,
  whenStopped,
  type NewRun,
  type Save,
} from './drive';
import { runName, useRun } from './run';
import { packRun, unpackRun } from './saved-run';

const { getState, setState } = useRun;
/** What the link last asked for: a stored run, or else a new one. */
let asked: { run?: string; fresh?: NewRun } = {};
let lastSave: Promise<Item> | undefined;

/** Saves the run that is asked for now. Once that has been left or deleted, a late save no longer speaks for the page. */
function saver(stored?: Item): Save {
  const owner = asked;
  let saving = Promise.resolve(stored);
  return async (checkpoint) => {
    const run = getState();
    const contents = packRun(runName(run), run, checkpoint);
    // Each save waits for the last, whose revision it must name.
    saving = lastSave = saving.then((earlier) => saveItem(contents, earlier));
    const { id } = await lastSave;
    if (owner !== asked || asked.run === id || !findItem(id)) return;
    asked.run = id;
    setState({ savedId: id });
    trainLink.change({ run: id }, 'replace');
  };
}

/** Pauses, and waits until the run is in the library to its last step. */
async function putAside(): Promise<void> {
  pause();
  await whenStopped();
  await lastSave;
}

async function openRun(item: Item): Promise<void> {
  const owner = asked;
  drop();
  setState({ savedId: item.id });
  try {
    const unpacked = await unpackRun(item);
    if (owner !== asked) return;
    const link = trainLink.read();
    // An embed, such as the one that measures a figure, must not train beside the tab that owns the run.
    const resuming = resume({ ...unpacked, running: unpacked.running && !link.embed }, saver(item));
    const corpus = corpusId(unpacked.source);
    if (corpus !== corpusId(sourceNamed(link.corpus)) && isShowing())
      trainLink.change({ run: item.id, moment: link.moment, corpus }, 'replace');
    await resuming;
  } catch (error) {
    if (owner === asked) await recover(error as Error);
  }
}

const isShowing = (): boolean => useLink.getState().path === trainLink.path;

/** Shows the run that the link asks for. The one that this displaces stays in the library. */
export async function followLink(): Promise<void> {
  if (!isShowing()) return;
  const link = trainLink.read();
  const run = findItem(link.run)?.kind === 'run' ? link.run : undefined;
  const from = useModels.getState().models.find(({ id }) => id === link.from);
  const fresh = {
    source: sourceNamed(link.corpus),
    from,
    choices: linkedForNewRun(),
  };
  if (run === asked.run && (run || isSame(fresh, asked.fresh))) return;
  const own = (asked = run ? { run } : { fresh });
  if (run || getState().status === 'running') await putAside();
  if (own !== asked) return;
  if (!run) startAfresh(fresh, saver());
  else if (findItem(run)) await openRun(findItem(run)!);
}

/** Starts afresh with the settings in view. The run so far stays in the library. */
export function reset(): void {
  const { source, settings, corpus } = getState();
  const { family } = settings.architecture;
  const shown = source &&
    !trainLink.read().from && {
      ...(family !== newSettings(source, linkedForNewRun()).architecture.family && { family }),
      ...differences(newSettings(source, { ...linkedForNewRun(), family }, corpus?.sizes.train), settings),
    };
  const hadRun = asked.run !== undefined;
  if (!hadRun) asked = {};
  trainLink.change({ ...shown, run: undefined, moment: undefined }, hadRun ? 'push' : 'replace');
}

useLink.subscribe(() => void followLink());
useLibrary.subscribe(() => void followLink());

// On whichever page this happens, the run ends there and then.
onDeleted(({ id }) => {
  const { source, savedId } = getState();
  if (id !== savedId && id !== (source && corpusId(source))) return;
  asked = {};
  drop();
  void followLink();
});

/** A run that is training pauses for its checkpoint, and carries on from it on the new backend. */
onBackendChange(async () => {
  const { source, status } = getState();
  const owner = asked;
  if (!source) return;
  if (status === 'running') await putAside();
  await restart(owner === asked && status === 'running');
});
