/** The models that are open in a worker. Every call names its model, so a restarted worker needs no set-up. */
import type { Engine } from '../../neural/engine';
import type { ModelData } from '../../neural/model';
import { readModelFile } from '../../neural/model-file';
import { summarizeModel, type ModelSummary } from '../../neural/summary';
import type { HeadChoice } from '../../neural/transformer/heads';
import { Translator } from '../../neural/translator';
import { workerEngine } from '../engine';
import { modelBytes } from './model-bytes';

export interface ModelHandle {
  id: string;
  name: string;
  /** A shipped model's address, or a model file. */
  file: string | Blob;
  /** Which of a Transformer's cross-attention its maps are to hold. */
  shown?: Partial<HeadChoice>;
}

interface OpenModel {
  translator: Translator;
  summary: ModelSummary;
}

/** A translator works only on the engine that it was opened on, and training may replace that. */
const opened = new WeakMap<Promise<Engine>, Map<string, Promise<OpenModel>>>();

export async function readModel(handle: ModelHandle): Promise<ModelData> {
  return readModelFile(new Uint8Array(await (await modelBytes(handle)).arrayBuffer()), handle.name);
}

export async function openModel(handle: ModelHandle): Promise<OpenModel> {
  const starting = workerEngine();
  const models = opened.get(starting) ?? new Map<string, Promise<OpenModel>>();
  opened.set(starting, models);
  if (!models.has(handle.id)) {
    const opening = Promise.all([starting, readModel(handle)]).then(async ([engine, model]) => ({
      translator: await Translator.open(engine, model),
      summary: summarizeModel(model),
    }));
    models.set(handle.id, opening);
    opening.catch(() => models.delete(handle.id));
  }
  const { translator, summary } = await models.get(handle.id)!;
  return { translator: translator.showing(handle.shown, summary.record.heads), summary };
}
