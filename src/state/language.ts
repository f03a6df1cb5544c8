import { useSyncExternalStore } from 'react';
import { currentLanguage, onLanguageChange, type Language } from '../messages/language';

/** Every component is drawn again when the language changes. Only `memo` and `useMemo` over text need this. */
export function useLanguage(): Language {
  return useSyncExternalStore(onLanguageChange, currentLanguage, currentLanguage);
}
