/** Places a sentence's tokens in a row, each wide enough for its label and for its word's gloss. */
import { messages } from '../messages';
import type { AttentionMap } from '../neural/translation';
import { END, PAD, SPECIAL_LABELS, START } from '../text/special-tokens';
import type { Token } from '../text/tokenizer-data';
import { wordsOf } from '../text/word-spans';
import type { WordFocus } from '../state/focus';
import type { Gloss, Glosses } from '../state/glosses';
import { SMALL_SIZE, textWidth, TOKEN_SIZE } from './text-width';

const GAP = 10;

export interface Slot {
  x: number;
  width: number;
}

export interface RowLayout {
  /** By position, never by label: a sentence may repeat a word. */
  slots: Slot[];
  width: number;
}

/** START, END and PAD, which are no words. */
export const isMark = ({ id }: Token): boolean => id === END || id === START || id === PAD;

/** A piece that its word goes on from ends in a dot. Another tokeniser's mark, such as `[CLS]`, keeps its own name. */
export function tokenLabel(tokens: readonly Token[], index: number): string {
  const { id, text, word } = tokens[index];
  if (isMark(tokens[index]) && text !== SPECIAL_LABELS[id]) return text;
  if (id === END) return messages.charts.end;
  if (id === PAD) return messages.charts.pad;
  if (id === START) return messages.charts.start;
  return tokens[index + 1]?.word === word ? `${text}·` : text;
}

export function tokenWidth(tokens: readonly Token[], index: number): number {
  return textWidth(tokenLabel(tokens, index), isMark(tokens[index]) ? SMALL_SIZE : TOKEN_SIZE);
}

/** What stands under a word: that the model does not know it, or else its gloss. */
export function glossLabel(unknown: boolean, gloss: Gloss | undefined): string {
  if (unknown) return messages.charts.unknown;
  if (!gloss) return '';
  return gloss.guess ? messages.charts.guess(gloss.text) : gloss.text;
}

/** For a caption that brackets it. A particle's gloss, such as “(done)”, has brackets of its own. */
export const bareGloss = (unknown: boolean, gloss: Gloss | undefined): string =>
  glossLabel(unknown, gloss).replace(/^\(([^()]*)\)$/, '$1');

/** The room for the label of a grid's row, with its word's gloss before it. */
export function rowLabelWidth(tokens: readonly Token[], index: number, glosses: Glosses): number {
  const gloss = glossLabel(false, glosses[tokens[index].word]);
  return tokenWidth(tokens, index) + (gloss ? textWidth(gloss, SMALL_SIZE) + 6 : 0) + 16;
}

/** Slots are at least `least` wide, and grow towards `most` while the row fits in `available`. */
export function layOutRow(
  tokens: readonly Token[],
  glosses: Glosses,
  { least = 0, most = least, available = 0 }: { least?: number; most?: number; available?: number },
): RowLayout {
  const needs = tokens.map((_, index) => tokenWidth(tokens, index) + GAP);
  wordsOf(tokens).forEach(({ first, pieces, unknown }, word) => {
    const share = (textWidth(glossLabel(unknown, glosses[word]), SMALL_SIZE) + GAP) / pieces;
    for (let index = first; index < first + pieces; index++)
      needs[index] = Math.max(needs[index], Math.ceil(share));
  });
  const place = (floor: number): RowLayout => {
    let end = 0;
    const slots = needs.map((need) => {
      const width = Math.max(floor, need);
      end += width;
      return { x: end - width, width };
    });
    return { slots, width: end };
  };
  let floor = most;
  while (floor > least && place(floor).width > available) floor--;
  return place(floor);
}

export type Sides = Record<'keys' | 'queries', WordFocus['side']>;

/** The sentence of a map's columns, and of its rows. */
export function sidesOf({ shown }: Pick<AttentionMap, 'shown'>): Sides {
  return {
    keys: shown?.kind === 'decoder' ? 'target' : 'source',
    queries: shown?.kind === 'encoder' ? 'source' : 'target',
  };
}
