/** The models that are open in a worker. Every call names its model, so a restarted worker needs no set-up. */
import type { Engine } from '../../neural/engine';
import type { ModelData } from '../../neural/model';
import { openModelFile, readModelFile } from '../../neural/model-file';
import { findTarget, scriptOf } from '../../neural/published/model';
import { summarizeModel, type ModelSummary } from '../../neural/summary';
import { surveyOf, type HeadChoice } from '../../neural/transformer/heads';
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
  /** The language for a published model to write. A link keeps it for other models, so one that is not offered is passed over. */
  to?: string;
}

interface OpenModel {
  translator: Translator;
  summary: ModelSummary;
}

/** A translator works only on the engine that it was opened on, and training may replace that. */
const opened = new WeakMap<Promise<Engine>, Map<string, Promise<OpenModel>>>();

const bytesOf = async (handle: ModelHandle): Promise<Uint8Array> =>
  new Uint8Array(await (await modelBytes(handle)).arrayBuffer());

/** Refuses a published model. */
export async function readModel(handle: ModelHandle): Promise<ModelData> {
  return readModelFile(await bytesOf(handle), handle.name);
}

export async function openModel(handle: ModelHandle): Promise<OpenModel> {
  const starting = workerEngine();
  const models = opened.get(starting) ?? new Map<string, Promise<OpenModel>>();
  opened.set(starting, models);
  if (!models.has(handle.id)) {
    const reading = bytesOf(handle).then((bytes) => openModelFile(bytes, handle.name));
    const opening = Promise.all([starting, reading]).then(async ([engine, model]) => ({
      translator: await Translator.open(engine, model),
      summary: summarizeModel(model),
    }));
    models.set(handle.id, opening);
    opening.catch(() => models.delete(handle.id));
  }
  const { translator, summary } = await models.get(handle.id)!;
  const showing = translator.showing(handle.shown, surveyOf(summary));
  if (!summary.published || !handle.to || !findTarget(showing, handle.to))
    return { translator: showing, summary };
  const chosen = showing.into(handle.to);
  const published = { ...summary.published, targets: chosen.targets };
  const scripts = { ...summary.scripts, target: scriptOf(chosen.targets[0].code) };
  return { translator: chosen, summary: { ...summary, scripts, published } };
}

/** A model's translator, and a typed sentence as that reads it. Every call that takes a sentence starts here. */
export async function openFor(handle: ModelHandle, typed: string): Promise<[Translator, sentence: string]> {
  const { translator } = await openModel(handle);
  return [translator, await translator.asRead(typed)];
}
