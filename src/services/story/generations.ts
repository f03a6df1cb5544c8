/** The six generations of the Story page, and the shipped system or model that stands for each. */
import { TRANSFORMER } from '../../neural/shipped';
import { shippedSystems } from '../../statistical/shipped';

export const STANDS_FOR = {
  dictionary: shippedSystems.word,
  channel: shippedSystems.word,
  hiero: shippedSystems.hiero,
  rnn: 'zh-en-none',
  attention: 'zh-en-additive',
  transformer: TRANSFORMER,
} as const;

export type Generation = keyof typeof STANDS_FOR;
export const GENERATIONS = Object.keys(STANDS_FOR) as Generation[];
