import { definePage } from '../link';
import { choice, integer, optional, text } from './codecs';

const DERIVATION = ['sentence', 'grammar', 'corpus', 'system', 'pairs'] as const;
const PAIR = ['preset', 'pair', 'corpus'] as const;

/**
 * @figures `derivation`, `tag-rows`, `restored-tree`, `n-best`; `phrase-matrix`, `pair-rules`; `grammar`;
 *   `tag-editor`
 * @testids `rules-views`, `rules-experiment`, `grammar-controls`, `train-grammar`; `step-caption`,
 *   `hiero-translation`, `tag-rows`, `derivation-tree`, `restored-tree`, `n-best`; `verdict`, `cut-rule`,
 *   `clear-gaps`, `cut-counts`, `pair-phrases`, `phrase-rules`; `rule-query`, `found-count`, `found-rules`;
 *   `tag-editor`, `mask-tags`, `restore-tags`, `edit-effect`, `own-tags`, `edited-tags`
 */
export const rulesLink = definePage(
  '/rules',
  {
    /** The tab. */
    view: choice(['derive', 'cut', 'search', 'edit']),
    /** `paper`, `own`, or a fused model's id. */
    grammar: text(),
    /** A saved system. */
    system: text(),
    /** Trains on a whole generated corpus. */
    pairs: optional(choice(['all'])),

    /** The selected translation. */
    rank: integer(0, Number.MAX_SAFE_INTEGER, 0),
    /** The derivation's rule. */
    step: integer(),

    /** The example to cut. */
    preset: choice(['canine', 'reordering', 'unlinked', 'corpus']),
    /** The corpus's pair. */
    pair: integer(1),
    /** What a drag selects. */
    tool: choice(['phrase', 'gap', 'links']),
    /** The phrase, then its gaps, as source and target ranges without their ends: `2-6-8-12.3-4-11-12`. */
    cut: text(),
    /** Edited links: `0-0.1-2`. */
    links: text(),

    /** Words to search for. `X` matches a gap. */
    find: text(''),
    /** The rules listed. */
    kind: choice(['gaps', 'swaps', 'phrases', 'all']),

    /** Edited tags: `OTX.OOT`, or `none`. */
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
