import { lazy, Suspense, type ReactNode } from 'react';
import { messages } from '../../messages';
import { mainOf } from '../../neural/shipped';
import type { ModelSummary } from '../../neural/summary';
import { useModel } from '../../state/models';
import { END } from '../../text/special-tokens';
import { wordsOf } from '../../text/word-spans';
import { Notice } from '../../ui/notice';
import { Boundary } from '../../ui/panel';
import { LanguageNotice } from '../shared/language-notice';
import type { TypedTranslation } from '../../services/inference/translate';

const PublishedOffer = lazy(async () => ({ default: (await import('./published-offer')).PublishedOffer }));

const LISTED_UNKNOWNS = 8;
/** Two pieces are often a stem and its ending. A word in more was seldom seen in training. */
const MANY_PIECES = 3;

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
  if (otherLanguage) return <LanguageNotice {...{ sentence, otherLanguage }} reader={summary} />;

  const unknown = [
    ...new Set(translation.source.filter((token) => token.unknown).map((token) => token.text)),
  ];
  const hints = [
    unknown.length > 0 && text.unknownWords(unknown.slice(0, LISTED_UNKNOWNS), unknown.length),
    translation.target.at(-1)!.id !== END && text.unfinished,
  ];
  const rare = wordsOf(translation.source)
    .filter((word) => (word.unknown || word.pieces >= MANY_PIECES) && /\p{L}/u.test(word.text))
    .map((word) => word.text);
  return (
    <>
      <Notice>{hints.filter(Boolean).join(' ')}</Notice>
      {main && rare.length > 0 && (
        <Boundary>
          <Suspense>
            <PublishedOffer main={main} words={[...new Set(rare)].slice(0, LISTED_UNKNOWNS)} />
          </Suspense>
        </Boundary>
      )}
    </>
  );
}
