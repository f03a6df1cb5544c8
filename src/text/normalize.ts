/**
 * One spelling for text that reads the same: `？` and `?`, `’` and `'`, composed and decomposed `é`, any run of
 * spaces. Case is kept. Joiners (U+200C, U+200D) stay, since Persian and Indic spelling needs them.
 */
export function normalize(text: string): string {
  // Most sentences in Latin letters have nothing to change, and looking is far quicker than replacing.
  if (!/[^ -~À-ÿŒœ]|^ | $| {2}/.test(text)) return text;
  return text
    .replace(/[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, '')
    .replace(/[‘’ʼ´]/g, "'")
    .normalize('NFKC')
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑]/g, '-')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}
