import { ATTENTION_STEPS } from '../../alignment/settings';
import { headKinds } from '../../neural/transformer/heads';
import { definePage } from '../link';
import { choice, integer, text } from './codecs';

export const outsideLink = definePage(
  '/outside',
  {
    /** The id of a file in the library. */
    file: text(),
    /** A whole file, packed, which is shown in place of `file`. */
    data: text(),
    pair: integer(1),
    /** A kind that the file lacks gives way to the first that it has. */
    kind: choice(headKinds),
    view: choice(['heatmap', 'links']),
    /** By default the first that fits the languages. */
    aligner: text(),
    read: choice(ATTENTION_STEPS),
  },
  { pair: ['file', 'data'], kind: ['file', 'data'], aligner: ['file', 'data'] },
);
