import type { ReactNode } from 'react';
import { useSetting } from '../../state/link';
import { statisticalLink } from '../../state/links/statistical';
import { Fold, stretchAround, type Stretch } from '../../ui/fold';

const WORDS_DRAWN = 30;

/** The stretch of a long sentence that the link asks for, and the control that moves it. */
export function useFoldedWords(total: number): [Stretch, ReactNode] {
  const [position, onMove] = useSetting(statisticalLink, 'fold', 'replace');
  const stretch = stretchAround(position, total, WORDS_DRAWN);
  return [stretch, <Fold of="words" {...{ stretch, total, onMove }} />];
}
