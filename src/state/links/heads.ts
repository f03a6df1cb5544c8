import { headKinds, type Head } from '../../neural/transformer/heads';
import { definePage } from '../link';
import { choice, custom, list } from './codecs';

/** Such as `cross-2-3`, for layer 2 and head 3. */
function readHead(spelt: string): Head | undefined {
  const [, name, layer, head] = /^(\w+)-([1-9]\d*)-([1-9]\d*)$/.exec(spelt) ?? [];
  const kind = headKinds.find((each) => each === name);
  return kind && { kind, layer: Number(layer) - 1, head: Number(head) - 1 };
}

/**
 * @figures `heads`, `head`, `ranking`, `lens`
 * @hook `[data-head="cross-2-1"]` is a small heatmap, with `data-peaks`, `data-selected` and `data-off`.
 * @hook `[data-masked]` is a hidden cell, `[data-ranked="2-1"]` a ranked head, and `[data-translation]` is
 *   `own` or `changed`.
 */
export const headsLink = definePage(
  '/heads',
  {
    /** The kind of attention. */
    kind: choice(headKinds),
    /** How the chosen head is drawn. */
    view: choice(['heatmap', 'links']),
    /** Heads switched off, as kind, layer and head: `cross-2-1_encoder-1-4`. */
    off: list(
      custom(readHead, ({ kind, layer, head }) => `${kind}-${layer + 1}-${head + 1}`),
      '_',
    ),
  },
  { off: ['model'] },
);
