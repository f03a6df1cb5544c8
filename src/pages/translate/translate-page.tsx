import { useCallback, type ReactNode } from 'react';
import { suggestFocus } from '../../charts/attention-caption';
import { messages } from '../../messages';
import { BackendNote } from '../../ui/backend-note';
import { CheckField } from '../../ui/fields';
import { PageDrop } from '../../ui/files';
import { useFocus } from '../../ui/focus';
import { useGlosses } from '../../ui/glosses';
import { useInference, type Inference } from '../../ui/inference';
import { changeLink, useParameter } from '../../ui/link';
import { ModelNote } from '../../ui/model-note';
import { openModelFile, useModel, useModelSummary } from '../../ui/models';
import { Notice } from '../../ui/notice';
import { ResetButton } from '../../ui/page-heading';
import { Progress } from '../../ui/progress';
import { useSentence } from '../../ui/sentence';
import { SentenceForm } from '../../ui/sentence-form';
import { Figures } from './figures';
import { SentenceHints } from './sentence-hints';
import { SentencePair } from './sentence-pair';
import './translate.css';

const BEAM_WIDTH = 2;

export function TranslatePage(): ReactNode {
  const text = messages.translate;
  const { model } = useModel();
  const { value: summary, error: modelError } = useModelSummary(model);
  const { sentence } = useSentence(summary);
  const blank = sentence?.trim() === '';
  const translate = useCallback(
    (api: Inference) => api.translate(model, sentence!, { width: BEAM_WIDTH }),
    [model, sentence],
  );
  const { latest: translation, error, pending } = useInference(sentence && !blank ? translate : undefined);
  const backend = useInference(useCallback((api) => api.backend(), []));
  const glosses = useGlosses(translation?.source, summary);
  const control = useFocus(translation && suggestFocus(translation));
  const pinyin = useParameter('pinyin') === '1';
  const readsChinese = !summary || summary.scripts.source === 'han';
  const problem = modelError ?? error;

  return (
    <>
      <h1 className="visually-hidden">{text.title}</h1>
      <PageDrop label={text.dropModel} onFiles={([file]) => void openModelFile(file)} />
      <SentenceForm summary={summary} changes={{ 'beam-frame': undefined }}>
        {readsChinese && (
          <CheckField
            label={text.pinyin}
            value={pinyin}
            onChange={(on) => changeLink({ pinyin: on ? 1 : undefined }, 'replace')}
          />
        )}
        <span className="note push">{summary?.record.corpus.generated ? text.generated : text.small}</span>
        <ResetButton />
      </SentenceForm>
      <Notice error>{problem}</Notice>
      <Notice>{blank && messages.neural.emptySentence}</Notice>
      {!(translation && summary) && !problem && !blank && (
        <div className="home-loading">
          <Progress label={text.loading} />
        </div>
      )}
      {translation && summary && (
        <div className="page home" aria-busy={pending}>
          <SentencePair {...{ translation, glosses, control }} pinyin={pinyin && readsChinese} />
          <SentenceHints {...{ translation, summary }} />
          <Figures {...{ model, summary, translation, glosses, control }} />
        </div>
      )}
      <p className="note">
        {summary && <ModelNote summary={summary} />} <BackendNote choice={backend.value} />
      </p>
    </>
  );
}
