/** The what-ifs, as they stand in the link. Steps and positions there count from 1, as on the page. */
import { useMemo } from 'react';
import { UNCHANGED, type WhatIf } from '../../neural/inspect/what-if';
import { useLinked, type Changes } from '../../state/link';
import { attentionLink } from '../../state/links/attention';

/** Token ids and positions mean nothing to another model, so what-ifs hold only for the one they were made on. */
export function useWhatIf(modelId: string): WhatIf {
  const holds = useLinked(attentionLink, 'changed') === modelId;
  const prefix = useLinked(attentionLink, 'prefix');
  const choose = useLinked(attentionLink, 'choose');
  const mask = useLinked(attentionLink, 'mask');
  const drag = useLinked(attentionLink, 'drag');
  const temperature = useLinked(attentionLink, 'temperature');
  const unscaled = useLinked(attentionLink, 'unscaled');
  return useMemo(() => {
    if (!holds) return UNCHANGED;
    return {
      prefix,
      chosen: choose.map(([step, token]) => ({ step: step - 1, token })),
      masked: mask.map(([position]) => position - 1),
      temperature,
      unscaled,
      dragged: drag
        .filter(([, , percent]) => percent <= 100)
        .map(([step, position, percent, layer, head]) => ({
          step: step - 1,
          position: position - 1,
          weight: percent / 100,
          ...(layer && { head: { layer: layer - 1, head: head - 1 } }),
        })),
    };
  }, [holds, prefix, choose, mask, temperature, drag, unscaled]);
}

export function whatIfChanges(whatIf: WhatIf, changed?: string): Changes<typeof attentionLink> {
  const { prefix, chosen, masked, temperature, dragged, unscaled } = whatIf;
  return {
    ...{ changed, prefix, temperature, unscaled },
    choose: chosen.map(({ step, token }) => [step + 1, token]),
    mask: masked.map((position) => [position + 1]),
    drag: dragged.map(({ step, position, weight, head }) => [
      step + 1,
      position + 1,
      Math.round(100 * weight),
      ...(head ? [head.layer + 1, head.head + 1] : []),
    ]),
  };
}
