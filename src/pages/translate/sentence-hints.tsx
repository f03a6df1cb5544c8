import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { ModelSummary } from '../../neural/summary';
import { END } from '../../text/special-tokens';
import { Notice } from '../../ui/notice';
import { readsFrench } from '../../state/sentence';
import { guessLanguage } from '../../state/sentence-language';
import type { TypedTranslation } from '../../services/inference/translate';
import { chooseLanguage } from './language-switch';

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
  const readsChinese = summary.scripts.source === 'han';
  const own = readsChinese ? 'zh-en' : readsFrench(summary) && 'fr-en';
  const language = guessLanguage(translation.sentence);
  if (translation.otherLanguage && own && language && language !== own)
    return (
      <Notice>
        {text.languages.looksLike[language]}{' '}
        <button onClick={() => chooseLanguage(language, translation.sentence)}>
          {text.languages.use[language]}
        </button>
      </Notice>
    );
  if (translation.otherLanguage)
    return <Notice>{readsChinese ? text.notChinese : text.otherLanguage(summary.record.corpus.name)}</Notice>;

  const unknown = [
    ...new Set(translation.source.filter((token) => token.unknown).map((token) => token.text)),
  ];
  const hints = [
    unknown.length > 0 && text.unknownWords(unknown.slice(0, LISTED_UNKNOWNS), unknown.length),
    translation.target.at(-1)!.id !== END && text.unfinished,
  ];
  return <Notice>{hints.filter(Boolean).join(' ')}</Notice>;
}
