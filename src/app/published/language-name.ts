import { currentLanguage } from '../../messages/language';

/** A language as the user's own names it, or its code where the browser knows no name. Marian writes `cmn_Hans`. */
export function languageName(code: string): string {
  if (!/^[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2})?$/.test(code)) return code;
  const names = new Intl.DisplayNames(currentLanguage(), { type: 'language', fallback: 'none' });
  return names.of(code.replaceAll('_', '-')) ?? code;
}
