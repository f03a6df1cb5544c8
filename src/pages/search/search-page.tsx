import { memo, useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import { addFirstAnswers } from '../../state/first-answers';
import { useShowing } from '../../state/heads';
import { useInference, type Inference } from '../../state/inference';
import { firstFailed } from '../../state/job';
import { resetLink, useLinked } from '../../state/link';
import { searchLink } from '../../state/links/search';
import { CardLink, ModelNote } from '../shared/model-note';
import { useModel, useModelSummary } from '../../state/models';
import { Segmented } from '../../ui/fields';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { Progress } from '../../ui/progress';
import { useSentence } from '../../state/sentence';
import { SentenceForm } from '../shared/sentence-form';
import { ReadAsNotice } from '../shared/simplified-notice';
import { LectureNote, LectureSearch } from './lecture-search';
import { ModelSearch, type ModelReport } from './model-search';
import { ModelSampling } from './sampling/model-sampling';
import { ScanPanel } from './scan-panel';
import './search.css';
import { useSettings } from './settings';
import { Toolbar } from './toolbar';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

/** The last result is not drawn again while the next is awaited, which would delay the request. */
const results = { beam: memo(ModelSearch), sampling: memo(ModelSampling) };

export function SearchPage(): ReactNode {
  const text = messages.search;
  const lecture = useLinked(searchLink, 'preset') === 'lecture';
  const linkedView = useLinked(searchLink, 'view');
  // The lecture's table has rows only for what its beam keeps, so a sample would run off it.
  const view = lecture ? 'beam' : linkedView;
  const Result = results[view];
  const { model } = useModel();
  const showing = useShowing(model);
  const opening = useModelSummary(model);
  const summary = opening.value;
  const { sentence } = useSentence(summary);
  const settings = useSettings();
  const blank = sentence?.trim() === '';
  const ask = useCallback(
    async (api: Inference): Promise<ModelReport> => ({
      model,
      summary: summary!,
      report: await api.reportSearch(showing, sentence!, settings),
    }),
    [model, showing, summary, sentence, settings],
  );
  const searching = useInference(summary && !blank && !lecture ? ask : undefined);
  const { latest, pending } = searching;
  const failed = firstFailed(opening, searching);
  const reset = (): void => {
    resetLink();
    searchLink.change({ view }, 'replace');
  };

  return (
    <>
      <PageHeading title={text.title} intro={view === 'beam' ? text.intro : messages.sampling.intro}>
        <Segmented
          label={text.views.label}
          value={view}
          options={text.views.names}
          onChange={(next) => next !== view && searchLink.change({ view: next, preset: undefined })}
        />
        <ResetButton onReset={reset} />
      </PageHeading>
      {lecture ? <LectureNote /> : <SentenceForm summary={summary} />}
      {view === 'beam' && <Toolbar lecture={lecture} usedLimit={latest?.report.settings.stepLimit} />}
      {lecture ? (
        <LectureSearch />
      ) : (
        <>
          <ReadAsNotice {...{ model, sentence }} />
          {failed && <JobStatus job={failed} />}
          <Notice>{blank && messages.neural.emptySentence}</Notice>
          {!latest && !failed && !blank && (
            <div className="search-loading">
              <Progress label={text.loading} />
            </div>
          )}
          {latest && (
            <div className="page" aria-busy={pending} data-sentence={latest.report.sentence}>
              <Result {...latest} />
            </div>
          )}
          {view === 'beam' && <ScanPanel model={model} />}
          <p className="note">
            {summary && <ModelNote summary={summary} />} <CardLink />
          </p>
        </>
      )}
    </>
  );
}
