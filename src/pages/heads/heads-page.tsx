import { useCallback, type ReactNode } from 'react';
import { messages } from '../../messages';
import { isShipped, TRANSFORMER } from '../../neural/shipped';
import type { ModelSummary } from '../../neural/summary';
import type { ModelHandle } from '../../services/inference/models';
import { addFirstAnswers } from '../../state/first-answers';
import { useInference, type Inference } from '../../state/inference';
import { firstFailed, useJob, type JobView } from '../../state/job';
import { useLinked, useSetting } from '../../state/link';
import { headsLink } from '../../state/links/heads';
import { outsideLink } from '../../state/links/outside';
import { shippedModel, useModel, linkChangesFor } from '../../state/models';
import { openingFiles } from '../../state/outside';
import { useSentence } from '../../state/sentence';
import { Segmented } from '../../ui/fields';
import { PageDrop } from '../../ui/files';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { PageHeading, ResetButton } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import { Progress } from '../../ui/progress';
import { LanguageNotice, translateAtHome } from '../shared/language-notice';
import { CardLink, ModelNote } from '../shared/model-note';
import { SentenceForm } from '../shared/sentence-form';
import { ReadAsNotice } from '../shared/simplified-notice';
import { HeadPanels } from './head-panels';
import './heads-page.css';
import firstAnswers from './first-answers.json?raw';

addFirstAnswers(firstAnswers);

/** The current model if it is a Transformer, and otherwise the shipped one. No shipped RNN is fetched to find out. */
function useTransformer(current: ModelHandle): JobView<{ model: ModelHandle; summary: ModelSummary }> {
  return useInference(
    useCallback(
      async (api: Inference) => {
        const fits = !isShipped(current.id) && (await api.summarize(current)).shape.family === 'transformer';
        const model = fits ? current : shippedModel(TRANSFORMER);
        return { model, summary: await api.summarize(model) };
      },
      [current],
    ),
  );
}

export function HeadsPage(): ReactNode {
  const text = messages.heads;
  const { model: current } = useModel();
  const opening = useTransformer(current);
  const { model, summary } = opening.value ?? {};
  const { sentence } = useSentence(summary);
  const [kind, setKind] = useSetting(headsLink, 'kind', 'replace');
  const off = useLinked(headsLink, 'off');
  const blank = sentence?.trim() === '';
  const ask = useCallback(
    async (api: Inference) => {
      const [trace, otherLanguage] = await Promise.all([
        api.traceHeads(model!, sentence!, off),
        api.isOtherLanguage(model!, sentence!),
      ]);
      return { trace, otherLanguage, summary: summary!, sentence: sentence! };
    },
    [model, summary, sentence, off],
  );
  const tracing = useInference(model && !blank ? ask : undefined);
  const failed = firstFailed(opening, tracing);
  const shown = blank ? undefined : tracing.latest;
  const standsIn = model && model.id !== current.id;

  return (
    <>
      <PageDrop label={messages.outside.drop} onFiles={(files) => void openingFiles.start(files)} />
      <PageHeading title={text.title} intro={text.intro}>
        <ResetButton />
      </PageHeading>
      <SentenceForm summary={summary}>
        <Segmented label={text.kind} value={kind} options={text.kinds} onChange={setKind} />
      </SentenceForm>
      {standsIn && (
        <p className="note row stand-in" data-stand-in>
          {text.standsIn}
          <button onClick={() => headsLink.change({ ...headsLink.read(), model: model.id, sentence })}>
            {text.useEverywhere}
          </button>
        </p>
      )}
      <ReadAsNotice {...{ model, sentence }} />
      <JobStatus job={useJob(openingFiles)} label={messages.outside.reading} canRetry={false} />
      {failed && <JobStatus job={failed} />}
      <Notice>{blank && messages.neural.emptySentence}</Notice>
      {!shown && !failed && !blank && (
        <div className="heads-loading">
          <Progress label={messages.ui.loading} />
        </div>
      )}
      {shown && (
        <div className="page" aria-busy={tracing.pending}>
          <LanguageNotice
            sentence={shown.sentence}
            reader={shown.summary}
            otherLanguage={shown.otherLanguage}
            readerNote={standsIn ? text.readsChinese : undefined}
            onUse={(id) =>
              id === 'zh-en'
                ? headsLink.change({ ...linkChangesFor({ id }), sentence })
                : translateAtHome(id, shown.sentence)
            }
          />
          <HeadPanels trace={shown.trace} summary={shown.summary} {...{ kind, off }} modelId={model?.id} />
        </div>
      )}
      <p className="note">
        {summary && <ModelNote summary={summary} />} {!standsIn && <CardLink />}{' '}
        <PageLink to={outsideLink.path}>{text.outside}</PageLink>
      </p>
    </>
  );
}
