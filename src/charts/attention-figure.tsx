import { useState, type ReactNode } from 'react';
import { messages } from '../messages';
import type { AttentionMap } from '../neural/translation';
import type { FocusControl } from '../state/focus';
import { useTargetGlosses, type Glosses } from '../state/glosses';
import { PAD } from '../text/special-tokens';
import { Fold, stretchAround } from '../ui/fold';
import { Notice } from '../ui/notice';
import { Scroller } from '../ui/scroller';
import { AttentionCaption, AttentionLegend } from './attention-caption';
import { AttentionLinks } from './attention-links';
import { Heatmap } from './heatmap';

const CELLS_DRAWN = 900;

interface Props {
  map: AttentionMap;
  glosses: Glosses;
  control: FocusControl;
  view?: keyof typeof messages.charts.attention.views;
  rowHeight?: number;
  /** How many such figures share the page, if a large heatmap is to show only some rows at a time. */
  foldsAmong?: number;
  /** The first column that a padding mask hides. */
  maskedFrom?: number;
  /** Stands in place of the focused word's. */
  caption?: ReactNode;
}

/** Attention with its caption and legend, or the reason that there is none. */
export function AttentionFigure({
  map,
  glosses: ofSource,
  control,
  view = 'heatmap',
  rowHeight,
  foldsAmong,
  maskedFrom,
  caption,
}: Props): ReactNode {
  const text = messages.charts.attention;
  const [position, onMove] = useState(0);
  const targetGlosses = useTargetGlosses(map.shown?.kind === 'encoder' ? undefined : map.target);
  if (map.weights[0].length === 0)
    return (
      <div className="stack">
        {caption}
        <Notice>{text.none}</Notice>
      </div>
    );
  const glosses = map.shown?.kind === 'decoder' ? [] : ofSource;
  const Chart = view === 'links' ? AttentionLinks : Heatmap;
  const total = map.target.length;
  const rows = stretchAround(
    position,
    total,
    foldsAmong ? Math.ceil(CELLS_DRAWN / foldsAmong / map.source.length) : total,
  );
  return (
    <figure className="attention-figure">
      {caption ?? <AttentionCaption {...{ map, glosses, targetGlosses }} focus={control.focus} />}
      <Fold of="rows" stretch={rows} {...{ total, onMove }} />
      <Scroller label={text.views[view]}>
        {(width) => (
          <Chart {...{ map, glosses, targetGlosses, control, width, rowHeight, rows, maskedFrom }} />
        )}
      </Scroller>
      <AttentionLegend
        shown={map.shown}
        padding={map.source.at(-1)!.id !== PAD ? undefined : maskedFrom ? 'masked' : 'unmasked'}
        marksRare={map.source.some(({ seen, unknown }) => seen !== undefined && !unknown)}
      />
    </figure>
  );
}
