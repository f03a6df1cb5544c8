import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { changeLink, resetLink, useChoice, useParameter } from '../../state/link';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { AgainstView } from './against-view';
import './align.css';
import { HandView } from './hand-view';
import { KindsView } from './kinds-view';
import { ScaleView } from './scale-view';
import { StoryView } from './story-view';
import { Workbench } from './workbench';

const VIEWS = ['hand', 'scale', 'kinds', 'story', 'attention'] as const;
const benchViews = { scale: ScaleView, story: StoryView, attention: AgainstView };

export function AlignPage(): ReactNode {
  const text = messages.align;
  const opening = useParameter('aligner') === undefined ? 'hand' : 'scale';
  const [view] = useChoice('view', [opening, ...VIEWS]);
  const reset = (): void => {
    resetLink();
    changeLink({ view }, 'replace');
  };
  return (
    <div className="page align-page">
      <PageHeading title={text.title} intro={text.intro}>
        <Segmented
          label={text.view}
          value={view}
          options={text.views}
          onChange={(next) => changeLink({ view: next, step: undefined, word: undefined })}
        />
        <ResetButton onReset={reset} />
      </PageHeading>
      {view === 'hand' ? (
        <HandView />
      ) : view === 'kinds' ? (
        <KindsView />
      ) : (
        <Workbench view={view} View={benchViews[view]} />
      )}
    </div>
  );
}
