/** Translates greedily under a what-if, and records every part of every step. */
import { END } from '../../text/special-tokens';
import type { Tokenizer } from '../../text/tokenizer';
import { defaultStepLimit } from '../translation';
import type { Translator } from '../translator';
import { queryIndex, type Candidate, type DecoderTrace } from './decoder-trace';
import { likeliestWritable, runDecoder, type TakenStep } from './run-decoder';
import { factorScoreOf } from './score-factors';
import { changedWeights, changesWeights, type WhatIf } from './what-if';

const CANDIDATES = 5;
const SHOWN_PRODUCTS = 2;

function candidatesOf({ logProbabilities, token: written }: TakenStep, tokenizer: Tokenizer): Candidate[] {
  const best = likeliestWritable(logProbabilities, CANDIDATES);
  return (best.includes(written) ? best : [...best.slice(0, CANDIDATES - 1), written]).map((token) => ({
    token,
    text: tokenizer.label(token),
    continues: tokenizer.continuesWord(token),
    probability: Math.exp(logProbabilities[token]),
  }));
}

export async function traceDecoder(
  translator: Translator,
  sentence: string,
  whatIf: WhatIf,
): Promise<DecoderTrace> {
  const { network, targetTokenizer } = translator;
  const { shape } = network;
  const attends = shape.attention !== 'none';
  const source = translator.tokenize('source', sentence);
  const chosen = whatIf.chosen.filter(({ token }) => token >= END && token < targetTokenizer.size);
  const prefix = (whatIf.prefix.trim() ? translator.tokenize('target', whatIf.prefix) : [])
    .slice(0, -1)
    .slice(0, Math.min(...chosen.map(({ step }) => step)));
  const tokenAt = (step: number): number | undefined =>
    chosen.find((choice) => choice.step === step)?.token ?? prefix[step]?.id;
  const weightsAt = (step: number, scores: Float32Array): number[] | undefined =>
    attends && changesWeights(whatIf, step) ? changedWeights(scores, whatIf, step) : undefined;
  const stepLimit = defaultStepLimit(source.length - 1) + prefix.length;

  const factorScore = await factorScoreOf(network);
  return translator.withEncoding([source], async (encoding) => {
    const encoderStates = await encoding.states(0);
    const taken = await runDecoder(encoding, stepLimit, { tokenAt, weightsAt });
    const decoderStates = [encoding.starts[0], ...taken.map(({ carry }) => carry)].map((carry) =>
      carry.slice(0, shape.hiddenSize),
    );
    const ids = taken.map(({ token }) => token);
    return {
      architecture: shape,
      whatIf,
      source,
      // An unknown word of the prefix keeps the spelling that was typed.
      target: targetTokenizer
        .tokens(ids)
        .map((token, step) => (token.unknown ? { ...token, text: prefix[step].text } : token)),
      text: targetTokenizer.decode(ids),
      weights: taken.map(({ weights }) => weights),
      encoderStates,
      decoderStates,
      steps: taken.map((step, index) => ({
        scores: step.scores,
        scoreFactors: (attends ? encoderStates : []).map((state) =>
          factorScore(decoderStates[queryIndex(shape, index)], state, SHOWN_PRODUCTS),
        ),
        ownWeights: step.ownWeights,
        context: step.context,
        candidates: candidatesOf(step, targetTokenizer),
        forced: tokenAt(index) !== undefined,
      })),
    };
  });
}
