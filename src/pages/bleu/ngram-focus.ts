import { useEffect, useState, type HTMLAttributes } from 'react';
import type { NgramTrace } from '../../metrics/bleu-trace';
import { useLinked } from '../../state/link';
import { bleuLink } from '../../state/links/bleu';

export interface NgramFocus {
  focused?: NgramTrace;
  /** Makes an element stand for the n-gram with this index: pointing lights it, and a click pins it. */
  handlers(ngram: number): HTMLAttributes<HTMLElement>;
}

export const ngramText = ({ tokens }: NgramTrace): string => tokens.join(' ');

/** The one with most to explain: a clipped n-gram, or else any that matched. */
function suggest(ngrams: readonly NgramTrace[]): NgramTrace | undefined {
  const found = ngrams.filter(({ clippedCount }) => clippedCount > 0);
  return found.find(({ count, clippedCount }) => count > clippedCount) ?? found[0] ?? ngrams[0];
}

/** The pin is in the link, as `ngram=the rain`, or empty once let go. */
export function useNgramFocus(ngrams: readonly NgramTrace[]): NgramFocus {
  const [pointed, point] = useState<string>();
  const pinned = useLinked(bleuLink, 'ngram');
  useEffect(() => {
    const release = ({ key }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      point(undefined);
      bleuLink.change({ ngram: '' }, 'replace');
    };
    window.addEventListener('keydown', release);
    return () => window.removeEventListener('keydown', release);
  }, []);
  const named = (text?: string): NgramTrace | undefined => ngrams.find((ngram) => ngramText(ngram) === text);
  return {
    focused: named(pointed) ?? named(pinned) ?? (pinned === '' ? undefined : suggest(ngrams)),
    handlers: (index) => ({
      onPointerMove: ({ pointerType }) => pointerType !== 'touch' && point(ngramText(ngrams[index])),
      onPointerLeave: () => point(undefined),
      onFocus: () => point(ngramText(ngrams[index])),
      onBlur: () => point(undefined),
      onClick: () => bleuLink.change({ ngram: ngramText(ngrams[index]) }, 'replace'),
    }),
  };
}
