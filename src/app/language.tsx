/** The language is the link's `lang`, else the one last chosen here, else the browser's. */
import type { ReactNode } from 'react';
import { create, createStore } from 'zustand';
import { persist } from 'zustand/middleware';
import { messages } from '../messages';
import { currentLanguage, languages, setLanguage, type Language } from '../messages/language';
import { useLanguage } from '../state/language';
import { anyPage, useLink } from '../state/link';
import { Notice } from '../ui/notice';

const languageTags: Record<Language, string> = { en: 'en', zh: 'zh-Hans' };

const choice = createStore<{ language?: Language }>()(
  persist(() => ({}), { name: 'attention-lab.language', version: 1 }),
);

/** Whether the wanted language's catalogue could not be fetched. */
const useLanguageFailed = create(() => false);

function wantedLanguage(): Language {
  const tags = [
    useLink.getState().parameters.get('lang'),
    choice.getState().language,
    ...navigator.languages,
  ];
  const named = tags.map((tag) => languages.find((language) => language === String(tag).split('-')[0]));
  return named.find(Boolean) ?? 'en';
}

async function speakWanted(): Promise<void> {
  try {
    await setLanguage(wantedLanguage());
    useLanguageFailed.setState(false);
  } catch {
    useLanguageFailed.setState(true);
  }
  document.documentElement.lang = languageTags[currentLanguage()];
  document.querySelector('meta[name=description]')!.setAttribute('content', messages.ui.description);
}

const FIRST_LANGUAGE_PATIENCE_MS = 5000;

/** Settles once the first language is ready. If that is slow to come, the page opens in English meanwhile. */
export function followLanguage(): Promise<void> {
  useLink.subscribe((link, earlier) => {
    if (link.parameters.get('lang') !== earlier.parameters.get('lang')) void speakWanted();
  });
  return Promise.race([
    speakWanted(),
    new Promise<void>((goOn) => setTimeout(goOn, FIRST_LANGUAGE_PATIENCE_MS)),
  ]);
}

function chooseLanguage(language: Language): void {
  anyPage.change({ lang: language }, 'replace');
  choice.setState({ language });
}

/** Names the other language in that language, for a reader who cannot read this one. */
export function LanguageButton(): ReactNode {
  const other = useLanguage() === 'en' ? 'zh' : 'en';
  const { short, switchTo } = messages.ui.otherLanguage;
  return (
    <button
      className="quiet"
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
