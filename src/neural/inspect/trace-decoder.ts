/** Translates greedily under a what-if, and records every part of every step. */
import { range } from '../../base/arrays';
import { END, START } from '../../text/special-tokens';
import type { AnyTokenizer } from '../../text/tokenizer-data';
import { splitRows, type Encoding, type GivenWeights, type StepOutput } from '../network';
import { innerValuesOf } from '../recurrent/inner-values';
import { hasAttention, type NetworkShape, type Recurrent, type Transformer } from '../settings';
import { pathOf, type Head } from '../transformer/heads';
import { recorder } from '../transformer/probe';
import { defaultStepLimit, type AttentionMap, type SourceToken } from '../translation';
import type { Translator } from '../translator';
import {
  queryIndex,
  type Candidate,
  type DecoderTrace,
  type HeadTrace,
  type Step,
  type StepTrace,
  type TokenVectors,
} from './decoder-trace';
import { likeliestWritable, runDecoder, type Guidance, type TakenStep } from './run-decoder';
import { changedWeights, changesWeights, forHead, type WhatIf } from './what-if';

const CANDIDATES = 5;
const SHOWN_PRODUCTS = 2;

function candidatesOf({ logProbabilities, token: written }: TakenStep, tokenizer: AnyTokenizer): Candidate[] {
  const best = likeliestWritable(logProbabilities, CANDIDATES);
  return (best.includes(written) ? best : [...best.slice(0, CANDIDATES - 1), written]).map((token) => ({
    token,
    text: tokenizer.label(token),
    continues: tokenizer.continuesWord(token),
    probability: Math.exp(logProbabilities[token]),
  }));
}

interface Written {
  written: AttentionMap & Pick<StepTrace, 'whatIf' | 'text'>;
  taken: TakenStep[];
  choices: Pick<Step, 'candidates' | 'forced'>[];
}

/** Decodes with the what-if's prefix and chosen words. `take` applies its changes to attention. */
async function write(
  translator: Translator,
  source: SourceToken[],
  encoding: Encoding,
  whatIf: WhatIf,
  take: Guidance['take'],
): Promise<Written> {
  const { targetTokenizer } = translator;
  const chosen = whatIf.chosen.filter(({ token }) => token >= END && token < targetTokenizer.size);
  const prefix = (whatIf.prefix.trim() ? translator.tokenize('target', whatIf.prefix) : [])
    .slice(0, -1)
    .slice(0, Math.min(...chosen.map(({ step }) => step)));
  const tokenAt = (step: number): number | undefined =>
    chosen.find((choice) => choice.step === step)?.token ?? prefix[step]?.id;
  const taken = await runDecoder(encoding, defaultStepLimit(source.length - 1) + prefix.length, {
    tokenAt,
    take,
  });
  const ids = taken.map(({ token }) => token);
  const written = {
    whatIf,
    source,
    // An unknown word of the prefix keeps the spelling that was typed.
    target: targetTokenizer
      .tokens(ids)
      .map((token, step) => (token.unknown && prefix[step] ? { ...token, text: prefix[step].text } : token)),
    text: targetTokenizer.decode(ids),
    weights: taken.map(({ weights }) => weights),
    shown: translator.shown,
  };
  return {
    written,
    taken,
    choices: taken.map((step, index) => ({
      candidates: candidatesOf(step, targetTokenizer),
      forced: tokenAt(index) !== undefined,
    })),
  };
}

async function traceRecurrent(
  translator: Translator,
  shape: NetworkShape<Recurrent>,
  source: SourceToken[],
  whatIf: WhatIf,
): Promise<DecoderTrace> {
  const attends = hasAttention(shape);
  const { embed, factorScore } = await innerValuesOf(translator.network, shape);
  return translator.withEncoding([source], async (encoding) => {
    const encoderStates = await encoding.states(0);
    const own: StepOutput[] = [];
    // A step's scores do not depend on its weights: step once for the scores, and again with the new weights.
    const { taken, choices, written } = await write(
      translator,
      source,
      encoding,
      whatIf,
      async (step, input) => {
        [own[step]] = await encoding.step([input]);
        if (!attends || !changesWeights(whatIf, step)) return own[step];
        return (await encoding.step([input], () => [changedWeights(own[step].scores, whatIf, step)]))[0];
      },
    );
    const decoderStates = [encoding.starts[0], ...taken.map(({ carry }) => carry)].map((carry) =>
      carry.slice(0, shape.hiddenSize),
    );
    return {
      ...written,
      architecture: shape,
      embeddings: source.map(({ id }) => embed('source', id)),
      encoderStates,
      decoderStates,
      steps: taken.map(({ context }, step) => ({
        ...choices[step],
        embedding: embed('target', taken[step - 1]?.token ?? START),
        context,
        scores: own[step].scores,
        ownWeights: own[step].weights,
        scoreFactors: (attends ? encoderStates : []).map((state) =>
          factorScore(decoderStates[queryIndex(shape, step)], state, SHOWN_PRODUCTS),
        ),
      })),
    };
  });
}

type Results = Record<string, Float32Array>;

function tokenVectors(words: Float32Array, state: Float32Array, input: Float32Array): TokenVectors {
  return { embedding: words, position: state.map((value, at) => value - words[at]), input };
}

function traceHead(
  plain: Translator,
  shape: NetworkShape<Transformer>,
  source: SourceToken[],
  whatIf: WhatIf,
  head: Head,
): Promise<HeadTrace> {
  const { watch, take } = recorder(/^(source|target|decoder)\.(?!.*lens)/);
  const shown = head.kind === 'cross' ? head : plain.shown;
  const translator = plain.probing({ watch, shown, unscaled: whatIf.unscaled });
  const path = pathOf(head);
  const ofHead = (values: Float32Array): Float32Array => splitRows(values, shape.heads)[head.head].slice();

  return translator.withEncoding([source], async (encoding) => {
    const [encoded, memory] = await Promise.all([take(), encoding.states(0)]);
    const seen: { own: Results; used: Results }[] = [];
    // A layer's scores depend on the weights of those below, so each changed layer takes the step once more.
    const { choices, written } = await write(translator, source, encoding, whatIf, async (step, input) => {
      const changed: (number[] | undefined)[][] = [];
      const given: GivenWeights = (layer, each) => changed[layer]?.[each] && [changed[layer][each]];
      let [output] = await encoding.step([input]);
      let used = await take();
      let own = used;
      for (const layer of range(shape.decoderLayers)) {
        if (layer === head.layer) own = used;
        changed[layer] = splitRows(used[`${pathOf({ kind: 'cross', layer })}scores`], shape.heads).map(
          (scores, each) => {
            const its = forHead(whatIf, { layer, head: each });
            return changesWeights(its, step) ? changedWeights(scores, its, step) : undefined;
          },
        );
        if (!changed[layer].some(Boolean)) continue;
        [output] = await encoding.step([input], given);
        used = await take();
      }
      seen.push({ own, used });
      return output;
    });

    const layer = `decoder.${head.layer}.`;
    const steps = seen.map(({ own, used }, step) => {
      const below = used[head.layer > 0 ? `decoder.${head.layer - 1}.feedForward.state` : 'target.state'];
      const part = (name: string, before: Float32Array) => ({
        before,
        branch: used[`${name}branch`],
        after: used[`${name}state`],
      });
      return {
        ...choices[step],
        ...tokenVectors(used['target.words'], used['target.state'], used[`${path}input`]),
        query: ofHead(used[`${path}queries`]),
        scores: ofHead(used[`${path}scores`]),
        ownWeights: ofHead(own[`${path}weights`]),
        weights: ofHead(used[`${path}weights`]),
        context: ofHead(used[`${path}context`]),
        attention: part(path, head.kind === 'cross' ? used[`${layer}self.state`] : below),
        feedForward: {
          ...part(`${layer}feedForward.`, used[`${layer}cross.state`]),
          hidden: used[`${layer}feedForward.hidden`],
        },
        last: used[`decoder.${shape.decoderLayers - 1}.feedForward.state`],
      };
    });
    const ofSource = (name: string, position: number): Float32Array =>
      splitRows(encoded[name], source.length)[position];
    const looked =
      head.kind === 'cross'
        ? memory.map((state, j) => ({
            ...tokenVectors(ofSource('source.words', j), ofSource('source.state', j), state),
            key: ofHead(ofSource(`${path}keys`, j)),
            value: ofHead(ofSource(`${path}values`, j)),
          }))
        : steps.map(({ embedding, position, input }, step) => ({
            ...{ embedding, position, input },
            key: ofHead(seen[step].used[`${path}keys`]),
            value: ofHead(seen[step].used[`${path}values`]),
          }));
    return { ...written, architecture: shape, head, looked, steps };
  });
}

/** A Transformer is traced through one `head` of its decoder, which is by default the first across of the shown layer. */
export async function traceDecoder(
  translator: Translator,
  sentence: string,
  whatIf: WhatIf,
  head?: Head,
): Promise<StepTrace> {
  const { shape } = translator.network;
  const source = translator.tokenize('source', sentence);
  if (shape.family === 'recurrent') return traceRecurrent(translator, shape, source, whatIf);
  const { layer, head: shown = 0 } = translator.shown!;
  return traceHead(translator, shape, source, whatIf, head ?? { kind: 'cross', layer, head: shown });
}
