import { useReducer, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { addFirstAnswers } from '../../state/first-answers';
import { resetLink, useSetting } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import './bleu.css';
import { setFiles } from './corpus-run';
import { CorpusView } from './corpus-view';
import { forgetAnswers, PracticeView } from './practice-view';
import { SentenceView } from './sentence-view';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

const views = { sentence: SentenceView, practice: PracticeView, corpus: CorpusView };

export function BleuPage(): ReactNode {
  const text = messages.bleu;
  const [mode, setMode] = useSetting(bleuLink, 'mode');
  const [resets, countReset] = useReducer((count: number) => count + 1, 0);
  const View = views[mode];
  const reset = (): void => {
    if (mode === 'corpus') setFiles([]);
    if (mode === 'practice') forgetAnswers(bleuLink.read().seed);
    resetLink();
    bleuLink.change({ mode }, 'replace');
    countReset();
  };
  return (
    <div className="page bleu-page">
      <PageHeading title={text.title} intro={text.intro}>
        <Segmented label={text.mode} value={mode} options={text.modes} onChange={setMode} />
        <ResetButton onReset={reset} />
      </PageHeading>
      <View key={resets} />
    </div>
  );
}
