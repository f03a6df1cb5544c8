import { expect, it } from 'vitest';
import { chooseSplitter, loadSplitter } from './splitter';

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
