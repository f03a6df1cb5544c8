import type { ReactNode } from 'react';
import { messages } from '../messages';
import { useLanguage } from '../state/language';
import { Notice } from '../ui/notice';
import { chooseLanguage, languageTags, useLanguageFailed } from './language-choice';

/** Names the other language in that language, for a reader who cannot read this one. */
export function LanguageButton(): ReactNode {
  const other = useLanguage() === 'en' ? 'zh' : 'en';
  const { short, switchTo } = messages.ui.otherLanguage;
  return (
    <button
      className="quiet language-button"
      data-testid="language"
      lang={languageTags[other]}
      title={switchTo}
      onClick={() => chooseLanguage(other)}
    >
      {short}
    </button>
  );
}

export function LanguageNotice(): ReactNode {
  return <Notice error>{useLanguageFailed() && messages.ui.otherLanguage.failed}</Notice>;
}
