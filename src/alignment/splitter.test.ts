import { expect, it } from 'vitest';
import { chooseSplitter, loadSplitter, partMarks } from './splitter';

it.each([
  ['spaces', "Mr. Speaker , l' eau .", 'Monsieur le Président .'],
  ['words', 'Is it far?', "C'est loin ?"],
  ['chinese-words', '猫喜欢牛奶。', 'Cats like milk.'],
])('chooses %s for %s', (splitter, source, target) => {
  expect(chooseSplitter([{ source, target }])).toBe(splitter);
});

it.each([
  ['spaces', 'Mr.  Speaker ,', ['mr.', 'speaker', ',']],
  ['words', 'Mr. Speaker,', ['mr', '.', 'speaker', ',']],
  ['characters', '4 May', ['4', '␣', 'm', 'a', 'y']],
])('cuts by %s', async (splitter, text, words) => {
  expect((await loadSplitter(splitter))(text)).toEqual(words);
});

it.each([
  ['oui,', ['oui', ',']],
  ["l'eau.", ["l'", 'eau', '.']],
  ['mr.', ['mr.']],
  ['(zèbre),', ['(', 'zèbre', ')', ',']],
  ["«l'eau»", ['«', "l'", 'eau', '»']],
  ['well-known', ['well-known']],
  ['3.5', ['3.5']],
  ['--', ['--']],
])('sets the marks of %s apart as a tokenised corpus has them', (word, words) => {
  const known = new Set(['oui', ',', '.', "l'", 'eau', 'mr.', 'mr', 'well']);
  expect(partMarks(word, (piece) => known.has(piece))).toEqual(words);
});
