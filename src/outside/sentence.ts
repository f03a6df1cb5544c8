/** One sentence of a file of attention, ready to draw. Light enough for the main thread. */
import type { Side } from '../corpus/corpus';
import { mapOf, type Attention } from '../neural/transformer/attention-maps';
import { headKinds, type HeadKind, type Shown } from '../neural/transformer/heads';
import type { AttentionMap } from '../neural/translation';
import type { Token } from '../text/tokenizer-data';

/** A side that no kind of attention uses has no tokens. */
export interface OutsideSentence extends Record<Side, Token[]> {
  texts: Record<Side, string>;
  /** A kind that the file lacks has no layers. */
  attention: Attention;
  note?: string;
}

export const kindsOf = ({ attention }: OutsideSentence): HeadKind[] =>
  headKinds.filter((kind) => attention[kind].length > 0);

/** That kind, or else the first that the file has. */
export function kindWithin(sentence: OutsideSentence, kind: HeadKind): HeadKind {
  return sentence.attention[kind].length > 0 ? kind : kindsOf(sentence)[0];
}

export function outsideMap(sentence: OutsideSentence, shown: Shown): AttentionMap {
  const { target, attention } = sentence;
  const layers = attention[shown.kind];
  // A decoder with nothing to translate, such as GPT-2, is fed the tokens themselves and no START.
  const isFedTarget = shown.kind === 'decoder' && attention.cross.length === 0;
  return {
    ...mapOf(sentence, attention, shown),
    ...(isFedTarget && { source: target, target }),
    shown: layers.flat().length === 1 ? { ...shown, isOnly: true } : shown,
  };
}
