import { expect, it } from 'vitest';
import { learnTokenizer } from '../../text/tokenizer';
import { wordHints } from './word-hints';

const sentences = [
  ...Array(40).fill('the cat sees Tom and the dog.'),
  ...Array(3).fill('the otter sees Dubois.'),
  'the heron sees 1984 cats.',
];
const settings = { kind: 'bpe', vocabularySize: 200, spellsNames: true };
const tokenizer = await learnTokenizer(sentences, settings, 'source');
const summary = { countsWords: true, scripts: { source: 'latin' }, settings: { sourceTokenizer: settings } };
const hintsFor = (text) => wordHints(tokenizer.encode(text), summary);

it('says nothing of common words, common names and numbers', () =>
  expect(hintsFor('The cat sees Tom and 19.')).toMatchObject({ sentences: [], hard: [] }));

it('gives each rare word once with its count, the rarest first', () =>
  expect(hintsFor('the otter sees the heron and the otter and the her')).toEqual({
    sentences: ['In training, the model never saw “her”, and saw “heron” only once and “otter” 3 times.'],
    hard: ['her', 'heron', 'otter'],
  }));

it('says that a name is copied, and asks no larger model for it', () =>
  expect(hintsFor('Tom sees Dubois.')).toEqual({
    sentences: [
      'In training, the model saw “Dubois” only 3 times.',
      'It takes “Dubois” for a name, to be copied letter by letter.',
    ],
    hard: [],
  }));

it('explains an unknown word once', () =>
  expect(hintsFor('the otter sees the ζζ').sentences).toEqual([
    'In training, the model saw “otter” only 3 times.',
    'The model has no entry for “ζζ”, and reads it as one “unknown” token.',
  ]));

it('counts the rare words that it does not list', () =>
  expect(hintsFor('ho hn hs her hon hos hers hoss hons hns').sentences[0]).toMatch(
    /2 more marked words were rare too/,
  ));

it('guesses from the pieces only where a model has no counts', () => {
  const tokens = tokenizer.encode('the hetter cat').map((token) => ({ ...token, seen: undefined }));
  expect(wordHints(tokens, { ...summary, countsWords: false }).hard).toEqual(['hetter']);
  expect(wordHints(tokens, summary).hard).toEqual([]);
});
