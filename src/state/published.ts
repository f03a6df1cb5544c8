/** Published models on their way into the library: the job, the mirror, and downloads that were broken off. */
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { browserParts, unfinishedDownloads, type Unfinished } from '../services/published/browser-parts';
import { hubId } from '../services/published/id';
import { readMirror } from '../services/published/names';
import type { Progress } from '../services/published/weights';
import type { Item } from '../storage/item';
import { Connection } from '../workers/connect';
import type { PublishedApi } from '../workers/published.worker';
import { isActive, Job, type Context } from './job';
import { findItem, saveItem, saveItemAs, useLibrary } from './library';
import { anyPage, go, useLink } from './link';
import { attentionLink } from './links/attention';
import { switchModel, useModels } from './models';
import { showDialog, usePublishedView } from './published-view';
import { amended } from './view';

/** A name on the hub, or with `files` a folder's. */
export interface Wanted {
  name: string;
  files?: File[];
}

/** As it was typed. Empty for the hub itself. */
export const useMirror = create<{ mirror: string }>()(
  persist(() => ({ mirror: '' }), { name: 'attention-lab.mirror', version: 1 }),
);

/** Throws if the mirror cannot be used. */
export const endpoint = (): string => readMirror(useMirror.getState().mirror, document.baseURI);

/** `arrived` has the ids of models that came while the user had moved on to something else. */
export const useDownloads = create<{ unfinished?: Unfinished[]; arrived: string[] }>(() => ({ arrived: [] }));

/** A storage that cannot be read holds nothing to take up, and says so when a download needs it. */
export async function lookForUnfinished(): Promise<void> {
  useDownloads.setState({ unfinished: await unfinishedDownloads().catch(() => []) });
}

const worker = new Connection<PublishedApi>(
  () => new Worker(new URL('../workers/published.worker.ts', import.meta.url), { type: 'module' }),
);

async function bringIn({ name, files }: Wanted, { report, signal }: Context<Progress>): Promise<Item> {
  // Another tab may have fetched it while this one waited.
  const held = !files && findItem(hubId(name));
  if (held) return held;
  const from = files ?? endpoint();
  try {
    const file = await worker.call((api) =>
      typeof from === 'string' ? api.download(name, from, report) : api.convert(name, from, report),
    );
    report({ stage: 'saving' });
    const contents = { kind: 'model' as const, name, files: [new File([file], 'model.safetensors')] };
    if (files) return await saveItem(contents);
    const item = await saveItemAs(hubId(name), contents);
    // If the library could not store it, the parts spare the user a second download.
    if (!useLibrary.getState().unsaved.includes(item.id)) await browserParts(name).discard();
    return item;
  } finally {
    // It holds hundreds of megabytes. After a cancel it is stopped already, and may be at the next model.
    if (!signal.aborted) worker.stop();
  }
}

export const getting = new Job(bringIn, { worker, queue: true });
getting.store.subscribe(({ runs }) => {
  const isBusy = runs.some(isActive);
  if (isBusy !== usePublishedView.getState().isBusy) usePublishedView.setState({ isBusy });
});

function setAsked(name: string, isAsked: boolean): void {
  usePublishedView.setState(({ asked }) => ({
    asked: [...asked.filter((other) => other !== name), ...(isAsked ? [name] : [])],
  }));
}

/** Takes a download's notice away. Its parts stay, and the Model menu still offers them. */
export function dismiss(name: string): void {
  getting.clear((run) => run.input.name === name && !isActive(run));
  setAsked(name, false);
}

export async function discard(name: string): Promise<void> {
  dismiss(name);
  await browserParts(name).discard().finally(lookForUnfinished);
}

export function forgetArrival(id: string): void {
  useDownloads.setState(({ arrived }) => ({ arrived: arrived.filter((other) => other !== id) }));
}

export async function makeCurrent(id: string): Promise<void> {
  const { models } = useModels.getState();
  const find = (wanted?: string): (typeof models)[number] =>
    models.find((model) => model.id === wanted) ?? models[0];
  forgetArrival(id);
  showDialog(false);
  await switchModel(find(anyPage.read().model), find(id));
}

/** The library may have had the same file under another id. A link that named the hub's then names that one. */
function followTwin(wanted: string, id: string): void {
  if (anyPage.read().model === wanted) go(amended(anyPage.to(), { model: id }), 'replace');
  if (attentionLink.read().other === wanted) attentionLink.change({ other: id }, 'replace');
}

/** Gets a model. It becomes current if the user is still on the same page and model, and is announced otherwise. */
export async function getModel(wanted: Wanted): Promise<void> {
  const { name, files } = wanted;
  if (isActive(getting.find(wanted) ?? { status: 'idle' })) return;
  const place = (): string => [useLink.getState().path, anyPage.read().model].join();
  const began = place();
  const getsIt = getting.start(wanted);
  setAsked(name, true);
  const item = await getsIt;
  await lookForUnfinished();
  const isBegun = useDownloads.getState().unfinished?.some((each) => each.name === name);
  // It may have been asked for again by now.
  if (!getting.runs.some((run) => run.input.name === name && isActive(run)))
    setAsked(name, !item && !!isBegun);
  if (!item) return;

  const hasStayed = place() === began;
  if (!files && item.id !== hubId(name)) followTwin(hubId(name), item.id);
  const { model, other } = attentionLink.read();
  if ([model, other].includes(item.id)) showDialog(false);
  else if (hasStayed) await makeCurrent(item.id);
  else useDownloads.setState(({ arrived }) => ({ arrived: [...new Set([...arrived, item.id])] }));
}
