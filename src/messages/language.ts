/** Which language `messages` speaks. The page and each worker have their own. */
import { english, messages, type Catalogue } from '.';

export const languages = ['en', 'zh'] as const;
export type Language = (typeof languages)[number];

const loaders: Record<Language, () => Promise<Partial<Catalogue>>> = {
  en: async () => english,
  zh: async () => (await import('./zh')).chinese,
};

let current: Language = 'en';
let wanted: Language = current;
const listeners = new Set<() => void>();

export const currentLanguage = (): Language => current;

/** Returns the way to stop listening. */
export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Of calls that overlap, the last wins. If the catalogue cannot be fetched, this rejects and nothing changes. */
export async function setLanguage(language: Language): Promise<void> {
  wanted = language;
  const catalogue = await loaders[language]();
  if (language !== wanted || language === current) return;
  Object.assign(messages, catalogue);
  current = language;
  listeners.forEach((listener) => listener());
}
