import type { ReactNode } from 'react';
import { useInteger } from '../../state/link';
import { Fold, stretchAround, type Stretch } from '../../ui/fold';

const WORDS_DRAWN = 30;

/** The stretch of a long sentence that the link asks for, and the control that moves it. */
export function useFoldedWords(total: number): [Stretch, ReactNode] {
  const [position, onMove] = useInteger('fold', 0, 0, Infinity);
  const stretch = stretchAround(position, total, WORDS_DRAWN);
  return [stretch, <Fold of="words" {...{ stretch, total, onMove }} />];
}
