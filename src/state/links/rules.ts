import { definePage } from '../link';
import { choice, integer, optional, text } from './codecs';

const DERIVATION = ['sentence', 'grammar', 'corpus', 'system', 'pairs'] as const;
const PAIR = ['preset', 'pair', 'corpus'] as const;

export const rulesLink = definePage(
  '/rules',
  {
    view: choice(['derive', 'cut', 'search', 'edit']),
    /** `paper`, `own`, or a fused model's id. By default the one that suits the rest of the link. */
    grammar: text(),
    /** The id of a saved system. */
    system: text(),
    pairs: optional(choice(['all'])),

    rank: integer(0, Number.MAX_SAFE_INTEGER, 0),
    step: integer(),

    preset: choice(['canine', 'reordering', 'unlinked', 'corpus']),
    pair: integer(1),
    tool: choice(['phrase', 'gap', 'links']),
    /** As `writeBoxes` and `writeLinks` write them. */
    cut: text(),
    links: text(),

    find: text(''),
    kind: choice(['gaps', 'swaps', 'phrases', 'all']),

    /** As `writeTags` writes them. */
    tags: text(),
  },
  {
    system: ['grammar'],
    rank: DERIVATION,
    step: [...DERIVATION, 'rank'],
    pair: ['preset', 'corpus'],
    cut: PAIR,
    links: PAIR,
    tags: ['sentence', 'grammar'],
  },
);
