import { useReducer, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { changeLink, resetLink, useChoice } from '../../state/link';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import './bleu.css';
import { sampleFiles, setFiles } from './corpus-run';
import { CorpusView } from './corpus-view';
import { PracticeView } from './practice-view';
import { SentenceView } from './sentence-view';

const views = { sentence: SentenceView, practice: PracticeView, corpus: CorpusView };
const modes = Object.keys(views) as (keyof typeof views)[];

export function BleuPage(): ReactNode {
  const text = messages.bleu;
  const [mode, setMode] = useChoice('mode', modes);
  const [resets, countReset] = useReducer((count: number) => count + 1, 0);
  const View = views[mode];
  const reset = (): void => {
    resetLink();
    setMode(mode);
    if (mode === 'corpus') setFiles(sampleFiles);
    countReset();
  };
  return (
    <div className="page bleu-page">
      <PageHeading title={text.title} intro={text.intro}>
        <Segmented
          label={text.mode}
          value={mode}
          options={text.modes}
          onChange={(next) => changeLink({ mode: next })}
        />
        <ResetButton onReset={reset} />
      </PageHeading>
      <View key={resets} />
    </div>
  );
}
