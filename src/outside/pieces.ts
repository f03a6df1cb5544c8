/** Other people's tokens as ours: without their subword markers, and joined into words. */
import { END, SPECIAL_LABELS, START } from '../text/special-tokens';
import type { Token } from '../text/tokenizer-data';

const WORD_ID = SPECIAL_LABELS.length;
const STARTS = /^(<s>|<(sos|bos|start)>|\[(cls|sos|bos|start)\]|<\|(begin_of_text|startoftext)\|>)$/i;
const ENDS = /^(<\/s>|<(eos|end)>|\[(sep|eos|end)\]|<\|(endoftext|end_of_text|im_end|eot_id)\|>)$/i;
/** Padding, T5's sentinels, the turns of a chat, and the language tags of Marian, M2M, mBART and NLLB. */
const OTHER_MARKS =
  /^(<(pad|PAD|blank|extra_id_\d+)>|\[PAD\]|<\|\w+\|>|>>\w+<<|__\w+__|[a-z]{2}_[A-Z]{2}|[a-z]{3}_[A-Z][a-z]{3})$/;
/** These stand for a word, and carry no marker. */
const STAND_INS = /^(<(unk|mask)>|\[(unk|mask)\])$/i;

export const isEnd = (token: string): boolean => ENDS.test(token);
/** Many decoders are started with padding or with END. */
export const isSpecial = (token: string): boolean =>
  STARTS.test(token) || isEnd(token) || OTHER_MARKS.test(token);

/** GPT-2's alphabet: a printable byte stands for itself, and the others follow in order from U+0100. */
const BYTES = new Map<string, number>();
for (let byte = 0, moved = 256; byte < 256; byte++) {
  const isPrintable = byte > 32 && (byte < 127 || byte > 160) && byte !== 173;
  BYTES.set(String.fromCharCode(isPrintable ? byte : moved++), byte);
}
const bytesOf = (token: string): Uint8Array => Uint8Array.from(token, (letter) => BYTES.get(letter)!);

/** How a tokeniser shows where words part. `spaces` is SentencePiece's `▁` or a real space, and `words` has no pieces. */
export type Markers = 'bytes' | 'spaces' | '##' | '@@' | '</w>' | 'words';

/** Over all of a file's sentences, since a short one may show no marker. */
export function markersOf(sentences: string[][]): Markers {
  const tokens = sentences.flat().filter((token) => !isSpecial(token));
  const has = (marker: RegExp): boolean => tokens.some((token) => marker.test(token));
  if (has(/^▁|^ \S/)) return 'spaces';
  if (has(/[^ -~]/) && tokens.every((token) => [...token].every((letter) => BYTES.has(letter)))) {
    // French is written in that alphabet too, but its bytes are no UTF-8.
    const decoded = new TextDecoder().decode(bytesOf(tokens.join('')));
    if (has(/^Ġ/) || !decoded.includes('\uFFFD')) return 'bytes';
  }
  if (has(/^##[^#]/)) return '##';
  return has(/.@@$/) ? '@@' : has(/.<\/w>$/) ? '</w>' : 'words';
}

/** Each token's text, which begins with a space if the sentence had one there. A letter's first bytes have no text. */
function spell(tokens: string[], markers: Markers): string[] {
  const utf8 = new TextDecoder();
  return tokens.map((token, at) => {
    const before = tokens[at - 1] ?? '';
    if (isSpecial(token) || STAND_INS.test(token)) return ` ${token}`;
    const [, hex] = /^<0x([\dA-F]{2})>$/.exec(token) ?? [];
    if (hex) return utf8.decode(Uint8Array.of(Number.parseInt(hex, 16)), { stream: true });
    if (markers === 'bytes') return utf8.decode(bytesOf(token), { stream: true });
    if (markers === 'spaces') return token.replaceAll('▁', ' ');
    if (markers === '##') return /^##./.test(token) ? token.slice(2) : ` ${token}`;
    if (markers === 'words') return ` ${token}`;
    const continues = markers === '@@' ? /.@@$/.test(before) : !before.endsWith(markers);
    return (continues ? '' : ' ') + token.replace(/(?!^)(@@|<\/w>)$/, '');
  });
}

/** Where markers only stand for spaces, punctuation and Chinese would otherwise stick to the word before. */
const IN_WORD = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}'’-]`;
const [OPEN_ENDED, GOES_ON] = [new RegExp(`${IN_WORD}$`, 'u'), new RegExp(`^${IN_WORD}`, 'u')];

export interface Worded {
  tokens: Token[];
  /** The sentence as it was written, as far as the tokens tell. */
  text: string;
}

export function joinPieces(pieces: string[], markers: Markers): Worded {
  const spelt = spell(pieces, markers);
  const isBySpace = markers === 'spaces' || markers === 'bytes';
  let [word, text] = [-1, ''];
  /** The word so far. Undefined where the next piece must begin another. */
  let open: string | undefined;
  const tokens = pieces.map((piece, at): Token => {
    if (isSpecial(piece)) {
      open = undefined;
      text += ' ';
      // A last END can be pointed at, as the word after the last.
      const isLast = isEnd(piece) && at > 0 && at === pieces.length - 1;
      const id = isEnd(piece) && at > 0 ? END : START;
      return { id, text: piece, word: isLast ? word + 1 : -1, unknown: false };
    }
    const own = spelt[at];
    const next = spelt.slice(at).find(Boolean) ?? '';
    const joins =
      open !== undefined &&
      !own.startsWith(' ') &&
      (!isBySpace || open === '' || (OPEN_ENDED.test(open) && GOES_ON.test(next)));
    // A bare space belongs to the word after it, if that has no space of its own.
    const isLone = own === ' ' && (spelt[at + 1] ?? ' ').startsWith(' ');
    const shown = isLone ? '␣' : own.replace(/^ /, '').replace(/\r?\n/g, '↵').replace(/\s/g, '␣');
    if (!joins) word++;
    open = (joins ? open : '') + shown;
    text += own.replace(/\r?\n/g, '↵');
    return { id: WORD_ID, text: shown, word, unknown: false };
  });
  // Chinese has no spaces, whatever its tokeniser put there.
  const written = text.replace(/\s+/g, ' ').replace(/(?<=\p{sc=Han}) (?=[\p{sc=Han}。，？！])/gu, '');
  return { tokens, text: written.trim() };
}
