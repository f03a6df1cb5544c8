import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { PageDrop } from '../../ui/files';
import { changeLink, resetLink, useChoice } from '../../state/link';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import './compare.css';
import { ExperimentView } from './experiment-view';
import { clearFiles, takeFiles } from './files';
import { noSelection } from './selection';
import { SystemsView } from './systems-view';

const modes = ['experiments', 'systems'] as const;

export function ComparePage(): ReactNode {
  const text = messages.compare;
  const [mode] = useChoice('mode', modes);
  const show = (next: typeof mode): void =>
    changeLink({ mode: next === modes[0] ? undefined : next, ...noSelection });
  return (
    <>
      <PageDrop
        label={text.systems.drop}
        onFiles={(files) => {
          show('systems');
          void takeFiles(files);
        }}
      />
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton
          onReset={() => {
            clearFiles();
            resetLink();
          }}
        />
      </PageHeading>
      <div className="compare">
        <Segmented label={text.mode} value={mode} options={text.modes} onChange={show} />
        {mode === 'experiments' ? <ExperimentView /> : <SystemsView />}
      </div>
    </>
  );
}
