import { definePage } from '../link';
import { choice, flag, integer } from './codecs';

export const homeFigures = ['attention', 'links', 'bleu', 'beam'] as const;

/**
 * @figures `attention`, `links`, `bleu`, `beam`
 * @testids `source-language`, `glossed-output`, `start-tour`
 * @hook `[data-translation]` is the output, and `[data-seen]` a rare word's count.
 */
export const translateLink = definePage(
  '/',
  {
    /** How attention is drawn. */
    view: choice(['heatmap', 'links']),
    /** The large figure in a small window. */
    figure: choice(homeFigures),
    /** Shows pinyin. */
    pinyin: flag(),
    /** The beam player's position. */
    'beam-frame': integer(),
    /** The selected node. */
    'beam-node': integer(),
  },
  { 'beam-frame': ['sentence', 'model', 'to'], 'beam-node': ['sentence', 'model', 'to', 'beam-frame'] },
);
