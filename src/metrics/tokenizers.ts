/** The tokenisers that make BLEU scores comparable. Each splits text exactly where sacreBLEU's does. */

export const tokenizerNames = ['13a', 'zh', 'char', 'none'] as const;
export type TokenizerName = (typeof tokenizerNames)[number];

export interface Tokenization {
  tokenizer: TokenizerName;
  lowercase: boolean;
}

// White space as Python has it: unlike JavaScript's \s, with U+001C–U+001F and U+0085, and without U+FEFF.
const spaces = String.raw`\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000`;
const space = new RegExp(`[${spaces}]`);
const word = new RegExp(`[^${spaces}]+`, 'g');
const character = new RegExp(`[^${spaces}]`, 'gu');

/** ASCII punctuation, less the apostrophe, hyphen, comma and full stop. */
const symbol = /[!"#$%&()*+/:;<=>?@[\\\]^_`{|}~]/g;

// The first range is there because sacreBLEU writes the ideographs beyond U+FFFF with four-digit escapes.
// So “, … and € stand alone, while 𠀀𠀁 stays whole. Published scores depend on it.
const chineseCharacter =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/g;

function trimStart(text: string): string {
  let start = 0;
  while (space.test(text.charAt(start))) start++;
  return text.slice(start);
}

function trimEnd(text: string): string {
  let end = text.length;
  while (space.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function splitWords(text: string): string[] {
  return text.match(word) ?? [];
}

/** 3.5, 1,000 and well-known stay whole; the hyphen of 1-2 does not. The order of the passes matters. */
function splitPunctuation(text: string): string[] {
  return splitWords(
    text
      .replace(symbol, ' $& ')
      .replace(/(\D)([.,])/g, '$1 $2 ')
      .replace(/([.,])(\D)/g, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}

/** NIST's evaluation files were SGML, so 13a undoes their markup and their hyphens at line ends. */
function undoMarkup(text: string): string {
  return text
    .replaceAll('<skipped>', '')
    .replaceAll('-\n', '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
}

const tokenizers: Record<TokenizerName, (text: string) => string[]> = {
  '13a': (text) => splitPunctuation(` ${undoMarkup(text)} `),
  zh: (text) => splitPunctuation(trimStart(text).replace(chineseCharacter, ' $& ')),
  char: (text) => text.match(character) ?? [],
  none: splitWords,
};

/** No token is empty or holds white space, so tokens joined by a space name an n-gram uniquely. */
export function tokenize(text: string, { tokenizer, lowercase }: Tokenization): string[] {
  return tokenizers[tokenizer](trimEnd(lowercase ? text.toLowerCase() : text));
}
