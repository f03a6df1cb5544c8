/** Where the default model looks, and what that does. */
import { argmax } from '../../../src/base/arrays';
import type { Facts } from '../../../src/messages/lesson-facts';
import { UNCHANGED } from '../../../src/neural/inspect/what-if';
import { wordAttention } from '../../../src/neural/word-attention';
import { countKept, CONTRAST_BEAM_WIDTH, matchWords } from '../../../src/pages/attention/contrast';
import { isFair, judge } from '../../../src/pages/lessons/answers';
import * as problems from '../../../src/pages/lessons/model-problems';
import type { Example } from '../../../src/state/examples';
import { attentionLink, TEMPERATURES } from '../../../src/state/links/attention';
import { wordsOf } from '../../../src/text/word-spans';
import { need, type Need } from '../need';
import { appointments } from '../pools/everyday';
import { fewClauses } from '../pools/long';
import { atHome, glossed, isLoneWord, isRight, meanPeak, mention } from '../reading';
import { referencesOf } from '../templates';

export const look: Need<Facts['look']> = need({
  about: 'a right translation looks at the place and back at the time, and loses the place if that is masked',
  pool: appointments,
  async test(candidate, lab) {
    const { source: sentence, slots } = candidate;
    const translation = await atHome(lab, sentence);
    if (!isRight(translation.text, candidate)) return;
    const [sources, targets] = [translation.source, translation.target].map(wordsOf);
    const rows = wordAttention(translation);
    const [written, late] = [slots.place, slots.when].map(({ source, english }) =>
      targets.findIndex(({ text }, at) => text === english && sources[argmax(rows[at])]?.text === source),
    );
    const position = translation.source.findIndex(({ text }) => text === slots.place.source);
    if (Math.min(written, late, position) < 0) return;
    const whole = await lab.traceDecoder(sentence, UNCHANGED);
    const masked = await lab.traceDecoder(sentence, { ...UNCHANGED, masked: [position] });
    const { source: word, english: gloss } = slots.place;
    return (
      !!mention(whole.text, slots.place) &&
      !mention(masked.text, slots.place) &&
      Math.abs(Math.max(...rows[0]) - Math.max(...rows[late])) > 0.02 && {
        ...{ sentence, word, gloss, written, late },
        position: position + 1,
      }
    );
  },
});

export const sharp: Need<Facts['sharp']> = need({
  about: 'one step gives over 70% of its attention to the word that it translates',
  pool: appointments,
  async test({ source: sentence, slots: { place } }, lab) {
    const { source, target, weights } = await lab.traceDecoder(sentence, UNCHANGED);
    const at = target.findIndex(({ text }) => text === place.english);
    if (at < 0 || source[argmax(weights[at])].text !== place.source) return;
    const weight = Math.max(...weights[at]);
    return weight > 0.7 && { sentence, word: place.source, gloss: place.english, step: at + 1, weight };
  },
  preferred: ({ weight }) => weight > 0.9,
});

export const divided: Need<Facts['divided']> = need({
  about: 'one step divides its attention between two words, so that the question has one clear answer',
  pool: appointments,
  async test({ source: sentence }, lab) {
    const { source, weights } = await lab.traceDecoder(sentence, UNCHANGED);
    for (const [at, row] of weights.entries()) {
      const top = argmax(row);
      const next = argmax(row.with(top, 0));
      if (row[top] > 0.6 || ![top, next].every((each) => isLoneWord(source, each))) continue;
      // A student must be able to see which bar is the tallest.
      if (row[top] - row[next] < 0.03) continue;
      const facts = { sentence, step: at + 1 };
      const problem = await problems.bottleneck(lab, facts);
      const isOnPage = row.some((shown) => judge(problem, shown.toFixed(2)).outcome === 'right');
      if (isFair(problem) && !isOnPage) return facts;
    }
  },
});

export const flattened: Need<Facts['flattened']> = need({
  about: 'the highest temperature halves the largest weights, and the translation loses a word',
  pool: appointments,
  async test({ source: sentence, slots: { place } }, lab) {
    const plain = await lab.traceDecoder(sentence, UNCHANGED);
    const flat = await lab.traceDecoder(sentence, { ...UNCHANGED, temperature: TEMPERATURES.most });
    const [before, after] = [plain, flat].map(({ weights }) => meanPeak(weights));
    return (
      after < before / 2 &&
      !!mention(plain.text, place) &&
      !mention(flat.text, place) && { sentence, gloss: place.english }
    );
  },
});

export const longExample: Need<Example> = need({
  about: 'the small model with attention keeps 90% of the words, and the one with none at most 60%',
  pool: fewClauses,
  async test(candidate, lab) {
    const { source } = candidate;
    const [reference] = referencesOf(candidate);
    const { top, bottom } = attentionLink.schema;
    const [attending, plain] = [await lab.translator(top.fallback), await lab.translator(bottom.fallback)];
    const shareOf = async (translator: typeof plain): Promise<number> => {
      const { text } = await translator.translate(source, { width: CONTRAST_BEAM_WIDTH });
      const { kept, of } = countKept(matchWords(text, reference));
      return kept / of;
    };
    const glosses = glossed(attending.tokenize('source', source));
    if (!glosses || (await shareOf(attending)) < 0.9 || (await shareOf(plain)) > 0.6) return;
    // The lesson steps through the greedy output of the model with none.
    const { text } = await plain.translate(source);
    const { kept, of } = countKept(matchWords(text, reference));
    return kept < of && { point: 'long' as const, source, reference, glosses };
  },
});
