import { percent } from './format';

export const charts = {
  start: 'START',
  end: 'END',
  pad: 'PAD',
  unknown: 'unknown',
  rare: 'rare in training',
  guess: (gloss: string): string => `${gloss}?`,
  attention: {
    views: { heatmap: 'Heatmap', links: 'Links' },
    view: 'How to draw attention',
    heatmap: 'Attention heatmap: one row for each word written, one column for each source word',
    links: 'Attention as links from source words to the words written',
    scale: 'attention, %',
    sourceKey: 'source',
    targetKey: 'written',
    paddingKeys: { masked: '× hidden by the mask', unmasked: 'red: attention on padding' },
    none: 'This model has no attention. Its decoder sees the source only through the encoder’s last state.',
    hint: 'Point at a word to follow it. Click to pin it, and press Escape to let go.',
    cell: (target: string, source: string, weight: number): string =>
      `${target} → ${source}: ${percent(weight)}`,
    /** Captions are lists, so that the words in them can take their colours. */
    writing: <Part>(target: Part, weight: Part, source: Part): (Part | string)[] => [
      'Writing ',
      target,
      ', it put ',
      weight,
      ' on ',
      source,
      '.',
    ],
    reading: <Part>(source: Part, weight: Part, target: Part): (Part | string)[] => [
      source,
      ' got its most attention, ',
      weight,
      ', while it wrote ',
      target,
      '.',
    ],
  },
};
