/** The word that the user points at or has pinned. Every figure lights it. */
import type { FocusEvent, KeyboardEvent, PointerEvent } from 'react';
import { create } from 'zustand';
import { anyPage, useLinked } from './link';
import { useVisit } from './view';

/** `word` counts words, not pieces, as `Token.word` does. */
export interface WordFocus {
  side: 'source' | 'target';
  word: number;
}

/** What a figure needs to show the focus and to move it. */
export interface FocusControl {
  focus?: WordFocus;
  point(at: WordFocus | undefined): void;
  pin(at: WordFocus): void;
}

const usePointed = create<{ pointed?: WordFocus }>(() => ({}));

// A word that goes with its view gets no event for leaving it.
useVisit.subscribe(({ restores }, before) => {
  if (restores !== before.restores) usePointed.setState({ pointed: undefined });
});

/** For a figure that leaves out the source's words before `first`, and counts from there. */
export function fromSourceWord({ focus, point, pin }: FocusControl, first: number): FocusControl {
  const shift = (at: WordFocus, by: number): WordFocus =>
    at.side === 'source' ? { ...at, word: at.word + by } : at;
  return {
    focus: focus && (focus.side === 'target' || focus.word >= first) ? shift(focus, -first) : undefined,
    point: (at) => point(at && shift(at, first)),
    pin: (at) => pin(shift(at, first)),
  };
}

/** A word as a link's parameter spells it. */
export const writeFocus = ({ side, word }: WordFocus): string => `${side[0]}${word}`;

export function readFocus(parameter: string): WordFocus | undefined {
  const [, side, word] = /^([st])(\d+)$/.exec(parameter) ?? [];
  return side ? { side: side === 's' ? 'source' : 'target', word: Number(word) } : undefined;
}

/** The pin is in the link: `word=t2`, `word=s0`, or `word=none` once let go. Without it, `suggested` is pinned. */
export function usePinned(suggested?: WordFocus): WordFocus | undefined {
  const parameter = useLinked(anyPage, 'word');
  return parameter === undefined ? suggested : readFocus(parameter);
}

export function useFocus(suggested?: WordFocus): FocusControl {
  const pointed = usePointed((state) => state.pointed);
  const pinned = usePinned(suggested);
  return {
    focus: pointed ?? pinned,
    point: (at) => usePointed.setState({ pointed: at }),
    pin: (at) => anyPage.change({ word: writeFocus(at) }, 'replace'),
  };
}

export function releaseFocus(): void {
  usePointed.setState({ pointed: undefined });
  anyPage.change({ word: 'none' }, 'replace');
}

export function isFocused(focus: WordFocus | undefined, side: WordFocus['side'], word: number): boolean {
  return focus?.side === side && focus.word === word;
}

interface WordHandlers {
  onPointerMove(event: PointerEvent): void;
  onPointerLeave(): void;
  onFocus(event: FocusEvent): void;
  onBlur(): void;
  onClick(): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Makes an element stand for a word: pointing or tabbing lights it, and a click, a tap or Enter pins it. */
export function wordHandlers({ focus, point, pin }: FocusControl, at: WordFocus): WordHandlers {
  return {
    // Not on entering, which also happens when a figure is drawn under a mouse that lies still.
    onPointerMove: ({ pointerType }) =>
      pointerType !== 'touch' && !isFocused(focus, at.side, at.word) && point(at),
    onPointerLeave: () => point(undefined),
    onFocus: ({ target }) => target.matches(':focus-visible') && point(at),
    onBlur: () => point(undefined),
    onClick: () => pin(at),
    onKeyDown(event) {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      pin(at);
    },
  };
}
