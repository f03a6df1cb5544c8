/** How good a model is on sentences that it did not train on. */
import type { Pair } from '../corpus/corpus';
import { qualityBleu } from '../metrics/quality';
import { normalize } from '../text/normalize';
import type { Token } from '../text/tokenizer-data';
import { makeBatch, type Example } from './batch';
import { bucketByLength } from './batching';
import { lossesOf, meanLosses, type Losses } from './losses';
import type { TagMeasures } from './model';
import { MAX_TRAINING_TOKENS } from './settings';
import { withEnd, type SourceToken } from './translation';
import { idsOf, tagsOf, type OwnTranslator, type Translator } from './translator';

const BATCH_TOKENS = 1024;

export interface Evaluation {
  loss: number;
  /** With dual-side fusion. */
  tags?: TagMeasures;
  bleu: number;
  /** How many outputs are right. */
  correct: number;
  /** For each pair, the greedy output, and whether it equals the reference but for case and spacing. */
  outputs: { text: string; correct: boolean }[];
}

/** The pairs as ids, less those with an empty or overlong side. `tag` is given a source's tokens with END. */
export function toExamples(
  { sourceTokenizer, targetTokenizer }: Pick<Translator, 'sourceTokenizer' | 'targetTokenizer'>,
  pairs: readonly Pair[],
  tag?: (tokens: Token[], pair: number) => SourceToken[],
): Example[] {
  const fits = ({ length }: Token[]): boolean => length > 1 && length <= MAX_TRAINING_TOKENS + 1;
  return pairs.flatMap((pair, index) => {
    const source = withEnd(sourceTokenizer.encode(pair.source));
    const target = withEnd(targetTokenizer.encode(pair.target));
    if (!fits(source) || !fits(target)) return [];
    return { source: idsOf(source), target: idsOf(target), tags: tag && tagsOf(tag(source, index)) };
  });
}

const bare = (text: string): string => normalize(text).toLowerCase().replaceAll(' ', '');

export async function evaluate(translator: OwnTranslator, pairs: readonly Pair[]): Promise<Evaluation> {
  const { network, tagger } = translator;
  const examples = toExamples(
    translator,
    pairs,
    tagger && ((tokens, pair) => tagger.tagTokens(pairs[pair].source, tokens)),
  );
  const scored: Losses[] = [];
  for (const batch of bucketByLength(examples, BATCH_TOKENS).map(makeBatch))
    scored.push(await lossesOf(network, batch, network.tokenLosses(batch)));
  const { loss, tags } = meanLosses(scored);
  return { loss, tags, ...(await scoreOutputs(translator, pairs)) };
}

/** The part of an evaluation that needs no loss. */
export async function scoreOutputs(
  translator: OwnTranslator,
  pairs: readonly Pair[],
): Promise<Omit<Evaluation, 'loss' | 'tags'>> {
  const texts = await translator.translateAll(pairs.map(({ source }) => source));
  const outputs = texts.map((text, index) => ({ text, correct: bare(text) === bare(pairs[index].target) }));
  return {
    bleu: qualityBleu(
      texts,
      pairs.map(({ target }) => target),
    ),
    correct: outputs.filter(({ correct }) => correct).length,
    outputs,
  };
}
