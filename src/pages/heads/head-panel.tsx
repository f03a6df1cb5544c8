import type { ReactNode } from 'react';
import { AttentionFigure } from '../../charts/attention-figure';
import { messages } from '../../messages';
import { labelOf, sharesOf, type Head, type Survey } from '../../neural/transformer/heads';
import type { AttentionMap } from '../../neural/translation';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { Segmented } from '../../ui/fields';
import { Panel } from '../../ui/panel';

type View = keyof typeof messages.charts.attention.views;

/** Undefined for a head that was not measured. */
export function describeHead(survey: Survey | undefined, head: Head): string | undefined {
  const text = messages.heads.labels;
  const shares = sharesOf(survey, head);
  if (!shares) return undefined;
  const { place, share, isHabit } = labelOf(shares);
  if (share === 0) return text.noPeak;
  return (isHabit ? text.habit : text.noHabit)(text.long[place], share);
}

interface Props {
  title: string;
  map: AttentionMap;
  glosses: Glosses;
  control: FocusControl;
  view: View;
  onView(view: View): void;
  caption?: ReactNode;
  controls?: ReactNode;
  children?: ReactNode;
}

/** One head large, as a heatmap or as links. */
export function HeadPanel({ title, onView, caption, controls, children, ...figure }: Props): ReactNode {
  const text = messages.charts.attention;
  return (
    <Panel
      id="head"
      title={title}
      controls={
        <>
          {controls}
          <Segmented label={text.view} value={figure.view} options={text.views} onChange={onView} />
        </>
      }
    >
      {caption && <p data-caption="head">{caption}</p>}
      <AttentionFigure {...figure} rowHeight={36} foldsAmong={1} />
      {children}
    </Panel>
  );
}
