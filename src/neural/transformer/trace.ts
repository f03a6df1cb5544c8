/** What the pages ask of a Transformer as a whole: all its heads on one sentence, and what order means to it. */
import { argmax, range } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { Random } from '../../base/random';
import { messages } from '../../messages';
import { wordsOf } from '../../text/word-spans';
import { likeliestWritable, runDecoder } from '../inspect/run-decoder';
import type { Transformer } from '../settings';
import { defaultStepLimit, withEnd, type AttentionMap, type Piece, type SourceToken } from '../translation';
import { idsOf, type Translator } from '../translator';
import { attentionOf, type Attention } from './attention-maps';
import type { Head } from './heads';
import { recorder } from './probe';

/** What the output layer makes of one layer's state at one step. */
export interface Guess extends Piece {
  token: number;
  probability: number;
  /** Of the token that was written in the end. */
  writtenProbability: number;
}

export interface HeadsTrace extends Pick<AttentionMap, 'source' | 'target'> {
  off: readonly Head[];
  text: string;
  /** With every head on. */
  ownText: string;
  attention: Attention;
  /** [layer][step] */
  lens: Guess[][];
}

function transformerOf({ network: { shape } }: Translator): Transformer {
  if (shape.family !== 'transformer') throw new InputError(messages.neural.noHeads);
  return shape;
}

/** Every head's weights for the sentences of a map. */
export async function attentionIn(
  translator: Translator,
  { source, target }: Pick<AttentionMap, 'source' | 'target'>,
): Promise<Attention> {
  const example = { source: idsOf(source), target: idsOf(target) };
  return (await attentionOf(translator.network, transformerOf(translator), [example], translator.probe))[0];
}

/** Decodes greedily, so that the last layer's guess is the token written. */
export async function traceHeads(
  whole: Translator,
  sentence: string,
  off: readonly Head[],
): Promise<HeadsTrace> {
  const shape = transformerOf(whole);
  const { targetTokenizer: tokenizer } = whole;
  const source = whole.tokenize('source', sentence);
  const { watch, take } = recorder(/lens$/);
  const lenses: Record<string, Float32Array>[] = [];
  const taken = await whole.probing({ off, watch }).withEncoding([source], (encoding) =>
    runDecoder(encoding, defaultStepLimit(source.length - 1), {
      async take(_, input) {
        const [output] = await encoding.step([input]);
        lenses.push(await take());
        return output;
      },
    }),
  );
  const ids = taken.map(({ token }) => token);
  const [target, text] = [tokenizer.tokens(ids), tokenizer.decode(ids)];
  const guess = (logProbabilities: Float32Array, written: number): Guess => {
    const [token] = likeliestWritable(logProbabilities, 1);
    return {
      token,
      text: tokenizer.label(token),
      continuesWord: tokenizer.continuesWord(token),
      probability: Math.exp(logProbabilities[token]),
      writtenProbability: Math.exp(logProbabilities[written]),
    };
  };
  return {
    ...{ source, target, off, text },
    ownText: off.length ? (await whole.translateTokens(source, {})).text : text,
    attention: await attentionIn(whole.probing({ off }), { source, target }),
    lens: range(shape.decoderLayers).map((layer) =>
      lenses.map((lens, step) => guess(lens[`decoder.${layer}.lens`], ids[step])),
    ),
  };
}

/** A word keeps its pieces, a prompt stays first and END last. The order differs from the first wherever it can. */
export function shuffleWords(source: SourceToken[], seed: number): SourceToken[] {
  const words = wordsOf(source).map(({ first, pieces }) => source.slice(first, first + pieces));
  const fixed = words.splice(0, words.findLastIndex(([{ prompt }]) => prompt) + 1);
  const random = new Random(seed);
  const joined = (order: SourceToken[][]): SourceToken[] =>
    withEnd(order.flatMap((tokens, word) => tokens.map((token) => ({ ...token, word }))));
  const tries = range(8).map(() => joined([...fixed, ...random.shuffled(words)]));
  return tries[argmax(tries.map((tokens) => Number(tokens.some(({ id }, at) => id !== source[at].id))))];
}

export type Ordered = AttentionMap & { text: string };

/** For the sentence as typed and as shuffled. A model that has no positions has only `off`. */
export type OrderTrace = Partial<Record<'on' | 'off', Record<'typed' | 'shuffled', Ordered>>>;

export async function traceOrder(
  translator: Translator,
  sentence: string,
  seed: number,
): Promise<OrderTrace> {
  const { positions } = transformerOf(translator);
  const source = translator.tokenize('source', sentence);
  const both = async (unordered: boolean): Promise<Record<'typed' | 'shuffled', Ordered>> => {
    const translate = async (tokens: SourceToken[]): Promise<Ordered> => {
      const { target, weights, shown, text } = await translator
        .probing({ unordered })
        .translateTokens(tokens, {});
      return { source: tokens, target, weights, shown, text };
    };
    return { typed: await translate(source), shuffled: await translate(shuffleWords(source, seed)) };
  };
  return { ...(positions !== 'none' && { on: await both(false) }), off: await both(true) };
}
