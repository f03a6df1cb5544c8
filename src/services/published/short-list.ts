/** The published models that the app suggests. Sizes and licences are written here, so that a menu fetches nothing. */
import type { MainName } from '../../neural/shipped';

export const shortList = [
  { name: 'Helsinki-NLP/opus-mt-zh-en', pair: 'zh-en', bytes: 312e6, licence: 'CC BY 4.0' },
  { name: 'Helsinki-NLP/opus-mt-fr-en', pair: 'fr-en', bytes: 301e6, licence: 'Apache 2.0' },
  { name: 'Helsinki-NLP/opus-mt-de-en', pair: 'de-en', bytes: 298e6, licence: 'Apache 2.0' },
  { name: 'Helsinki-NLP/opus-mt-en-zh', pair: 'en-zh', bytes: 312e6, licence: 'Apache 2.0' },
  { name: 'google-t5/t5-small', pair: 'en-several', bytes: 242e6, licence: 'Apache 2.0' },
] as const;

export type Listed = (typeof shortList)[number];

export const listedAs = (name: string): Listed | undefined => shortList.find((each) => each.name === name);

/** The published model of a shipped model's languages. */
export const listedFor = (main: MainName): Listed => shortList.find(({ pair }) => pair === main)!;
