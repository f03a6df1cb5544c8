/** What a link needs to name an experiment, without the plans and their schemas. */
export const experimentNames = [
  'bottleneck',
  'attention',
  'cells',
  'vocabulary',
  'data',
  'beam',
  'rules',
  'families',
  'heads',
  'depth',
  'positions',
] as const;
export type ExperimentName = (typeof experimentNames)[number];

export const MAX_EPOCHS = 40;
export const MAX_SEEDS = 5;

/** The real corpora that have recordings. The app does not hold their sentences. */
export const realCorpusNames = ['tatoeba-zh-en', 'tatoeba-fr-en'] as const;
export type RealCorpusName = (typeof realCorpusNames)[number];
