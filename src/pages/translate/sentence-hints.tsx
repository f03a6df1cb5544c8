import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { ModelSummary } from '../../neural/summary';
import { END } from '../../text/special-tokens';
import { Notice } from '../../ui/notice';
import { LanguageNotice } from '../shared/language-notice';
import type { TypedTranslation } from '../../services/inference/translate';

const LISTED_UNKNOWNS = 8;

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
  if (otherLanguage) return <LanguageNotice {...{ sentence, otherLanguage }} reader={summary} />;

  const unknown = [
    ...new Set(translation.source.filter((token) => token.unknown).map((token) => token.text)),
  ];
  const hints = [
    unknown.length > 0 && text.unknownWords(unknown.slice(0, LISTED_UNKNOWNS), unknown.length),
    translation.target.at(-1)!.id !== END && text.unfinished,
  ];
  return <Notice>{hints.filter(Boolean).join(' ')}</Notice>;
}
