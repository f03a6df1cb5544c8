/** Fractions, indices, ordinals and signs such as ™, whose plain forms say something else: 10² is not 102. */
const MEANINGFUL = /(?![\p{Radical}\uFE10-\uFE6F\uFF00-\uFFEF])[\p{No}\p{Nl}\p{So}\p{Sm}\p{Lm}ªº]/u;
/** Every character that has a compatibility form, among others. */
const MAY_FOLD = /(?![A-Z])\p{Changes_When_NFKC_Casefolded}/gu;
const ZERO_WIDTH_SPACE = '\u200B';

function foldExcept(text: string, kept: string): string {
  const keeps = (character: string): boolean =>
    MEANINGFUL.test(character) || kept.includes(character.toLowerCase());
  return text
    .replace(MAY_FOLD, (character) => (keeps(character) ? character : character.normalize('NFKC')))
    .normalize('NFC');
}

/**
 * As `normalize`, for a tokeniser of version 2: it leaves alone what has a meaning of its own, and the lower-cased
 * characters in `kept`. Version 1 has no `kept`, and leaves nothing.
 */
export function normalizeKeeping(text: string, kept: string | undefined): string {
  // Most sentences in Latin letters have nothing to change, and looking is far quicker than replacing.
  if (!/[^ -~À-ÿŒœ]|^ | $| {2}/.test(text)) return text;
  const visible = text
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, (unseen) =>
      kept?.includes(unseen) ? unseen : '',
    )
    .replace(/[‘’ʼ´]/g, "'");
  return (kept === undefined ? visible.normalize('NFKC') : foldExcept(visible, kept))
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑]/g, '-')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/**
 * One spelling for text that reads the same: `？` and `?`, `’` and `'`, composed and decomposed `é`, any run of
 * spaces. Case is kept. Joiners (U+200C, U+200D) stay, since Persian and Indic spelling needs them.
 */
export function normalize(text: string): string {
  return normalizeKeeping(text, undefined);
}

/** The characters of a text that would be lost in normalising it, such as `ำ`, `ﬁ` and `ㅋ`, lower-cased. */
export function variantsIn(text: string, isUnspaced: boolean): string[] {
  const variants = [...new Set(text.match(MAY_FOLD))].filter(
    (character) => character.normalize('NFKC') !== character.normalize('NFC') && !MEANINGFUL.test(character),
  );
  // Khmer and Burmese part their words with it. Elsewhere it is litter.
  if (isUnspaced && text.includes(ZERO_WIDTH_SPACE)) variants.push(ZERO_WIDTH_SPACE);
  return [...new Set(variants.map((character) => character.toLowerCase()))].sort();
}
