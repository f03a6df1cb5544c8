/** Which of the shipped languages a typed sentence seems to be in. */
import type { MainName } from '../neural/shipped';
import { dominantScript } from '../text/script';
import { readsEnglish, readsFrench, type Reader } from './sentence';

/** Common French words that are rare in English and in the neighbouring languages. */
const FRENCH = new Set(
  `je il elle nous vous ils elles le les une des du au aux est suis sont êtes ai avez avons ont pas ne et ou où qui
   quoi ce cette ces mon mes ton sa ses notre votre dans avec pour sur très bonjour merci oui ça à ma ta tes
   tu moi toi lui tout tous fait faire peux veux quel quelle pourquoi`.split(/\s+/),
);
const ENGLISH = new Set(
  `i you he she we they it the is am are was were of to and in this that my not your his her our their him them us
   be been have has had do does did don didn doesn isn can will would should what where when who why how which with
   for from at by about there here these those some very all please hello hi thanks thank yes good morning night
   today tomorrow yesterday like love want need go let`.split(/\s+/),
);
/** German, Spanish, Italian and Dutch share some short words with English, and are told from it by these. */
const NEIGHBOURS = new Set(
  `ich er sie wir ihr der das den dem ein eine einen ist sind und nicht mit zu um auf für von habe hast mein meine
   el los las una es está estoy yo que por para con del muy io sono che non di ik het een niet`.split(/\s+/),
);
const ELISION = /(?<!\p{L})(?:[cdjlmnst]|qu)['’]\p{L}/gu;

export function guessLanguage(sentence: string): MainName | undefined {
  const script = dominantScript(sentence);
  if (script !== 'latin') return script === 'han' ? 'zh-en' : undefined;
  const text = sentence.normalize('NFC').toLowerCase();
  const words = text.match(/\p{L}+/gu) ?? [];
  const french = words.filter((word) => FRENCH.has(word) || /[èêçœîû]/.test(word)).length;
  const english = words.filter((word) => ENGLISH.has(word)).length;
  if (french + (text.match(ELISION)?.length ?? 0) > english) return 'fr-en';
  const others = words.filter((word) => NEIGHBOURS.has(word) || /[äöüßñ]/.test(word)).length;
  return english > Math.max(french, others) ? 'en-zh' : undefined;
}

/** The shipped model whose language a reader shares. */
export function languageRead(reader: Reader): MainName | undefined {
  if (reader.scripts.source === 'han') return 'zh-en';
  return readsFrench(reader) ? 'fr-en' : readsEnglish(reader) ? 'en-zh' : undefined;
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
  const [reads, guess] = [languageRead(reader), guessLanguage(sentence)];
  // That verdict compares the reader's two sides, and French fits Chinese no better than it fits English.
  const isFrenchForEnglish = reads === 'en-zh' && guess === 'fr-en';
  if (!otherLanguage && !isFrenchForEnglish) return undefined;
  return { reads, looksLike: guess === reads ? undefined : guess };
}
