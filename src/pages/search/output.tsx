import type { ReactNode } from 'react';
import { messages } from '../../messages';

/** A sentence that a search wrote, which may be the empty one. */
export function Output({ text }: { text: string }): ReactNode {
  return <bdi className={text ? 'target' : 'note'}>{text || messages.search.nothing}</bdi>;
}
