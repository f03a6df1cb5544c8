import type { ReactNode } from 'react';
import { messages } from '../messages';
import type { AttentionMap } from '../neural/translation';
import type { FocusControl } from '../state/focus';
import type { Glosses } from '../state/glosses';
import { Notice } from '../ui/notice';
import { Scroller } from '../ui/scroller';
import { AttentionCaption, AttentionLegend } from './attention-caption';
import { AttentionLinks } from './attention-links';
import { Heatmap } from './heatmap';

export const attentionViews = ['heatmap', 'links'] as const;

interface Props {
  map: AttentionMap;
  glosses: Glosses;
  control: FocusControl;
  view?: (typeof attentionViews)[number];
  rowHeight?: number;
}

/** Attention with its caption and legend, or the reason that there is none. */
export function AttentionFigure({ map, glosses, control, view = 'heatmap', rowHeight }: Props): ReactNode {
  const text = messages.charts.attention;
  if (map.weights[0].length === 0) return <Notice>{text.none}</Notice>;
  const Chart = view === 'links' ? AttentionLinks : Heatmap;
  return (
    <figure className="attention-figure">
      <AttentionCaption {...{ map, glosses }} focus={control.focus} />
      <Scroller label={text.views[view]}>
        {(width) => <Chart {...{ map, glosses, control, width, rowHeight }} />}
      </Scroller>
      <AttentionLegend />
    </figure>
  );
}
