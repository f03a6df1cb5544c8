/** What the shipped word-based system does, with all its parts and without one. */
import { sum } from '../../../src/base/arrays';
import type { Facts } from '../../../src/messages/lesson-facts';
import { capitalize } from '../../../src/text/casing';
import { LanguageModel } from '../../../src/statistical/language-model/language-model';
import { scaleWeights } from '../../../src/statistical/word/lattice';
import { contestOf, meetingsOf } from '../../../src/statistical/word/meetings';
import { translateBy } from '../../../src/statistical/word/stages';
import { viewWords } from '../../../src/statistical/word/views';
import { need, type Need } from '../need';
import { errands } from '../pools/everyday';
import { withoutStop } from '../reading';
import { referencesOf } from '../templates';

export const reordered: Need<Facts['reordered']> = need({
  about: 'the noisy channel is right only with both its models, and counting takes “the” for the place',
  pool: errands,
  async test(candidate, lab) {
    const { source: sentence, slots } = candidate;
    const system = await lab.wordSystem();
    const [reference] = referencesOf(candidate);
    const [time, place] = [slots.when, slots.place].map(({ source, english }) => ({
      word: source,
      gloss: english,
    }));
    const weighed = (translation: number, language: number): string =>
      system.translate(sentence, { weights: scaleWeights(system.settings.weights, translation, language) });
    const inChineseOrder = new RegExp(`${time.gloss}.* ${place.gloss}`);
    if (weighed(1, 1) !== reference || weighed(0, 1).split(' ').length > 2) return;
    if (![translateBy('words', system, sentence), weighed(1, 0)].every((text) => inChineseOrder.test(text)))
      return;

    const { columns, targets } = meetingsOf(system, sentence, reference);
    const column = columns.findIndex(({ word }) => word === place.word);
    const row = targets.findIndex(({ word }) => word === place.gloss);
    const { chosen, rival } = column < 0 ? {} : contestOf(columns[column]);
    if (chosen?.word !== place.gloss || rival?.word !== 'the') return;

    const shuffled = capitalize(`${slots.who.english} ${time.gloss} went to the ${place.gloss}.`);
    const model = new LanguageModel(system.data.ngrams, 3);
    const score = (text: string): number =>
      sum(viewWords(system, model, text).scores.map((word) => word.logProbability));
    return (
      score(reference) > score(shuffled) + 1 && {
        ...{ sentence, reference, shuffled, time, place },
        meaning: withoutStop(reference),
        cell: column * targets.length + row,
      }
    );
  },
});
