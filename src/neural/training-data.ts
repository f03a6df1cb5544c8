/** What a run trains on, and what its record says of that. */
import { checksumOf } from '../corpus/checksum';
import type { Corpus, Pair, Side } from '../corpus/corpus';
import type { Tokenizer } from '../text/tokenizer';
import { wordsOf } from '../text/word-spans';
import type { TrainingRecord } from './model';

export type TrainingData = Pick<Corpus, 'name' | 'generated' | 'train'> & {
  /** A fused model's grammar is tuned on these. The network never learns from them. */
  dev?: Pair[];
  generator?: string;
  credit?: string;
};

/** `pairs` of the data's were short enough to use. */
export function describeData(data: TrainingData, pairs: number): TrainingRecord['corpus'] {
  const { name, generated, generator, credit, train } = data;
  const skipped = train.length - pairs;
  return { name, generated, generator, credit, pairs, skipped, checksum: checksumOf(train) };
}

/** The share of a side's running words that have no unknown piece. */
export function coverageOf(tokenizer: Tokenizer, pairs: readonly Pair[], side: Side): number {
  let [known, all] = [0, 0];
  for (const pair of pairs) {
    const words = wordsOf(tokenizer.encode(pair[side]));
    known += words.filter(({ unknown }) => !unknown).length;
    all += words.length;
  }
  return known / all;
}
