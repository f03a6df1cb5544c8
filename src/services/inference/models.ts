/** The models that are open in a worker. Every call names its model, so a restarted worker needs no set-up. */
import type { ModelData } from '../../neural/model';
import { readModelFile } from '../../neural/model-file';
import { summarizeModel, type ModelSummary } from '../../neural/summary';
import { Translator } from '../../neural/translator';
import { workerEngine } from '../engine';
import { modelBytes } from './model-bytes';

export interface ModelHandle {
  id: string;
  name: string;
  /** A shipped model's address, or a model file. */
  file: string | Blob;
}

const opened = new Map<string, Promise<{ translator: Translator; summary: ModelSummary }>>();

export async function readModel(handle: ModelHandle): Promise<ModelData> {
  return readModelFile(new Uint8Array(await (await modelBytes(handle)).arrayBuffer()), handle.name);
}

export function openModel(handle: ModelHandle): Promise<{ translator: Translator; summary: ModelSummary }> {
  if (!opened.has(handle.id)) {
    const opening = Promise.all([workerEngine(), readModel(handle)]).then(async ([engine, model]) => ({
      translator: await Translator.open(engine, model),
      summary: summarizeModel(model),
    }));
    opened.set(handle.id, opening);
    opening.catch(() => opened.delete(handle.id));
  }
  return opened.get(handle.id)!;
}
