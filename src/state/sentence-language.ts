/** Which of the shipped languages a typed sentence seems to be in. */
import type { MainName } from '../neural/shipped';
import { dominantScript } from '../text/script';
import { readsFrench, type Reader } from './sentence';

/** Common French words that are rare in English and in the neighbouring languages. */
const FRENCH = new Set(
  `je il elle nous vous ils elles le les une des du au aux est suis sont êtes ai avez avons ont pas ne et ou où qui
   quoi ce cette ces mon mes ton sa ses notre votre dans avec pour sur très bonjour merci oui ça à ma ta tes
   tu moi toi lui tout tous fait faire peux veux quel quelle pourquoi`.split(/\s+/),
);
const ENGLISH = new Set('i you he she we they it the is am are was of to and in this that my not'.split(' '));
const ELISION = /(?<!\p{L})(?:[cdjlmnst]|qu)['’]\p{L}/gu;

export function guessLanguage(sentence: string): MainName | undefined {
  const script = dominantScript(sentence);
  if (script !== 'latin') return script === 'han' ? 'zh-en' : undefined;
  const text = sentence.normalize('NFC').toLowerCase();
  const words = text.match(/\p{L}+/gu) ?? [];
  const french = words.filter((word) => FRENCH.has(word) || /[èêçœîû]/.test(word)).length;
  const english = words.filter((word) => ENGLISH.has(word)).length;
  return french + (text.match(ELISION)?.length ?? 0) > english ? 'fr-en' : undefined;
}

/** The shipped model whose language a reader shares. */
export function languageRead(reader: Reader): MainName | undefined {
  return reader.scripts.source === 'han' ? 'zh-en' : readsFrench(reader) ? 'fr-en' : undefined;
}

/**
 * Undefined if the sentence suits its reader. `otherLanguage` is the verdict of the reader's vocabulary, which alone
 * can tell two languages of one script apart.
 */
export function languageMismatch(
  sentence: string,
  reader: Reader,
  otherLanguage = ![dominantScript(sentence), reader.scripts.source].includes('none') &&
    dominantScript(sentence) !== reader.scripts.source,
): { reads?: MainName; looksLike?: MainName } | undefined {
  if (!otherLanguage) return undefined;
  const [reads, guess] = [languageRead(reader), guessLanguage(sentence)];
  return { reads, looksLike: guess === reads ? undefined : guess };
}
