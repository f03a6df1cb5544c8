import { tagSentence, taggerOf, translateWithTags } from '../../neural/inspect/edit-tags';
import type { Translation } from '../../neural/translation';
import type { BeamSettings } from '../../search/beam';
import type { HieroData, TaggedSentence } from '../../statistical/hiero/hiero';
import type { TagRow } from '../../statistical/hiero/tags';
import { openFor, openModel, type ModelHandle } from './models';

/** Each refuses a model that is not fused. */
export const rulesApi = {
  async tagSentence(model: ModelHandle, sentence: string): Promise<TaggedSentence> {
    return tagSentence(...(await openFor(model, sentence)));
  },

  async translateWithTags(
    model: ModelHandle,
    sentence: string,
    rows: TagRow[] | undefined,
    settings?: Partial<BeamSettings>,
  ): Promise<Translation> {
    return translateWithTags(...(await openFor(model, sentence)), rows, settings);
  },

  /** For `openHiero`. */
  async modelGrammar(model: ModelHandle): Promise<HieroData> {
    return taggerOf((await openModel(model)).translator).system.data;
  },
};
