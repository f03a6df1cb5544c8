import type { ReactNode } from 'react';
import { suggestFocus } from '../../charts/attention-caption';
import { messages } from '../../messages';
import { mainOf } from '../../neural/shipped';
import type { ModelSummary } from '../../neural/summary';
import { BackendNote } from '../shared/backend-note';
import { CheckField } from '../../ui/fields';
import { PageDrop } from '../../ui/files';
import { useFocus, type WordFocus } from '../../state/focus';
import { useGlosses } from '../../state/glosses';
import { useLinked, useSetting } from '../../state/link';
import { storyLink } from '../../state/links/story';
import { translateLink } from '../../state/links/translate';
import { CardLink, ModelNote } from '../shared/model-note';
import { openModelFile, useModel } from '../../state/models';
import { useSentence } from '../../state/sentence';
import { JobStatus } from '../../ui/job-status';
import { Notice } from '../../ui/notice';
import { ResetButton } from '../../ui/page-heading';
import { PageLink } from '../../ui/page-link';
import { Progress } from '../../ui/progress';
import { TermsButton } from '../../ui/terms-button';
import { SentenceForm } from '../shared/sentence-form';
import { ReadAsNotice } from '../shared/simplified-notice';
import { Figures } from './figures';
import { LanguageSwitch } from './language-switch';
import { SentenceHints } from './sentence-hints';
import { SentencePair } from './sentence-pair';
import './translate.css';
import { useTranslation } from './use-translation';

/** A shipped model's name tells, before its summary arrives. */
function chineseSide(modelId: string, summary?: ModelSummary): WordFocus['side'] | undefined {
  if (summary) return (['source', 'target'] as const).find((side) => summary.scripts[side] === 'han');
  const main = mainOf(modelId);
  return main === 'zh-en' ? 'source' : main === 'en-zh' ? 'target' : undefined;
}

/** The way into the first lesson, for whoever is not in a lesson already. */
function StartLink(): ReactNode {
  if (useLinked(translateLink, 'lesson') !== undefined) return null;
  return (
    <PageLink
      className="button start-link"
      to={translateLink}
      changes={{ lesson: 'tour', lessonStep: undefined }}
      data-testid="start-tour"
    >
      {messages.translate.startHere}
    </PageLink>
  );
}

export function TranslatePage(): ReactNode {
  const text = messages.translate;
  const { model } = useModel();
  const { summary, translation, pending, blank, failed, backend, warmUp } = useTranslation(model);
  const { sentence } = useSentence(summary);
  const glosses = useGlosses(translation?.source, summary);
  const control = useFocus(translation && suggestFocus(translation));
  const [pinyin, setPinyin] = useSetting(translateLink, 'pinyin', 'replace');
  const chinese = chineseSide(model.id, summary);

  return (
    <>
      <h1 className="visually-hidden">{text.title}</h1>
      <PageDrop label={text.dropModel} onFiles={([file]) => void openModelFile(file)} />
      <SentenceForm
        summary={summary}
        onType={warmUp}
        lead={(shown) => (
          <LanguageSwitch
            current={mainOf(model.id)}
            sentence={shown}
            example={summary?.record?.example?.source}
          />
        )}
      >
        {chinese && <CheckField label={text.pinyin} value={pinyin} onChange={setPinyin} />}
        <span className="note push">
          {summary?.published
            ? text.published
            : summary?.record?.corpus.generated
              ? text.generated
              : text.small}
        </span>
        <StartLink />
        <ResetButton />
      </SentenceForm>
      <ReadAsNotice model={model} sentence={sentence} />
      {failed && <JobStatus job={failed} />}
      <Notice>{blank && messages.neural.emptySentence}</Notice>
      {!(translation && summary) && !failed && !blank && (
        <div className="home-loading">
          <Progress label={text.loading} />
        </div>
      )}
      {translation && pending && !backend && <Progress label={text.loading} />}
      {translation && summary && (
        <div className="page home" aria-busy={pending}>
          <div className="home-lead">
            <SentencePair {...{ translation, glosses, control, chinese, pinyin }} />
            <PageLink to={storyLink}>{text.story}</PageLink>
          </div>
          <SentenceHints {...{ translation, summary }} />
          <Figures {...{ model, summary, translation, glosses, control }} />
        </div>
      )}
      <p className="note">
        {summary && <ModelNote summary={summary} />} <BackendNote choice={backend} /> <CardLink />{' '}
        <TermsButton />
      </p>
    </>
  );
}
