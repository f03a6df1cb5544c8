/** What the default model does with the words that it is fed. */
import type { Facts } from '../../../src/messages/lesson-facts';
import { UNCHANGED } from '../../../src/neural/inspect/what-if';
import { isFair } from '../../../src/pages/lessons/answers';
import * as problems from '../../../src/pages/lessons/model-problems';
import { capitalize } from '../../../src/text/casing';
import { need, type Need } from '../need';
import { appointments, freelyTranslated, purchases } from '../pools/everyday';
import { isLoneWord, isRight, withoutStop } from '../reading';
import { referencesOf } from '../templates';

export const feedback: Need<Facts['feedback']> = need({
  about: 'a right translation goes on unchanged from the wrong pronoun',
  pool: purchases,
  async test(candidate, lab) {
    const { source: sentence, slots } = candidate;
    const prefix = slots.who.english === 'he' ? 'She' : 'He';
    const { text } = await lab.traceDecoder(sentence, UNCHANGED);
    if (!isRight(text, candidate)) return;
    const fed = await lab.traceDecoder(sentence, { ...UNCHANGED, prefix });
    return fed.text === text.replace(/^\w+/, prefix) && { sentence, meaning: withoutStop(text), prefix };
  },
});

export const forcing: Need<Facts['forcing']> = need({
  about: 'it guesses all of one reference, and recovers on one with the time first only with a teacher',
  pool: purchases,
  async test(candidate, lab) {
    const { source: sentence, slots } = candidate;
    const { text: reference } = await lab.traceDecoder(sentence, UNCHANGED);
    if (!isRight(reference, candidate)) return;
    const own = await lab.traceForcing(sentence, reference);
    const isGuessed = own.reference.every(({ id }, at) => id === own.forced.guesses[at].id);
    if (!isGuessed || Math.max(...own.forced.losses) > 0.5 || own.forced.mean > 0.25) return;

    const [when, guessed] = [slots.when.english, slots.who.english];
    const fronted = `${capitalize(when)} ${reference.replace(/^\w+/, guessed).replace(` ${when}`, '')}`;
    const { reference: wanted, forced, free } = await lab.traceForcing(sentence, fronted);
    // From the verb up to where the model would put the time.
    const [from, to] = [when.split(' ').length + 1, wanted.length - 2];
    return (
      [forced, free].every(({ guesses }) => guesses[0].text === guessed) &&
      Math.max(...forced.losses.slice(from, to)) < 0.7 &&
      Math.min(...free.losses.slice(from, to)) > 2 && {
        ...{ sentence, reference, fronted, guessed },
        wanted: wanted[0].text,
      }
    );
  },
});

export const surprise: Need<Facts['surprise']> = need({
  about: 'a word of the reference is not its first choice, and each slip gives another number',
  pool: appointments,
  async test(candidate, lab) {
    const { source: sentence } = candidate;
    for (const reference of referencesOf(candidate).slice(0, 2)) {
      const { reference: wanted, forced } = await lab.traceForcing(sentence, reference);
      for (const [at, { id }] of wanted.entries()) {
        if (id === forced.guesses[at].id || forced.losses[at] > 2.6 || !isLoneWord(wanted, at)) continue;
        const facts = { sentence, reference, step: at + 1 };
        if (isFair(await problems.decoder(lab, facts))) return facts;
      }
    }
  },
});

export const straying: Need<Facts['straying']> = need({
  about: 'running free, it is soon fed other words than the reference’s, and pays for it',
  pool: freelyTranslated,
  async test({ source: sentence, english: reference }, lab) {
    const { forced, free } = await lab.traceForcing(sentence, reference);
    const parting = forced.fed.findIndex(({ id }, at) => id !== free.fed[at]?.id);
    return parting >= 0 && parting < 3 && free.mean > forced.mean && { sentence, reference };
  },
});

export const wordOrder: Need<Facts['wordOrder']> = need({
  about: 'it finds its own right translation over ten times as likely as one in the Chinese order',
  pool: purchases,
  async test(candidate, lab) {
    const { who, when, did, thing } = candidate.slots;
    const english = `${who.english} ${when.english} ${did.english} ${thing.english}.`;
    const facts = { sentence: candidate.source, reference: referencesOf({ ...candidate, english })[0] };
    const { text } = await lab.translate(facts.sentence, problems.CLOSING_SEARCH);
    if (!isRight(text, candidate)) return;
    const problem = await problems.closing(lab, facts);
    return Number(problem.answer) > 1 && isFair(problem) && facts;
  },
});
