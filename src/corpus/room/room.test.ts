import { expect, it } from 'vitest';
import { roomRows, scoreRoom } from './room';

const keyed = roomRows().filter(({ keys }) => keys);

it.each(['en', 'zh'])('finds every key word, name and number in the %s references', (language) => {
  const references = keyed.map((row) => row[language]);
  expect(scoreRoom(keyed, references, language)).toEqual({
    sentences: 200,
    whole: 200,
    namesAndNumbers: 108,
    carried: 108,
  });
});

it.each([
  ["Emma isn't 23.", 1, 2],
  ['EMMA is not 23', 1, 2],
  ['Emma is 23.', 0, 2],
  ["Emmanuel isn't 235.", 0, 0],
  ["Emma isn't twenty-three.", 1, 1],
])('scores “%s”', (translation, whole, carried) => {
  const row = { keys: { en: [['emma'], ['not', "n't"], ['23', 'twenty-three']] }, carried: ['Emma', '23'] };
  expect(scoreRoom([row], [translation], 'en')).toMatchObject({ whole, carried });
});
