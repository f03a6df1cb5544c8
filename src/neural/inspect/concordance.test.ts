import { expect, it } from 'vitest';
import { findPhrase } from './concordance';

const pairs = [
  { source: '对不起，我对你说谎了。', target: 'Sorry, I lied to you.' },
  { source: '对不起。', target: 'So  sorry.' },
  { source: '这样也对。', target: "That's so." },
];
const find = (side, words, kind = 'bpe', limit = 10) =>
  findPhrase(pairs, { side, words, cutting: { kind, script: side === 'source' ? 'han' : 'latin' } }, limit);
const marked = ({ shortest }) => shortest.map(({ parts }) => parts.join('|'));

it.each([
  ['source', ['对'], ['这样也|对|。', '对不起，我|对|你说谎了。']],
  ['source', ['对', '你'], ['对不起，我|对你|说谎了。']],
  ['source', ['你', '对'], []],
  ['target', ['so'], ['|So|  sorry.', "That's |so|."]],
  ['target', ['so', 'sorry'], ['|So sorry|.']],
  ['target', ['that', "'s"], ["|That's| so."]],
  ['target', ['.*'], []],
])('finds whole words: %s %j', async (side, words, expected) => {
  expect(marked(await find(side, words))).toEqual(expected);
});

it('finds characters, and spaces, for a model that reads characters', async () => {
  expect(marked(await find('target', ['d', '␣', 't'], 'characters'))).toEqual(['Sorry, I lie|d t|o you.']);
});

it('counts every pair, and lists the shortest with their translations', async () => {
  expect(await find('target', ['sorry'], 'bpe', 1)).toMatchObject({
    total: 2,
    shortest: [{ other: '对不起。' }],
  });
});
