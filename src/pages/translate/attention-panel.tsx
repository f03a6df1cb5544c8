import type { ReactNode } from 'react';
import { AttentionFigure } from '../../charts/attention-figure';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { useSetting } from '../../state/link';
import { translateLink } from '../../state/links/translate';
import { Panel } from '../../ui/panel';
import { ModelHeadSelect } from '../shared/head-select';
import type { HomePanelProps } from './home-panel';

export function AttentionPanel({ translation, summary, glosses, control }: HomePanelProps): ReactNode {
  const text = messages.charts.attention;
  const [view, setView] = useSetting(translateLink, 'view');
  return (
    <Panel
      id="attention"
      title={messages.translate.attention}
      controls={
        <>
          <ModelHeadSelect summary={summary} />
          <Segmented label={text.view} value={view} options={text.views} onChange={setView} />
        </>
      }
    >
      <AttentionFigure map={translation} {...{ glosses, control, view }} rowHeight={37} />
    </Panel>
  );
}
