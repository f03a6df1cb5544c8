import { joinSubwords } from '../alignment/attention-links';
import type { AttentionMap } from './translation';

/** [target word][source word], with END as the last word of a side that has it. */
export function wordAttention({ source, target, weights }: AttentionMap): number[][] {
  const [sourceWordOf, targetWordOf] = [source, target].map((tokens) => tokens.map(({ word }) => word));
  return joinSubwords({ weights, sourceWordOf, targetWordOf }).weights;
}
