/** The layer and head of a Transformer that the user has chosen. They follow the user from page to page. */
import { useMemo } from 'react';
import type { HeadChoice } from '../neural/transformer/heads';
import type { ModelHandle } from '../services/inference/models';
import { anyPage, useLinked, type Changes } from './link';

export function useHeadChoice(): Partial<HeadChoice> {
  const [layer, head] = [useLinked(anyPage, 'layer'), useLinked(anyPage, 'head')];
  return useMemo(() => ({ layer: layer && layer - 1, head: head && head - 1 }), [layer, head]);
}

export function headChanges({ layer, head }: HeadChoice): Pick<Changes, 'layer' | 'head'> {
  return { layer: layer + 1, head: head === undefined ? undefined : head + 1 };
}

/** The handle to ask with wherever the answer holds attention. */
export function useShowing(model: ModelHandle, choice?: Partial<HeadChoice>): ModelHandle {
  const linked = useHeadChoice();
  const { layer, head } = choice ?? linked;
  return useMemo(
    () => (layer === undefined && head === undefined ? model : { ...model, shown: { layer, head } }),
    [model, layer, head],
  );
}
