/** The tokeniser of a published model, which keeps case and spaces in its pieces. */
import { normalize } from './normalize';
import { isHan, type Script } from './script';
import { createUnigramCutter, SPACE } from './sentence-piece';
import { END, PAD, SPECIAL_LABELS } from './special-tokens';
import type { AnyTokenizer, Token, Unigram, Vocabulary } from './tokenizer-data';
import { scanWords, type HanCutter } from './words';

const FIRST_PIECE = SPECIAL_LABELS.length;
/** An ordinary entry of the vocabulary, since these models may write it. */
const UNKNOWN = '<unk>';
/** Marian's way to name the target language. */
export const LANGUAGE_TOKEN = /^>>.*?<</s;

export class PublishedTokenizer implements AnyTokenizer {
  readonly size: number;
  private readonly ids: Map<string, number>;
  private readonly cut: (text: string) => string[];
  private readonly reserved: Set<string>;
  private readonly atReserved: RegExp;

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly unigram: Unigram,
    readonly script: Script,
    private readonly cutHan: HanCutter,
  ) {
    this.size = FIRST_PIECE + vocabulary.length;
    this.ids = new Map(vocabulary.map((piece, index) => [piece, FIRST_PIECE + index]));
    for (const id of [PAD, END]) this.ids.set(SPECIAL_LABELS[id], id);
    this.cut = createUnigramCutter(unigram);
    this.reserved = new Set(unigram.reserved);
    const longestFirst = unigram.reserved.toSorted((a, b) => b.length - a.length);
    this.atReserved = new RegExp(
      `(${longestFirst.map((text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|')})`,
    );
  }

  encode(text: string): Token[] {
    const pieces = text.split(this.atReserved).flatMap((part, index) => {
      if (index % 2 === 1) return [part];
      const language = this.unigram.library === 'sentencepiece' ? (LANGUAGE_TOKEN.exec(part) ?? []) : [];
      return [...language, ...this.cut(part.slice(language[0]?.length))];
    });
    return this.asTokens(
      pieces,
      pieces.map((piece) => this.ids.get(piece) ?? this.ids.get(UNKNOWN)!),
    );
  }

  decode(ids: readonly number[]): string {
    const pieces = ids.filter((id) => id >= FIRST_PIECE).map((id) => this.pieceOf(id));
    return pieces
      .filter((piece) => !this.reserved.has(piece))
      .join('')
      .replaceAll(SPACE, ' ')
      .trim();
  }

  tokens(ids: readonly number[]): Token[] {
    return this.asTokens(
      ids.map((id) => this.pieceOf(id)),
      ids,
    );
  }

  label(id: number): string {
    return labelOf(this.pieceOf(id));
  }

  continuesWord(id: number): boolean {
    return /^[\p{L}\p{M}\p{N}]/u.test(this.pieceOf(id)) && !isHan(this.pieceOf(id));
  }

  private pieceOf(id: number): string {
    return SPECIAL_LABELS[id] ?? this.vocabulary[id - FIRST_PIECE];
  }

  /** A piece belongs to the word that it starts in, and words are cut as the aligners cut them. */
  private asTokens(pieces: readonly string[], ids: readonly number[]): Token[] {
    const texts = pieces.map(
      (piece) => piece.replaceAll(SPACE, ' ') + (LANGUAGE_TOKEN.test(piece) ? ' ' : ''),
    );
    const owners = scanWords(texts.join(''), this.cutHan).flatMap(({ text }, word) =>
      Array.from(text, () => word),
    );
    let [offset, word, owner] = [0, -1, NaN];
    return pieces.map((piece, at) => {
      const { length } = [...normalize(texts[at]).replaceAll(' ', '')];
      // A lone space has no letters, so it falls to the word after it.
      const own = owners[offset];
      if (own !== owner) word++;
      [offset, owner] = [offset + length, own];
      return { id: ids[at], text: labelOf(piece), word, unknown: this.pieceOf(ids[at]) === UNKNOWN };
    });
  }
}

function labelOf(piece: string): string {
  return piece.replace(SPACE, '') || '␣';
}
