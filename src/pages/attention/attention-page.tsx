import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { WhatIf } from '../../neural/inspect/what-if';
import { mainOf } from '../../neural/shipped';
import { allExamples } from '../../state/examples';
import { Segmented } from '../../ui/fields';
import { changeLink, useChoice, useParameter } from '../../state/link';
import { LanguageNotice } from '../shared/language-notice';
import { CardLink, ModelNote } from '../shared/model-note';
import { useModel, useModelSummary } from '../../state/models';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { Progress } from '../../ui/progress';
import { useSentence } from '../../state/sentence';
import { SentenceForm } from '../shared/sentence-form';
import { guessLanguage } from '../../state/sentence-language';
import './attention.css';
import { ContrastView } from './contrast-view';
import { ForcingView } from './forcing-view';
import { GradientView } from './gradient-view';
import { useInspection, useRun, type Run } from './inspection';
import { PairView } from './pair-view';
import { SentencesView } from './sentences-view';
import { StepPanels } from './step-panels';
import { UndoButton } from './undo-button';
import { FORGET_SENTENCE, useWhatIf } from './what-if-link';
import { WhatIfView } from './what-if-view';

const views = {
  whatif: WhatIfView,
  forcing: ForcingView,
  gradient: GradientView,
  pair: PairView,
  sentences: SentencesView,
};
const viewNames = Object.keys(views) as (keyof typeof views)[];

function Inspector({ run, whatIf }: { run: Run; whatIf: WhatIf }): ReactNode {
  const text = messages.attention.views;
  const inspection = useInspection(run, whatIf);
  const [view, setView] = useChoice('view', viewNames);
  const View = views[view];
  return (
    <>
      <LanguageNotice sentence={run.sentence} reader={run.summary} otherLanguage={run.own.otherLanguage} />
      <StepPanels {...inspection} />
      <div className="row">
        <Segmented label={text.label} value={view} options={text.names} onChange={setView} />
      </div>
      <div className="experiment">
        <View {...inspection} />
      </div>
    </>
  );
}

function OneStep(): ReactNode {
  const text = messages.attention;
  const { model } = useModel();
  const { value: summary, error: modelError } = useModelSummary(model);
  const { sentence } = useSentence(summary);
  const whatIf = useWhatIf(model.id);
  const { latest: run, error, pending } = useRun(model, sentence, whatIf);
  const blank = sentence?.trim() === '';
  const problem = modelError ?? error;

  return (
    <>
      <SentenceForm summary={summary} changes={FORGET_SENTENCE}>
        <p className="outcome current" aria-busy={pending}>
          {run && (
            <>
              <span aria-hidden="true">→ </span>
              <bdi className="target" data-translation>
                {run.trace.text || text.whatIf.nothingWritten}
              </bdi>
            </>
          )}
        </p>
        <UndoButton whatIf={whatIf} />
      </SentenceForm>
      <Notice error>{problem}</Notice>
      <Notice>{blank && messages.neural.emptySentence}</Notice>
      {!run && !problem && !blank && (
        <div className="experiment">
          <Progress label={messages.ui.loading} />
        </div>
      )}
      {run && (
        <div className="page" aria-busy={pending} data-inspector>
          <Inspector {...{ run, whatIf }} />
        </div>
      )}
      <p className="note">
        {summary && <ModelNote summary={summary} />} <CardLink />
      </p>
    </>
  );
}

export function AttentionPage(): ReactNode {
  const text = messages.attention;
  const { model } = useModel();
  const sentence = useParameter('sentence') ?? '';
  const contrasts = useParameter('contrast') === '1';
  const choose = (mode: keyof typeof text.contrast.modes): void => {
    if (contrasts === (mode === 'contrast')) return;
    // The contrast opens on its long sentence, unless the user has typed Chinese of their own.
    const keeps = contrasts
      ? mainOf(model.id) === 'zh-en'
      : guessLanguage(sentence) === 'zh-en' && !allExamples.some(({ source }) => source === sentence);
    const kept = (keeps && sentence) || undefined;
    changeLink({ ...FORGET_SENTENCE, contrast: contrasts ? undefined : 1, sentence: kept, word: undefined });
  };
  const { heading, intro, label, modes } = text.contrast;
  return (
    <>
      <PageHeading title={contrasts ? heading : text.title} intro={contrasts ? intro : text.intro}>
        <Segmented label={label} value={contrasts ? 'contrast' : 'step'} options={modes} onChange={choose} />
        <ResetButton />
      </PageHeading>
      {contrasts ? <ContrastView /> : <OneStep />}
    </>
  );
}
