import { headKinds, type Head } from '../../neural/transformer/heads';
import { definePage } from '../link';
import { choice, custom, list } from './codecs';

/** Such as `cross-2-3`, for layer 2 and head 3. */
function readHead(spelt: string): Head | undefined {
  const [, name, layer, head] = /^(\w+)-([1-9]\d*)-([1-9]\d*)$/.exec(spelt) ?? [];
  const kind = headKinds.find((each) => each === name);
  return kind && { kind, layer: Number(layer) - 1, head: Number(head) - 1 };
}

export const headsLink = definePage(
  '/heads',
  {
    kind: choice(headKinds),
    view: choice(['heatmap', 'links']),
    /** The heads that are switched off. */
    off: list(
      custom(readHead, ({ kind, layer, head }) => `${kind}-${layer + 1}-${head + 1}`),
      '_',
    ),
  },
  { off: ['model'] },
);
