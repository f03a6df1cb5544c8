/** What the default model gets wrong, and something like it that it gets right. */
import type { Facts } from '../../../src/messages/lesson-facts';
import { UNCHANGED } from '../../../src/neural/inspect/what-if';
import type { Translation } from '../../../src/neural/translation';
import { isFair } from '../../../src/pages/lessons/answers';
import * as problems from '../../../src/pages/lessons/model-problems';
import { wordsOf, type WordSpan } from '../../../src/text/word-spans';
import { nouns } from '../../shipped/written';
import { need, type Need } from '../need';
import { colouredPurchases, commonIdioms, errands, literally } from '../pools/everyday';
import * as hard from '../pools/hard';
import { joined, manyClauses } from '../pools/long';
import { atHome, glossOf, isRight, meaningOf, mention, withoutStop } from '../reading';
import type { Candidate } from '../templates';

const isNounOf = (kinds: string[], word: string): boolean =>
  nouns.some(({ kind, en }) => en === word && kinds.includes(kind));

/** The one word that stands for the animal, in an output that is otherwise right. */
function substituteIn(
  { text, target }: Translation,
  { source, english, slots }: Candidate,
): WordSpan | undefined {
  if (mention(text, slots.animal)) return;
  return wordsOf(target).find(({ text: word }) => {
    const article = /^[aeiou]/.test(word) ? 'an' : 'a';
    return isRight(text, {
      source,
      english: english.replace(`a ${slots.animal.english}`, `${article} ${word}`),
    });
  });
}

export const unknown: Need<Facts['unknown']> = need({
  about: 'it knows no character of an animal’s name and writes another word, but translates a common animal',
  pool: hard.rareAnimals,
  async test(candidate, lab) {
    const { source: sentence, slots } = candidate;
    const [word, gloss] = [slots.animal.source, glossOf(slots.animal)];
    const tokens = (await lab.translator()).tokenize('source', sentence);
    if (tokens.flatMap(({ text, unknown }) => (unknown ? [text] : [])).join('') !== word) return;
    const translation = await atHome(lab, sentence);
    const substitute = substituteIn(translation, candidate);
    if (!substitute) return;
    // As the page writes it, where it is a name.
    const instead = new RegExp(`\\b${substitute.text}\\b`, 'i').exec(translation.text)![0];
    for (const common of hard.commonAnimals) {
      const known = {
        sentence: sentence.replace(word, common.source),
        word: common.source,
        gloss: common.english,
      };
      if (mention((await atHome(lab, known.sentence)).text, common))
        return { sentence, meaning: meaningOf(candidate), word, gloss, instead, known };
    }
  },
  preferred: ({ instead }) => isNounOf(['animal'], instead),
});

const readInPieces = (pool: hard.Compound[]): Need<Facts['pieces']> =>
  need({
    about: 'a word is cut into its characters, and one of them is translated instead of the word',
    pool,
    async test({ source: sentence, animal, characters }, lab) {
      const { source, text } = await atHome(lab, sentence);
      const isCut = characters.every((one) =>
        source.some(({ text, unknown }) => text === one.source && !unknown),
      );
      const literal = characters.map((one) => mention(text, one)).findLast(Boolean);
      if (!isCut || !literal || mention(text, animal)) return;
      const pieces = characters.map((one) => ({ word: one.source, gloss: one.english }));
      return { sentence, word: animal.source, gloss: animal.english, pieces, literal };
    },
  });

export const pieces = readInPieces(hard.landCompounds);
export const morePieces = readInPieces(hard.seaCompounds);

export const news: Need<Facts['news']> = need({
  about: 'it misses a term of the news, and its tokens, words and characters all differ in number',
  pool: hard.news,
  async test(candidate, lab) {
    const { source: sentence, key } = candidate;
    const { text, source } = await atHome(lab, sentence);
    const facts = { sentence, meaning: meaningOf(candidate), word: key.source, gloss: glossOf(key) };
    const isCut = wordsOf(source).some(({ pieces }) => pieces > 1);
    return isCut && !mention(text, key) && isFair(await problems.failures(lab, facts)) && facts;
  },
});

export const everyday: Need<Facts['everyday']> = need({
  about: 'it translates everyday talk rightly',
  pool: errands,
  async test(candidate, lab) {
    const { text } = await atHome(lab, candidate.source);
    return isRight(text, candidate) && { sentence: candidate.source, meaning: withoutStop(text) };
  },
});

export const skipped: Need<Facts['skipped']> = need({
  about: 'it skips a word of an earlier clause, which comes back without the last clause',
  pool: manyClauses,
  async test(candidate, lab) {
    const { source: sentence, clauses } = candidate;
    const shorter = joined(clauses.slice(0, -1));
    const { text } = await atHome(lab, sentence);
    const lost = shorter.clauses.filter(({ key }) => !mention(text, key));
    if (lost.length === 0) return;
    const mended = await atHome(lab, shorter.source);
    const key = lost.find((clause) => mention(mended.text, clause.key) === glossOf(clause.key))?.key;
    return (
      key && {
        ...{ sentence, shorter: shorter.source, clauses: clauses.length },
        ...{ meaning: meaningOf(candidate), word: key.source, gloss: glossOf(key) },
      }
    );
  },
});

export const idiom: Need<Facts['idiom']> = need({
  about: 'it translates a part of an idiom, and not its meaning',
  pool: hard.idioms,
  async test(candidate, lab) {
    const { source: sentence, key, wordForWord } = candidate;
    const { text } = await atHome(lab, sentence);
    const literal = mention(text, candidate.literal);
    if (!literal || mention(text, key)) return;
    return { sentence, meaning: meaningOf(candidate), word: key.source, gloss: wordForWord, literal };
  },
});

export const knownIdiom: Need<Facts['knownIdiom']> = need({
  about: 'it translates the meaning of an idiom',
  pool: commonIdioms,
  async test(candidate, lab) {
    const { source: sentence } = candidate;
    const [word, gloss] = [...literally].find(([idiom]) => sentence.includes(idiom))!;
    return isRight((await atHome(lab, sentence)).text, candidate) && { sentence, word, gloss };
  },
});

export const garbled: Need<Facts['garbled']> = need({
  about: 'the network is right, and the noisy channel knows every word but spoils a coloured thing',
  pool: colouredPurchases,
  async test(candidate, lab) {
    const { source: sentence, english } = candidate;
    const { text } = await atHome(lab, sentence);
    if (!isRight(text, candidate)) return;
    const output = (await lab.wordSystem()).translate(sentence);
    const object = { ...candidate, english: / a (.*) yesterday/.exec(english)![1] };
    return (
      !/\p{sc=Han}/u.test(output) && !mention(output, object) && { sentence, meaning: withoutStop(text) }
    );
  },
});

export const invented: Need<Facts['invented']> = need({
  about: 'the noisy channel leaves an animal in Chinese, and the network writes another animal or a thing',
  pool: hard.rareAnimals,
  async test(candidate, lab) {
    const { source: sentence, slots } = candidate;
    const translation = await atHome(lab, sentence);
    const word = substituteIn(translation, candidate);
    if (word?.pieces !== 1 || !isNounOf(['animal', 'object'], word.text)) return;
    if (!(await lab.wordSystem()).translate(sentence).includes(slots.animal.source)) return;
    const { text } = await lab.traceDecoder(sentence, UNCHANGED);
    const meaning = meaningOf(candidate);
    return text === translation.text && { sentence, meaning, instead: word.text, step: word.first + 1 };
  },
  preferred: ({ instead }) => isNounOf(['animal'], instead),
});
