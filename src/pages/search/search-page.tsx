import { memo, useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import { useInference, type Inference } from '../../state/inference';
import { useParameter } from '../../state/link';
import { CardLink, ModelNote } from '../shared/model-note';
import { useModel, useModelSummary } from '../../state/models';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { Progress } from '../../ui/progress';
import { useSentence } from '../../state/sentence';
import { SentenceForm } from '../shared/sentence-form';
import { LectureNote, LectureSearch } from './lecture-search';
import { ModelSearch, type ModelReport } from './model-search';
import { ScanPanel } from './scan-panel';
import './search.css';
import { NEW_SENTENCE, useSettings } from './settings';
import { Toolbar } from './toolbar';

/** The last result is not drawn again while the next is awaited, which would delay the request. */
const Result = memo(ModelSearch);

export function SearchPage(): ReactNode {
  const text = messages.search;
  const lecture = useParameter('preset') === 'lecture';
  const { model } = useModel();
  const { value: summary, error: modelError } = useModelSummary(model);
  const { sentence } = useSentence(summary);
  const settings = useSettings();
  const blank = sentence?.trim() === '';
  const ask = useCallback(
    async (api: Inference): Promise<ModelReport> => ({
      model,
      summary: summary!,
      report: await api.reportSearch(model, sentence!, settings),
    }),
    [model, summary, sentence, settings],
  );
  const { latest, error, pending } = useInference(summary && !blank && !lecture ? ask : undefined);
  const problem = modelError ?? error;

  return (
    <>
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton />
      </PageHeading>
      {lecture ? <LectureNote /> : <SentenceForm summary={summary} changes={NEW_SENTENCE} />}
      <Toolbar lecture={lecture} usedLimit={latest?.report.settings.stepLimit} />
      {lecture ? (
        <LectureSearch />
      ) : (
        <>
          <Notice error>{problem}</Notice>
          <Notice>{blank && messages.neural.emptySentence}</Notice>
          {!latest && !problem && !blank && (
            <div className="search-loading">
              <Progress label={text.loading} />
            </div>
          )}
          {latest && (
            <div className="page" aria-busy={pending} data-sentence={latest.report.sentence}>
              <Result {...latest} />
            </div>
          )}
          <ScanPanel model={model} />
          <p className="note">
            {summary && <ModelNote summary={summary} />} <CardLink />
          </p>
        </>
      )}
    </>
  );
}
