/** Names and notation, which stay as they are in Chinese. Words of one or two letters are notation too. */
const NAMES = new Set(
  `Attention Lab BLEU sacreBLEU chrF AER BPE RNN Transformer GRU LSTM HMM IBM END START PAD NULL Softmax Adam Muon
   Top Grow diag final and floor add exp log count total
   CPU GPU WebGPU WebAssembly SIMD Tatoeba Pharaoh NAACL TMX XLIFF JSON Lines CSV SVG PNG Unicode UTF
   Page Down Shift Ctrl Esc Enter`.split(/\s+/),
);

/** The English words of a text with no Chinese in it. A Chinese sentence may quote what it likes. */
export function untranslatedWords(text: string): string[] {
  if (/\p{sc=Han}/u.test(text)) return [];
  return (text.match(/[A-Za-z]{3,}/g) ?? []).filter((word) => !NAMES.has(word));
}
