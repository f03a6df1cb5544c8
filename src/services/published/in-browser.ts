/** Getting a published model in a page's worker. */
import { memoryBudget } from '../../base/device-memory';
import { MAX_MODEL_BYTES } from '../../neural/settings';
import { browserParts } from './browser-parts';
import { convertFolder, downloadModel, type Room } from './get-model';
import { HubModel } from './hub';
import type { Progress } from './weights';

async function room(): Promise<Room> {
  // Over plain http a browser does not say, and a full storage is met on the way.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => {})) ?? {};
  return { memory: memoryBudget(), file: MAX_MODEL_BYTES, storage: Math.max(0, quota - usage) };
}

type Report = (progress: Progress) => void;

export const publishedApi = {
  async download(name: string, endpoint: string, report: Report): Promise<Blob> {
    return downloadModel(new HubModel(name, endpoint), browserParts(name), { room: await room(), report });
  },

  async convert(name: string, files: File[], report: Report): Promise<Blob> {
    const file = async (wanted: string): Promise<File | undefined> =>
      files.find((each) => each.name === wanted);
    return convertFolder({ name, file }, { room: await room(), report });
  },
};
