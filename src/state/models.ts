/** The shipped, bundled and stored models, and which one is current. */
import { useCallback, useMemo } from 'react';
import { create } from 'zustand';
import { shallow } from 'zustand/vanilla/shallow';
import { InputError } from '../base/input-error';
import { english, messages } from '../messages';
import type { Card } from '../neural/published/model';
import { MAX_MODEL_BYTES } from '../neural/settings';
import { isShipped, mainOf, shippedNames, shippedPath, type ShippedName } from '../neural/shipped';
import type { ModelSummary } from '../neural/summary';
import type { Item } from '../storage/item';
import type { ModelHandle } from '../services/inference/models';
import { hubNameOf } from '../services/published/id';
import { dominantScript } from '../text/script';
import { factsOf, withBundled } from './bundled';
import { inference, useInference } from './inference';
import { Job, type JobView } from './job';
import { onDeleted, saveItem, saveItemAs, useLibrary } from './library';
import { anyPage, go, useLinked, type Changes } from './link';
import { corpusOf } from './sentence';
import { guessLanguage, languageRead } from './sentence-language';
import { addSystem, linkToSystem } from './systems';

const shipped: ModelHandle[] = shippedNames.map((id) => ({
  id,
  name: english.ui.model.shipped[id],
  file: new URL(shippedPath(id), document.baseURI).href,
}));

export const shippedModel = (name: ShippedName): ModelHandle => shipped[shippedNames.indexOf(name)];

export const useModels = create<{ models: ModelHandle[] }>(() => ({ models: shipped }));

/** Opens or downloads a model's file. The shell shows why one failed. */
export const modelFiles = new Job((task: () => Promise<void>) => task());

// A model keeps its handle until it is renamed, so that pages do not redo their work when the library changes.
function follow({ items }: { items: Item[] }): void {
  const before = useModels.getState().models;
  const others = withBundled('model', items.toReversed()).map(
    ({ id, name, files: [file] }) =>
      before.find((model) => model.id === id && model.name === name && typeof model.file === typeof file) ?? {
        id,
        name,
        file,
      },
  );
  const models = [...shipped, ...others];
  if (!shallow(models, before)) useModels.setState({ models });
}
follow(useLibrary.getState());
useLibrary.subscribe(follow);

// The worker keeps models by id, and this one may come back with other weights. It also frees much memory.
onDeleted(({ id }) => hubNameOf(id) && inference.restart());

const directed = new WeakMap<ModelHandle, ModelHandle>();

/** Every caller gets the same handle, since jobs compare their inputs. */
function into(model: ModelHandle, to: string): ModelHandle {
  if (directed.get(model)?.to !== to) directed.set(model, { ...model, to });
  return directed.get(model)!;
}

/** Every model, each published one with the link's target language. */
export function useDirectedModels(): ModelHandle[] {
  const to = useLinked(anyPage, 'to');
  const models = useModels((state) => state.models);
  return useMemo(
    () => models.map((model) => (to && !isShipped(model.id) ? into(model, to) : model)),
    [models, to],
  );
}

/** The model that the link names, with its target language. If this browser lacks it, the default. */
export function useModel(): { model: ModelHandle } {
  const id = useLinked(anyPage, 'model');
  const models = useDirectedModels();
  return { model: models.find((candidate) => candidate.id === id) ?? models[0] };
}

export function useModelSummary(model: ModelHandle): JobView<ModelSummary> {
  return useInference(useCallback((api) => api.summarize(model), [model]));
}

/** Whether a model is there to be used, without a download from the hub. */
export const useHasModel = (id: string): boolean =>
  useModels(({ models }) => models.some((model) => model.id === id));

/** `addModel` was given a statistical system, whose files are named like a model's. */
class NotNeural extends InputError {}

/** Checks a model file and stores it. It does not become current until `linkChangesFor` is applied. */
export async function addModel(name: string, file: Blob): Promise<Item> {
  if (file.size > MAX_MODEL_BYTES)
    throw new InputError(messages.neural.file.tooLarge(name, MAX_MODEL_BYTES / 1e6));
  // A copy, since a picked file can change on disk.
  const bytes = new Uint8Array(await file.arrayBuffer());
  // The home page has no other use for the reader of safetensors.
  const { isSystemFile } = await import('../statistical/system-format');
  if (isSystemFile(bytes)) throw new NotNeural(messages.systems.file.notNeural(name));
  const copy = new File([bytes], 'model.safetensors');
  await inference.call((api) => api.check(copy, name));
  const contents = { kind: 'model' as const, name, files: [copy] };
  // So that links to a model of the hub work, however its file came here.
  const id = await (await import('../services/published/card')).hubIdOf(copy);
  return id ? saveItemAs(id, contents) : saveItem(contents);
}

export const isModelFile = ({ name }: File): boolean => /\.safetensors(\.checkpoint)?$/i.test(name);

/** Stores a neural model or a statistical system, and gives the address that shows it. */
export async function addModelOrSystem(file: File): Promise<string> {
  try {
    const item = await addModel(file.name, file);
    // The file of the model that the link names leaves the view as it is.
    return anyPage.to(item.id === anyPage.read().model ? {} : linkChangesFor(item));
  } catch (error) {
    if (error instanceof NotNeural) return linkToSystem(await addSystem(file));
    throw error;
  }
}

/** Makes a file the current model, or shows a system on its page. If it cannot be read, nothing changes. */
export function openModelFile(file: File): Promise<void> {
  return modelFiles.start(async () => go(await addModelOrSystem(file)));
}

/** Makes a model current, on its own example sentence. */
export function linkChangesFor({ id }: { id: string }): Pick<Changes, 'model' | 'sentence' | 'word'> {
  return { model: id === shippedNames[0] ? undefined : id, sentence: undefined, word: undefined };
}

/** Makes a model current. The sentence stays if the new model reads its language, or the old model's. */
export async function switchModel(from: ModelHandle, to: ModelHandle): Promise<void> {
  const [before, after] = await Promise.all(
    [from, to].map((model) => languageOf(model).catch(() => undefined)),
  );
  const changes = linkChangesFor(to);
  const { sentence = '' } = anyPage.read();
  const guess = guessLanguage(sentence);
  // Such a sentence is in no language that is known here, so it was typed for the model to come. It may be English.
  const awaited = mainOf(from.id) && hubNameOf(to.id) && !guess && dominantScript(sentence) === 'latin';
  const suits =
    before === after || (after && after === guess) || (awaited && after !== 'zh-en' && after !== 'fr-en');
  anyPage.change(suits ? { model: changes.model } : changes);
}

/** A published model's card, without the seconds that it takes to open the model. Not for a shipped one. */
export async function cardOf(model: ModelHandle): Promise<Card | undefined> {
  if (typeof model.file === 'string') return factsOf(model)?.card;
  return (await import('../services/published/card')).readCard(model.file);
}

/** A script does not tell French from dates, but Han is Chinese. A shipped model is not fetched to find out. */
async function languageOf(model: ModelHandle): Promise<string> {
  const main = mainOf(model.id);
  if (main) return main;
  const card = await cardOf(model);
  if (card?.source === 'en') return 'en-zh';
  if (card) return mainOf(`${card.source}-en`) ?? card.source ?? card.name;
  const summary = await inference.call((api) => api.summarize(model));
  return languageRead(summary) ?? corpusOf(summary).name;
}
