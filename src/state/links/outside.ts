import { ATTENTION_STEPS } from '../../alignment/settings';
import { headKinds } from '../../neural/transformer/heads';
import { definePage } from '../link';
import { choice, integer, text } from './codecs';

/** @figures `heads`, `head`, `ranking`, `against` */
export const outsideLink = definePage(
  '/outside',
  {
    /** The id of a stored file. */
    file: text(),
    /** A whole file, as zlib in URL-safe Base64. */
    data: text(),
    /** The sentence. */
    pair: integer(1),
    /** The kind of attention. */
    kind: choice(headKinds),
    /** How the chosen head is drawn. */
    view: choice(['heatmap', 'links']),
    /** `zh-en`, `fr-en` or a stored aligner. */
    aligner: text(),
    /** The step at which attention counts as a link. */
    read: choice(ATTENTION_STEPS),
  },
  { pair: ['file', 'data'], kind: ['file', 'data'], aligner: ['file', 'data'] },
);
