import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import third from './fixtures/tokenizer-v3.json';
import { learnTokenizer, loadTokenizer } from './tokenizer';
import { tokenizerDataSchema } from './tokenizer-data';

const times = (count, sentence) => Array(count).fill(sentence);
const english = [
  ...times(30, 'Then Tom saw the cat in Paris.'),
  ...times(3, 'The rose is red.'),
  'Rose met Camille Dubois at 14:35, and an iPhone cost 1,290.',
  'Abcdefghijklmnopqrstuvwxyz is 60789.',
];
const learn = (sentences, settings = {}, side = 'source') =>
  learnTokenizer(sentences, { kind: 'bpe', vocabularySize: 500, ...settings }, side);
const pieces = (tokenizer, text) =>
  tokenizer
    .encode(text)
    .map((token) => token.text)
    .join(' ');
const roundTrip = (tokenizer, text) => tokenizer.decode(tokenizer.encode(text).map(({ id }) => id));
const seen = (tokenizer, text) => [
  ...new Map(tokenizer.encode(text).map((token) => [token.word, token.seen])).values(),
];

describe('counts of rare words', () => {
  it('are those of the training text in any case, and absent for common words and marks', async () => {
    expect(seen(await learn(english), 'The ROSE met a cat!')).toEqual([
      undefined,
      4,
      1,
      0,
      undefined,
      undefined,
    ]);
  });

  it('equal a plain count', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.constantFrom('a', 'ab', 'Ab', 'abc', 'b'), { minLength: 1, maxLength: 40 }),
        async (words) => {
          const count = words.filter((word) => /^ab$/i.test(word)).length;
          expect(seen(await learn([words.join(' ')]), 'ab')).toEqual([count < 10 ? count : undefined]);
        },
      ),
      { seed: 1, numRuns: 30 },
    ));

  it('are kept for a source only', async () => {
    expect((await learn(english, {}, 'target')).data.words).toBeUndefined();
  });

  it('rise with further training, which never changes how a word is cut', async () => {
    const first = await learn(english, { spellsNames: true });
    const later = first
      .afterReading([...times(40, 'Camille ran.'), 'A rose.', 'A dog.'])
      .afterReading(['Dubois met Dubois.']);
    expect(seen(later, 'Camille rose dog Dubois met')).toEqual([undefined, 4, 1, 2, 1]);
    expect(pieces(later, 'Camille')).toBe('C a m i l l e');
  });
});

describe('spelling names out', () => {
  it('spells numbers and uncommon names, and leaves common names and ordinary words whole', async () => {
    const tokenizer = await learn(english, { spellsNames: true });
    expect(pieces(tokenizer, 'Rose saw Tom, Dan and 19.')).toMatch(/^rose saw tom , D a n .* 1 9 \.$/);
    expect(seen(tokenizer, 'Dan 19')).toEqual([0, undefined]);
  });

  it('writes a name in its own case, even first in a sentence', async () => {
    const tokenizer = await learn(english, { spellsNames: true }, 'target');
    for (const text of ['iPhone saw Dubois in Paris at 14:35.', 'Camille saw the rose.'])
      expect(roundTrip(tokenizer, text)).toBe(text);
  });

  it('spells any uncommon Latin word inside Chinese', async () => {
    const tokenizer = await learn([...times(30, '我的app很好。'), '我用python写代码，我们都很喜欢。'], {
      spellsNames: true,
    });
    expect(pieces(tokenizer, '我的app python')).toBe('我 的 app p y t h o n');
  });

  it.each([5, 20, 60])('keeps within a vocabulary of %i', async (vocabularySize) => {
    expect((await learn(english, { spellsNames: true, vocabularySize })).size).toBeLessThanOrEqual(
      vocabularySize,
    );
  });

  it('opens a stored tokeniser of version 3', async () => {
    const tokenizer = await loadTokenizer(tokenizerDataSchema.parse(third));
    expect(pieces(tokenizer, 'Tom saw Dubois at 14.')).toBe('tom saw D u b o i s a t 1 4 .');
    expect(seen(tokenizer, 'rose dog')).toEqual([4, 1]);
  });
});
