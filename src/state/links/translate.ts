import { definePage } from '../link';
import { choice, flag, integer } from './codecs';

export const homeFigures = ['attention', 'links', 'bleu', 'beam'] as const;

export const translateLink = definePage(
  '/',
  {
    view: choice(['heatmap', 'links']),
    /** The one that is large in a small window. */
    figure: choice(homeFigures),
    pinyin: flag(),
    'beam-frame': integer(),
    'beam-node': integer(),
  },
  { 'beam-frame': ['sentence', 'model', 'to'], 'beam-node': ['sentence', 'model', 'to', 'beam-frame'] },
);
