import type { BackendChoice } from '../../neural/backends';
import { isOtherLanguage } from '../../neural/language-hint';
import type { ModelSummary } from '../../neural/summary';
import type { Translation } from '../../neural/translation';
import type { BeamSettings } from '../../search/beam';
import { workerEngine } from '../engine';
import { openFor, openModel, type ModelHandle } from './models';

export interface TypedTranslation extends Translation {
  /** The source as it was typed. */
  sentence: string;
  otherLanguage: boolean;
}

export const translateApi = {
  async backend(): Promise<BackendChoice> {
    return (await workerEngine()).choice;
  },

  /** Throws if the file is no model. */
  async check(file: Blob, name: string): Promise<void> {
    const { checkModelFile } = await import('../../neural/check-model-file');
    checkModelFile(new Uint8Array(await file.arrayBuffer()), name);
  },

  async summarize(model: ModelHandle): Promise<ModelSummary> {
    return (await openModel(model)).summary;
  },

  async isOtherLanguage(model: ModelHandle, text: string): Promise<boolean> {
    return isOtherLanguage(...(await openFor(model, text)));
  },

  /** The Simplified Chinese that the model reads in place of this text, if it does. */
  async simplified(model: ModelHandle, text: string): Promise<string | undefined> {
    const [, read] = await openFor(model, text);
    return read === text ? undefined : read;
  },

  async translate(
    model: ModelHandle,
    text: string,
    settings: Partial<BeamSettings>,
  ): Promise<TypedTranslation> {
    const [translator, read] = await openFor(model, text);
    return {
      ...(await translator.translate(read, settings)),
      sentence: text,
      otherLanguage: isOtherLanguage(translator, read),
    };
  },
};
