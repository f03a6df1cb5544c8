import { expect, it } from 'vitest';
import { compareWording, isSameText } from './wording';

it.each([
  ['I am here.', 'i  AM here .', undefined, []],
  ['I’m here.', "I'm here.", undefined, []],
  ['I am here.', 'I am here', 'fullStop', []],
  ['我在这里。', '我在这里', 'fullStop', []],
  ['I am here.', 'I am here!', 'other', []],
  ['Yes, I am.', 'Yes I am', 'other', []],
  ['No, stop now', 'No stop, now', 'other', []],
  ["I'm here.", 'I am here.', undefined, [["I'm", 'I am']]],
  ["Tom's gone", 'Tom has gone.', 'fullStop', [["Tom's", 'Tom has']]],
  ["I can't go.", 'I cannot go.', undefined, [["can't", 'cannot']]],
  ["We won't, don't ask.", "We will not, don't ask.", undefined, [["won't", 'will not']]],
  ["Let's go.", 'Let us go.', undefined, [["Let's", 'Let us']]],
])('finds the same words in “%s” and “%s”', (one, other, punctuation, contractions) => {
  expect(compareWording(one, other)).toEqual({ punctuation, contractions });
  expect(compareWording(other, one)).toEqual({
    punctuation,
    contractions: contractions.map((pair) => pair.toReversed()),
  });
  expect(isSameText(one, other)).toBe(!punctuation && contractions.length === 0);
});

it.each([
  ['I am here.', 'I was here.'],
  ["I'm here.", 'I was here.'],
  ["I can't go.", 'I can go.'],
  ['He is gone.', 'He has gone.'],
  ['It costs 5%.', 'It costs 5.'],
  ['It is 3.5', 'It is 35'],
  ['a part', 'apart'],
  ['constructor', 'toString'],
  ['', 'Hello.'],
])('tells “%s” from “%s”', (one, other) => {
  expect([compareWording(one, other), compareWording(other, one)]).toEqual([undefined, undefined]);
});
