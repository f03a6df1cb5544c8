import { useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import { isHeadTrace } from '../../neural/inspect/decoder-trace';
import { changesAnything, type WhatIf } from '../../neural/inspect/what-if';
import { mainOf } from '../../neural/shipped';
import type { ModelSummary } from '../../neural/summary';
import { addFirstAnswers } from '../../state/first-answers';
import { examplesOf, longExample } from '../../state/examples';
import { useInference, type Inference } from '../../state/inference';
import { firstFailed, type JobView } from '../../state/job';
import { Segmented } from '../../ui/fields';
import { useLinked, useSetting } from '../../state/link';
import { attentionLink } from '../../state/links/attention';
import { LanguageNotice } from '../shared/language-notice';
import { CardLink, ModelNote } from '../shared/model-note';
import { useModel } from '../../state/models';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { Progress } from '../../ui/progress';
import { useSentence } from '../../state/sentence';
import { SentenceForm } from '../shared/sentence-form';
import { ReadAsNotice } from '../shared/simplified-notice';
import { useMore } from '../shared/use-more';
import './attention.css';
import { ContrastView } from './contrast-view';
import { ForcingView } from './forcing-view';
import { GradientView } from './gradient-view';
import { useInspection, useRun, type Run } from './inspection';
import { OrderView } from './order-view';
import { PaddingView } from './padding-view';
import { PairView } from './pair-view';
import { SentencesView } from './sentences-view';
import { StepPanels } from './step-panels';
import { useWhatIf } from './what-if-link';
import { UndoButton, WhatIfView } from './what-if-view';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

const TABS_IN_VIEW = 3;

const views = {
  whatif: WhatIfView,
  forcing: ForcingView,
  gradient: GradientView,
  pair: PairView,
  sentences: SentencesView,
  order: OrderView,
};

function Inspector({ run, whatIf }: { run: Run; whatIf: WhatIf }): ReactNode {
  const text = messages.attention.views;
  const inspection = useInspection(run, whatIf);
  const [linked, setView] = useSetting(attentionLink, 'view');
  const more = useMore(attentionLink);
  const { whatif, forcing, pair, order, gradient, sentences } = text.names;
  const all = { whatif, forcing, ...(isHeadTrace(run.trace) && { order }), pair, gradient, sentences };
  const view = linked in all ? linked : 'whatif';
  const options = Object.fromEntries(
    Object.entries(all).filter(([name], place) => place < TABS_IN_VIEW || name === view || more.isOpen),
  );
  const View = views[view];
  return (
    <>
      <LanguageNotice sentence={run.sentence} reader={run.summary} otherLanguage={run.own.otherLanguage} />
      <StepPanels {...inspection} />
      <div className="row">
        <Segmented label={text.label} value={view} options={options} onChange={setView} />
        {more.button}
      </div>
      <div className="experiment">
        <View {...inspection} />
      </div>
    </>
  );
}

function OneStep({ opening }: { opening: JobView<ModelSummary> }): ReactNode {
  const text = messages.attention;
  const { model } = useModel();
  const summary = opening.value;
  const { sentence } = useSentence(summary);
  const whatIf = useWhatIf(model.id);
  const running = useRun(model, summary, sentence, whatIf);
  const { latest: run, pending } = running;
  const blank = sentence?.trim() === '';
  const failed = firstFailed(opening, running);

  return (
    <>
      <SentenceForm summary={summary}>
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
        {changesAnything(whatIf) && <UndoButton whatIf={whatIf} />}
      </SentenceForm>
      <ReadAsNotice {...{ model, sentence }} />
      {failed && <JobStatus job={failed} />}
      <Notice>{blank && messages.neural.emptySentence}</Notice>
      {!run && !failed && !blank && (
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
  const contrasts = useLinked(attentionLink, 'contrast');
  const pads = useLinked(attentionLink, 'padding');
  const shownMode = contrasts ? 'contrast' : pads ? 'padding' : 'step';
  // The contrast has models of its own, so the current one is not fetched for it.
  const summarize = useCallback((api: Inference) => api.summarize(model), [model]);
  const opening = useInference(contrasts ? undefined : summarize);
  const { sentence } = useSentence(opening.value);
  // The modes open on different examples, so the sentence in view is written down. Naming all else keeps it.
  const choose = (mode: keyof typeof text.contrast.modes): void => {
    const main = mainOf(model.id);
    const example = contrasts ? main === 'zh-en' && longExample : main && examplesOf[main][0];
    const shown = sentence ?? (example || undefined)?.source;
    attentionLink.change({
      ...attentionLink.read(),
      sentence: shown,
      contrast: mode === 'contrast',
      padding: mode === 'padding',
      long: false,
    });
  };
  const { label, modes } = text.contrast;
  const { heading, intro } = shownMode === 'step' ? { ...text, heading: text.title } : text[shownMode];
  const Current = pads ? PaddingView : OneStep;
  return (
    <>
      <PageHeading title={heading} intro={intro}>
        <div className="attention-modes">
          <Segmented label={label} value={shownMode} options={modes} onChange={choose} />
        </div>
        <ResetButton />
      </PageHeading>
      {contrasts ? <ContrastView /> : <Current opening={opening} />}
    </>
  );
}
