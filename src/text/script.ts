/** `unspaced` is any script but Chinese that leaves no space between words, such as Japanese or Thai. */
export const scripts = ['han', 'latin', 'unspaced', 'other', 'none'] as const;
export type Script = (typeof scripts)[number];

/** The letters of those scripts, for use inside a pattern's brackets. */
export const UNSPACED_LETTERS = String.raw`\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}`;
const UNSPACED = new RegExp(`[${UNSPACED_LETTERS}]`, 'u');
/** A character of an unspaced script says about as much as this many letters. */
const LETTERS_PER_CHARACTER = 3;
const SAMPLE_SIZE = 20_000;

function scriptOfLetter(letter: string): Script {
  if (/\p{sc=Latin}/u.test(letter)) return 'latin';
  if (/\p{sc=Han}/u.test(letter)) return 'han';
  return UNSPACED.test(letter) ? 'unspaced' : 'other';
}

/** The script of most of a text, or `none` if it has no letters. A long text is sampled evenly. */
export function dominantScript(text: string): Script {
  const counts = { none: 0, han: 0, unspaced: 0, latin: 0, other: 0 };
  const stride = Math.ceil(text.length / SAMPLE_SIZE);
  for (let index = 0; index < text.length; index += stride) {
    const character = String.fromCodePoint(text.codePointAt(index)!);
    if (/\p{L}/u.test(character)) counts[scriptOfLetter(character)]++;
  }
  const dense = (counts.han + counts.unspaced) * LETTERS_PER_CHARACTER;
  const spaced = counts.latin + counts.other;
  if (dense + spaced === 0) return 'none';
  if (spaced > dense) return counts.latin >= counts.other ? 'latin' : 'other';
  // Japanese may have more Han characters than kana.
  return counts.unspaced * 4 > counts.han ? 'unspaced' : 'han';
}

export function isHan(text: string): boolean {
  return /^\p{sc=Han}/u.test(text);
}
