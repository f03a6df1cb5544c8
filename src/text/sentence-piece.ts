/**
 * SentencePiece's unigram model, which cuts a text into its likeliest pieces, as Marian and T5 use it.
 * `@huggingface/tokenizers` reads no `.spm` file, and puts NFKC in place of a model's own replacements.
 */
import { fromBase64 } from '@exodus/bytes/base64.js';
import { PbfReader } from 'pbf';
import type { Unigram } from './tokenizer-data';

/** Begins a piece that follows a space. */
export const SPACE = '▁';
/** An unknown character scores this much less than the rarest piece. */
const UNKNOWN_PENALTY = 10;

/** A model's `.spm` file. `usable` is false for its other algorithms, and for pieces that are single bytes. */
export function readSentencePiece(bytes: Uint8Array): Pick<Unigram, 'pieces' | 'scores'> & {
  charsmap: Uint8Array;
  usable: boolean;
} {
  const [NORMAL, USER_DEFINED, BYTE, UNIGRAM] = [1, 4, 6, 1];
  const model = { pieces: [] as string[], scores: [] as number[], charsmap: new Uint8Array(), usable: true };
  const reader = new PbfReader(bytes);
  // The fields of sentencepiece_model.proto, by number. Those not read are skipped.
  reader.readFields((field) => {
    if (field === 1) {
      const piece = { text: '', score: 0, type: NORMAL };
      reader.readMessage((inner) => {
        if (inner === 1) piece.text = reader.readString();
        if (inner === 2) piece.score = reader.readFloat();
        if (inner === 3) piece.type = reader.readVarint();
      }, null);
      if (piece.type === BYTE) model.usable = false;
      if (piece.type !== NORMAL && piece.type !== USER_DEFINED) return;
      model.pieces.push(piece.text);
      model.scores.push(piece.score);
    }
    if (field === 2)
      reader.readMessage(
        (inner) => inner === 3 && reader.readVarint() !== UNIGRAM && (model.usable = false),
        null,
      );
    if (field === 3)
      reader.readMessage(
        (inner) => inner === 2 && (model.charsmap = new Uint8Array(reader.readBytes())),
        null,
      );
  }, null);
  return model;
}

/** The model's own table of replacements, which is close to NFKC: a double-array trie over UTF-8, then the texts. */
function replacementsOf(
  charsmap: Uint8Array,
): (characters: string[], at: number) => { count: number; text: string }[] {
  if (charsmap.length === 0) return () => [];
  const trieBytes = new DataView(charsmap.buffer, charsmap.byteOffset).getUint32(0, true);
  const units = new Uint32Array(new Uint8Array(charsmap.subarray(4, 4 + trieBytes)).buffer);
  const texts = charsmap.subarray(4 + trieBytes);
  const offsetOf = (unit: number): number => (unit >>> 10) << ((unit & 0x200) >>> 6);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder('utf-8', { ignoreBOM: true })];
  // Every entry that begins at `at`, shortest first.
  return (characters, at) => {
    const found = [];
    let node = offsetOf(units[0]);
    for (let count = 1; at + count <= characters.length; count++) {
      let unit = 0;
      for (const byte of encoder.encode(characters[at + count - 1])) {
        unit = units[(node ^= byte)];
        if (byte === 0 || (unit & 0x800000ff) !== byte) return found;
        node ^= offsetOf(unit);
      }
      if (!(unit & 0x100)) continue;
      const start = units[node] & 0x7fffffff;
      found.push({ count, text: decoder.decode(texts.subarray(start, texts.indexOf(0, start))) });
    }
    return found;
  };
}

/** Gives a text's pieces. Unknown characters in a row make one piece. */
export function createUnigramCutter({
  pieces,
  scores,
  charsmap,
  library,
}: Unigram): (text: string) => string[] {
  const scoreOf = new Map(pieces.map((piece, at) => [piece, scores[at]]));
  const longest = pieces.reduce((most, { length }) => Math.max(most, length), 0);
  const unknownScore = scores.reduce((least, score) => Math.min(least, score), 0) - UNKNOWN_PENALTY;
  const replacements = replacementsOf(fromBase64(charsmap));

  /** Viterbi. `round` gives the precision of the library's sums, which decides near ties. */
  function likeliest(text: string, round: (sum: number) => number): string[] {
    const best: { score: number; start: number; known: boolean }[] = [{ score: 0, start: 0, known: true }];
    for (let start = 0, next; start < text.length; start = next) {
      next = start + String.fromCodePoint(text.codePointAt(start)!).length;
      for (let end = next; end <= Math.min(text.length, Math.max(next, start + longest)); end++) {
        const own = scoreOf.get(text.slice(start, end));
        if (own === undefined && end > next) continue;
        const score = round(best[start].score + (own ?? unknownScore));
        if (!best[end] || score > best[end].score) best[end] = { score, start, known: own !== undefined };
      }
    }
    const cut: string[] = [];
    for (let end = text.length, start; end > 0; end = start) {
      start = best[end].start;
      while (!best[end].known && !best[start].known) start = best[start].start;
      cut.push(text.slice(start, end));
    }
    return cut.reverse();
  }

  function asSentencePiece(text: string): string[] {
    const characters = [...text];
    let normal = '';
    for (let at = 0; at < characters.length;) {
      const replaced = replacements(characters, at).at(-1) ?? { count: 1, text: characters[at] };
      normal += replaced.text;
      at += replaced.count;
    }
    const words = normal.split(' ').filter(Boolean);
    return likeliest(words.map((word) => SPACE + word).join(''), Math.fround);
  }

  /** It replaces a short letter-with-marks by the entry for its beginning, and cuts each word by itself. */
  function asTokenizers(text: string): string[] {
    const normal = text.replace(
      /\p{Cc}|.[\p{M}\p{Grapheme_Extend}\p{Emoji_Modifier}\p{Join_Control}]*/gsu,
      (cluster) => {
        const first = (part: string): string | undefined => replacements([...part], 0).at(0)?.text;
        const whole = new TextEncoder().encode(cluster).length < 6 ? first(cluster) : undefined;
        return whole ?? [...cluster].map((character) => first(character) ?? character).join('');
      },
    );
    return normal
      .split(/\p{White_Space}/u)
      .filter(Boolean)
      .flatMap((word) => (word.startsWith(SPACE) ? word : SPACE + word).split(/(?=▁)/))
      .flatMap((word) => likeliest(word, (sum) => sum));
  }

  return library === 'sentencepiece' ? asSentencePiece : asTokenizers;
}
