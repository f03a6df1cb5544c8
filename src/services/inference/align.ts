import { joinSubwords, type AttentionStep, type WordAttention } from '../../alignment/attention-links';
import type { Shown } from '../../neural/transformer/heads';
import type { Translator } from '../../neural/translator';
import { wordsOfTokens } from '../../neural/word-attention';
import type { WordedPair } from '../align/corpora';
import { openFor, type ModelHandle } from './models';

export interface PairAttention extends Record<AttentionStep, WordAttention> {
  /** Source and target tokens that the model has no entry for. */
  unknown: number;
  shown?: Shown;
}

/** The model may cut a sentence otherwise than the links do, so its pieces are matched to words by their letters. */
export async function attendByWord(translator: Translator, pair: WordedPair): Promise<PairAttention> {
  const { source, target, weights, shown } = await translator.attendTo(pair.source, pair.target);
  const attention = {
    weights,
    sourceWordOf: wordsOfTokens(source, pair.sourceWords),
    targetWordOf: wordsOfTokens(target, pair.targetWords),
  };
  return {
    writing: joinSubwords(attention, 'writing'),
    reading: joinSubwords(attention, 'reading'),
    shown,
    unknown: [...source, ...target].filter(({ unknown }) => unknown).length,
  };
}

export const alignApi = {
  /** Attention under teacher forcing. */
  async attendByWord(model: ModelHandle, pair: WordedPair): Promise<PairAttention> {
    const [translator, source] = await openFor(model, pair.source);
    return attendByWord(translator, { ...pair, source });
  },
};
