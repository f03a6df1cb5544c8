import { glossLabel, tokenLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import type { Token } from '../../text/tokenizer-data';
import type { Glosses } from '../../state/glosses';

/** A source token as a caption names it, with its word's gloss. */
export function sourceName(source: Token[], glosses: Glosses, position: number): string {
  const { unknown, word } = source[position];
  return messages.attention.sourceWord(tokenLabel(source, position), glossLabel(unknown, glosses[word]));
}
