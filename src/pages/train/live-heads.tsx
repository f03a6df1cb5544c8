/** All of a Transformer's heads at one moment of its training, and the one that is shown large. */
import { useMemo, type ReactNode } from 'react';
import { HeadGrid } from '../../charts/heads/head-grid';
import { headsNumbers } from '../../charts/heads/numbers';
import { messages } from '../../messages';
import type { Architecture } from '../../neural/settings';
import { mapOf, splitAttention, type Attention } from '../../neural/transformer/attention-maps';
import { fitChoice, headKinds, layersOf, usualLayer, type Head } from '../../neural/transformer/heads';
import type { AttentionMap } from '../../neural/translation';
import type { Frame } from '../../services/training/frames';
import { headChanges, useHeadChoice } from '../../state/heads';
import { useLinked } from '../../state/link';
import { trainLink } from '../../state/links/train';
import { Numbers } from '../../ui/figure-numbers';
import { Scroller } from '../../ui/scroller';

/** The frame's map of the chosen head. Without all the heads, it is the one map that the frame has. */
export function useChosenMap(
  frame: Frame | undefined,
  shape?: Architecture,
): { map?: AttentionMap; attention?: Attention } {
  const choice = useHeadChoice();
  const kind = useLinked(trainLink, 'kind');
  const attention = useMemo(
    () =>
      frame?.joined && shape?.family === 'transformer'
        ? splitAttention(frame.joined, shape, frame)
        : undefined,
    [frame, shape],
  );
  if (!frame || !attention || shape?.family !== 'transformer') return { map: frame };
  const layers = layersOf(shape, kind);
  const usual = Math.min(usualLayer(shape), layers - 1);
  const shown = { kind, ...fitChoice(choice, { layers, heads: shape.heads, usual }) };
  return { map: mapOf(frame, attention, shown), attention };
}

export function LiveHeads({
  frame,
  map,
  attention,
}: {
  frame: Frame;
  map: AttentionMap;
  attention?: Attention;
}): ReactNode {
  const text = messages.heads;
  if (!attention) return map.shown && <p className="note">{messages.train.probe.tooLongForHeads}</p>;
  // Pressing the head in view goes back to its layer's mean.
  const select = (picked: Head): void => {
    const isInView =
      map.shown?.kind === picked.kind && map.shown.layer === picked.layer && map.shown.head === picked.head;
    trainLink.change(
      { kind: picked.kind, ...headChanges(isInView ? { layer: picked.layer } : picked) },
      'replace',
    );
  };
  return (
    <div className="live-heads">
      <Numbers
        of={() =>
          headKinds.flatMap((kind) =>
            headsNumbers(kind, attention[kind], (head) => mapOf(frame, attention, head)),
          )
        }
      />
      {headKinds.map((kind) => (
        <figure key={kind}>
          <figcaption className="note">{text.kindNames[kind]}</figcaption>
          <Scroller label={text.kindNames[kind]}>
            <HeadGrid
              kind={kind}
              layers={attention[kind]}
              selected={map.shown}
              sizes={[44, 44]}
              onSelect={select}
            />
          </Scroller>
        </figure>
      ))}
    </div>
  );
}
