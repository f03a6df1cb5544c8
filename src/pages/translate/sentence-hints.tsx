import { lazy, Suspense, type ReactNode } from 'react';
import { messages } from '../../messages';
import { mainOf } from '../../neural/shipped';
import type { ModelSummary } from '../../neural/summary';
import { useModel } from '../../state/models';
import { languageMismatch } from '../../state/sentence-language';
import { END } from '../../text/special-tokens';
import { Notice } from '../../ui/notice';
import { Boundary } from '../../ui/panel';
import { LanguageNotice } from '../shared/language-notice';
import type { TypedTranslation } from '../../services/inference/translate';
import { wordHints } from './word-hints';

const PublishedOffer = lazy(async () => ({ default: (await import('./published-offer')).PublishedOffer }));

/** Why this output may be poor, where the sentence itself shows it. */
export function SentenceHints({
  translation,
  summary,
}: {
  translation: TypedTranslation;
  summary: ModelSummary;
}): ReactNode {
  const text = messages.translate;
  const { sentence, otherLanguage } = translation;
  const main = mainOf(useModel().model.id);
  if (languageMismatch(sentence, summary, otherLanguage))
    return <LanguageNotice {...{ sentence, otherLanguage }} reader={summary} />;

  const { sentences, hard } = wordHints(translation.source, summary);
  const hints = [...sentences, ...(translation.target.at(-1)!.id === END ? [] : [text.unfinished])].join(' ');
  const notice = <Notice>{hints}</Notice>;
  if (!main || hard.length === 0) return notice;
  return (
    <Boundary>
      <Suspense fallback={notice}>
        <PublishedOffer {...{ main, hints }} guessed={summary.countsWords ? undefined : hard} />
      </Suspense>
    </Boundary>
  );
}
