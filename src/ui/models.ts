/** The models that this tab has, and which one is current. */
import { useCallback } from 'react';
import { create } from 'zustand';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { MAX_MODEL_BYTES } from '../neural/settings';
import { shippedNames, shippedPath } from '../neural/shipped';
import type { ModelSummary } from '../neural/summary';
import type { ModelHandle } from '../workers/inference/models';
import { inference, useInference } from './inference';
import { changeLink, useParameter, type LinkChanges } from './link';
import type { Result } from './use-result';

/** `error` says why the last file did not open. */
export const useModels = create<{ models: ModelHandle[]; error?: string }>(() => ({
  models: shippedNames.map((id) => ({
    id,
    name: messages.ui.model.shipped[id],
    file: new URL(shippedPath(id), document.baseURI).href,
  })),
}));

/** The model that the link names. If this tab has no such model, the default one, with `missing` set. */
export function useModel(): { model: ModelHandle; missing: boolean } {
  const id = useParameter('model');
  const models = useModels((state) => state.models);
  const model = models.find((candidate) => candidate.id === id);
  return { model: model ?? models[0], missing: id !== undefined && !model };
}

export function useModelSummary(model: ModelHandle): Result<ModelSummary> {
  return useInference(useCallback((api) => api.summarize(model), [model]));
}

/** Checks a model file and lists it. It does not become current until `linkChangesFor` is applied. */
export async function addModel(name: string, file: Blob): Promise<ModelHandle> {
  if (file.size > MAX_MODEL_BYTES)
    throw new InputError(messages.neural.file.tooLarge(name, MAX_MODEL_BYTES / 1e6));
  // Random, so that a link from another tab never names one of this tab's models by chance.
  const id = `local-${Math.random().toString(36).slice(2, 8)}`;
  // A copy, since a picked file can change on disk.
  const model = { id, name, file: new Blob([await file.arrayBuffer()]) };
  await inference.call((api) => api.summarize(model));
  useModels.setState(({ models }) => {
    const twins = models.filter((other) => other.name.startsWith(name)).length;
    if (twins) model.name = messages.ui.model.numbered(name, twins + 1);
    return { models: [...models, model] };
  });
  return model;
}

const EXTENSION = '.safetensors';

export const isModelFile = ({ name }: File): boolean => /\.safetensors(\.checkpoint)?$/i.test(name);

export function modelFileName(name: string): string {
  return name.endsWith(EXTENSION)
    ? name
    : name
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, '-')
        .replace(/^-|-$/g, '') + EXTENSION;
}

/** Makes a file the current model. If it cannot be read, nothing changes but `error`. */
export async function openModelFile(file: File): Promise<void> {
  try {
    changeLink(linkChangesFor(await addModel(file.name, file)));
    useModels.setState({ error: undefined });
  } catch (error) {
    useModels.setState({ error: (error as Error).message });
  }
}

/** Makes a model current, on its own example sentence. */
export function linkChangesFor({ id }: ModelHandle): LinkChanges {
  return { model: id === shippedNames[0] ? undefined : id, sentence: undefined, word: undefined };
}

/** Makes a model current. The sentence stays if both models read the same corpus's language. */
export async function switchModel(from: ModelHandle, to: ModelHandle): Promise<void> {
  const summaries = await Promise.allSettled(
    [from, to].map((model) => inference.call((api) => api.summarize(model))),
  );
  const [before, after] = summaries.map((summary) =>
    summary.status === 'fulfilled' ? languageOf(summary.value) : undefined,
  );
  const changes = linkChangesFor(to);
  changeLink(before === after ? { model: changes.model } : changes);
}

/** A script does not tell French from dates, but Han is Chinese. */
function languageOf({ scripts, record }: ModelSummary): string {
  return scripts.source === 'han' ? 'han' : record.corpus.name;
}
