/** Saves this page's build in the browser. The page does it, as a service worker is stopped during a long download. */
import { sum } from '../base/arrays';
import { downloadFiles } from './offline-download';
import type { SiteFile } from './offline-list';
import { checkForUpdate, pageBuild, useOffline } from './offline-state';
import { keyOf, listOf, readCopy, storedKeys, sweep, writeCopy } from './offline-store';
import { awaitNewestWorker } from './offline-takeover';

const { getState, setState } = useOffline;
const build = pageBuild!;
const sizeOf = (files: SiteFile[]): number => sum(files.map(({ size }) => size));

async function missingFiles(): Promise<SiteFile[]> {
  const list = await listOf(build);
  if (!list) throw new Error(build);
  const keys = new Set(await storedKeys());
  return list.files.filter((file) => !keys.has(keyOf(file)));
}

/** Reads the status off the store, which other tabs and the browser change too. */
export async function showSaved(): Promise<void> {
  const missing = await missingFiles().catch(() => undefined);
  const isUsable = missing?.every(({ optional }) => optional) && (await readCopy());
  if (getState().progress) return;
  setState({
    status: !isUsable ? 'unsaved' : missing!.length > 0 ? 'usable' : 'ready',
    missing: sizeOf(missing ?? []),
  });
}

async function saveBuild(asked: boolean, stop: AbortController): Promise<void> {
  const everything = asked || Boolean((await readCopy())?.everything);
  const wanted = (await missingFiles()).filter(({ optional }) => everything || !optional);
  const arrived = new Map<SiteFile, number>();
  const total = sizeOf(wanted);
  const showProgress = (): void => {
    if (stop.signal.aborted) return;
    const progress = { saved: sum([...arrived.values()]), total, cancel: () => stop.abort() };
    setState({ status: 'saving', progress });
  };
  const download = (files: SiteFile[]): Promise<void> =>
    downloadFiles(files, {
      build,
      signal: stop.signal,
      onProgress(file, bytes) {
        arrived.set(file, bytes);
        showProgress();
      },
    });

  if (wanted.length > 0) showProgress();
  // The first release's worker serves nothing from the store. It goes before the downloads, which would keep it alive.
  if (!(await readCopy())) {
    const cancelled = new Promise((resolve) => stop.signal.addEventListener('abort', resolve));
    await Promise.race([awaitNewestWorker(), cancelled]);
    stop.signal.throwIfAborted();
  }
  await download(wanted.filter(({ optional }) => !optional));
  // A first copy serves at once. A later one waits until it can do all that the one before could.
  if (!(await readCopy())) await writeCopy({ build, everything: false });
  await download(wanted.filter(({ optional }) => optional));
  await checkForUpdate();
  const copy = (await readCopy())!;
  // A tab that an update has overtaken leaves the copy to the newer one.
  await writeCopy({
    build: getState().update ? copy.build : build,
    everything: everything || copy.everything,
  });
  await sweep();
}

let queue = Promise.resolve();

/** Saves all that the pages need, and the optional models if the user has `asked`, now or before. Never rejects. */
export function save(asked: boolean): Promise<void> {
  // At once, so that a double click does not queue a second save.
  if (asked) setState({ status: 'saving' });
  return (queue = queue.then(async () => {
    const stop = new AbortController();
    setState({ problem: undefined });
    await saveBuild(asked, stop).catch(async ({ name }: Error) => {
      if (stop.signal.aborted) return;
      stop.abort();
      await checkForUpdate();
      setState({
        problem: name === 'QuotaExceededError' ? 'full' : getState().update ? 'outdated' : 'network',
      });
    });
    setState({ progress: undefined });
    await showSaved().catch(() => setState({ status: 'unavailable' }));
  }));
}
