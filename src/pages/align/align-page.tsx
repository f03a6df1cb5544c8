import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { resetLink, useLinked } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { AgainstView } from './against-view';
import './align.css';
import { HandView } from './hand-view';
import { KindsView } from './kinds-view';
import { ScaleView } from './scale-view';
import { StoryView } from './story-view';
import { Workbench } from './workbench';

const benchViews = { scale: ScaleView, story: StoryView, attention: AgainstView };

export function AlignPage(): ReactNode {
  const text = messages.align;
  const opening = useLinked(alignLink, 'aligner') === undefined ? 'hand' : 'scale';
  const view = useLinked(alignLink, 'view') ?? opening;
  const reset = (): void => {
    resetLink();
    alignLink.change({ view }, 'replace');
  };
  return (
    <div className="page align-page">
      <PageHeading title={text.title} intro={text.intro}>
        <Segmented
          label={text.view}
          value={view}
          options={text.views}
          onChange={(next) =>
            next !== view &&
            alignLink.change({ view: next, step: next === 'hand' ? 0 : undefined, word: undefined })
          }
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
