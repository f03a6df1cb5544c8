import type { BackendChoice } from '../../neural/backends';
import { isOtherLanguage } from '../../neural/language-hint';
import type { ModelSummary } from '../../neural/summary';
import type { Translation } from '../../neural/translation';
import type { BeamSettings } from '../../search/beam';
import { workerEngine } from '../engine';
import { openModel, type ModelHandle } from './models';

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
    return isOtherLanguage((await openModel(model)).translator, text);
  },

  async translate(
    model: ModelHandle,
    text: string,
    settings: Partial<BeamSettings>,
  ): Promise<TypedTranslation> {
    const { translator } = await openModel(model);
    return {
      ...(await translator.translate(text, settings)),
      sentence: text,
      otherLanguage: isOtherLanguage(translator, text),
    };
  },
};
