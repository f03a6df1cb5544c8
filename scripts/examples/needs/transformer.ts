/** What the shipped Transformer's heads do, and what it loses without its scaling, positions and masks. */
import { argmax } from '../../../src/base/arrays';
import type { Facts, HeadAt } from '../../../src/messages/lesson-facts';
import { tracePadding } from '../../../src/neural/inspect/padding';
import { traceDecoder } from '../../../src/neural/inspect/trace-decoder';
import { UNCHANGED } from '../../../src/neural/inspect/what-if';
import type { Transformer } from '../../../src/neural/settings';
import { TRANSFORMER } from '../../../src/neural/shipped';
import {
  headsOf,
  headWithin,
  labelOf,
  surveyOf,
  type Head,
  type HeadKind,
  type Place,
  type Survey,
} from '../../../src/neural/transformer/heads';
import { traceHeads, traceOrder } from '../../../src/neural/transformer/trace';
import type { Translator } from '../../../src/neural/translator';
import { attentionLink } from '../../../src/state/links/attention';
import type { Lab } from '../lab';
import { need, type Need } from '../need';
import { appointments, purchases } from '../pools/everyday';
import { isRight, meanPeak, mention, withoutStop } from '../reading';

const BATCH_LENGTH = 16;

const linked = ({ layer, head }: Head): HeadAt => ({ layer: layer + 1, head: head + 1 });

/** `usual` is the head of cross-attention that the pages open on. */
async function open(
  lab: Lab,
): Promise<{ translator: Translator; shape: Transformer; survey: Survey; usual: Head }> {
  const translator = await lab.translator(TRANSFORMER);
  const shape = translator.network.shape as Transformer;
  const survey = surveyOf(lab.model(TRANSFORMER))!;
  return { translator, shape, survey, usual: headWithin(shape, 'cross', {}, survey) };
}

export const transformer: Need<Facts['transformer']> = need({
  about:
    'a Transformer with rotary positions is right, and has heads for the link, the previous and next token, END and START',
  pool: purchases,
  async test(candidate, lab) {
    const { translator, shape, survey } = await open(lab);
    const strongest = (kind: HeadKind, place: Place): Facts['transformer']['link'] | undefined =>
      survey.heads
        .map(({ shares, ...head }) => ({ head, ...labelOf(shares) }))
        .filter((each) => each.head.kind === kind && each.place === place && each.share > 0.5)
        .map(({ head, share }) => ({ ...linked(head), share }))
        .sort((a, b) => b.share - a.share)
        .at(0);
    const link = strongest('cross', 'link');
    const [previous, next, end] = (['previous', 'next', 'end'] as const).map((at) =>
      strongest('encoder', at),
    );
    if (!link || !previous || !next || !end || !strongest('decoder', 'start')) return;
    // Two steps go from the head that follows the links to the first one.
    if (shape.positions !== 'rotary' || link.layer + link.head === 2) return;
    const { text } = await translator.translate(candidate.source);
    const { embeddingSize: size, heads, encoderLayers, decoderLayers } = shape;
    return (
      isRight(text, candidate) && {
        ...{ sentence: candidate.source, meaning: withoutStop(text) },
        ...{ size, heads, encoderLayers, decoderLayers, link, previous, next, end },
      }
    );
  },
});

export const asking: Need<Facts['asking']> = need({
  about: 'one head gives most of its attention to the word that a right translation is writing',
  pool: appointments,
  async test(candidate, lab) {
    const { source: sentence, slots } = candidate;
    const { translator, usual } = await open(lab);
    const { source, target, weights, text } = await traceDecoder(translator, sentence, UNCHANGED, usual);
    const { source: word, english: gloss } = slots.place;
    const at = target.findIndex(({ text }) => text === gloss);
    if (!isRight(text, candidate) || at < 0 || source[argmax(weights[at])].text !== word) return;
    const weight = Math.max(...weights[at]);
    return weight > 0.6 && { sentence, word, gloss, step: at + 1, weight, ...linked(usual) };
  },
});

export const unscaled: Need<Facts['unscaled']> = need({
  about: 'leaving out √d gives nearly all of each row’s weight to one token',
  pool: purchases,
  async test({ source: sentence }, lab) {
    const { translator, shape } = await open(lab);
    for (const head of headsOf(shape, 'cross')) {
      const peak = async (unscaled: boolean): Promise<number> =>
        meanPeak((await traceDecoder(translator, sentence, { ...UNCHANGED, unscaled }, head)).weights);
      const [scaled, raw] = [await peak(false), await peak(true)];
      if (scaled < 0.65 && raw > 0.9) return { sentence, scaled, raw, ...linked(head) };
    }
  },
});

export const farLook: Need<Facts['farLook']> = need({
  about: 'in one head of the encoder, a word gives most of its attention to one at least three tokens away',
  pool: appointments,
  async test({ source: sentence, slots }, lab) {
    const { translator, shape } = await open(lab);
    const { source, attention } = await traceHeads(translator, sentence, []);
    const words = Object.values(slots).flatMap(({ source: word, english: gloss }) => {
      const at = source.findIndex(({ text }) => text === word);
      return at < 0 ? [] : [{ at, glossed: { word, gloss } }];
    });
    for (const head of headsOf(shape, 'encoder'))
      for (const from of words)
        for (const to of words) {
          const weight = attention.encoder[head.layer][head.head][from.at][to.at];
          const distance = Math.abs(from.at - to.at);
          if (distance >= 3 && weight > 0.5)
            return {
              ...{ sentence, distance, weight, ...linked(head) },
              ...{ from: from.glossed, to: to.glossed, row: source[from.at].word },
            };
        }
  },
});

export const vital: Need<Facts['vital']> = need({
  about: 'most heads of cross-attention can each be off with no change, and one loses the time',
  pool: purchases,
  async test(candidate, lab) {
    const { source: sentence, slots } = candidate;
    const { translator, shape } = await open(lab);
    const { text: whole } = await translator.translate(sentence);
    if (!isRight(whole, candidate)) return;
    const heads = headsOf(shape, 'cross');
    const outputs: string[] = [];
    for (const head of heads)
      outputs.push((await translator.probing({ off: [head] }).translate(sentence)).text);
    const spare = outputs.filter((text) => text === whole).length;
    const head = heads.find((_, at) => !mention(outputs[at], slots.when));
    return (
      head && spare > heads.length / 2 && { sentence, spare, gloss: slots.when.english, ...linked(head) }
    );
  },
});

export const early: Need<Facts['early']> = need({
  about: 'the decoder’s first layer has some tokens of a right translation, and lacks some',
  pool: purchases,
  async test(candidate, lab) {
    const { source: sentence } = candidate;
    const { text, target, lens } = await traceHeads((await open(lab)).translator, sentence, []);
    const [known, tokens] = [
      lens[0].filter(({ token }, at) => token === target[at].id).length,
      target.length,
    ];
    return isRight(text, candidate) && known > 1 && known < tokens - 1 && { sentence, known, tokens };
  },
});

export const shuffled: Need<Facts['shuffled']> = need({
  about: 'the first two shuffles change a right translation, but only with positions',
  pool: purchases,
  async test(candidate, lab) {
    const { source: sentence } = candidate;
    const { translator } = await open(lab);
    const first = attentionLink.schema.shuffle.fallback;
    let text = '';
    for (const seed of [first, first + 1]) {
      const { on, off } = await traceOrder(translator, sentence, seed);
      text = on!.typed.text;
      if (!isRight(text, candidate) || text === on!.shuffled.text) return;
      if (off!.typed.text !== off!.shuffled.text) return;
    }
    return { sentence, meaning: withoutStop(text) };
  },
});

export const padded: Need<Facts['padded']> = need({
  about: 'without the padding mask, attention leaks and a right translation changes',
  pool: purchases,
  async test(candidate, lab) {
    const { source: sentence } = candidate;
    const batching = { mates: [sentence], width: BATCH_LENGTH };
    const { masked, unmasked } = await tracePadding((await open(lab)).translator, sentence, batching);
    const isSpoilt = unmasked.onPadding! > 0.1 && !isRight(unmasked.text, candidate);
    return isRight(masked.text, candidate) && isSpoilt && { sentence, longest: BATCH_LENGTH };
  },
});
