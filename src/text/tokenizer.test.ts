import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import saved from './fixtures/tokenizer-v1.json';
import { splitLines } from './lines';
import { END, PAD, START, UNK } from './special-tokens';
import { learnTokenizer, loadTokenizer } from './tokenizer';
import { tokenizerDataSchema, tokenizerKinds } from './tokenizer-data';
import { scanWords } from './words';

const learn = (sentences, kind = 'bpe', vocabularySize = 500) =>
  learnTokenizer(sentences, { kind, vocabularySize });
const ids = (tokenizer, text) => tokenizer.encode(text).map((token) => token.id);
const texts = (tokenizer, text) => tokenizer.encode(text).map((token) => token.text);
const roundTrip = (tokenizer, text) => tokenizer.decode(ids(tokenizer, text));

const samples = {
  English: [
    "Tom and I don't watch TV, but I'm told that Tom's aunt does.",
    'She said, "It costs $5." "Is it 3.5 or 1,000?" We left at 2:30.',
    "Ask Mr. Li (my parents' friend) about the well-known café.",
  ],
  French: [
    "Est-ce que l'eau est froide ? Oui, très !",
    "Il a dit : « Va-t'en d'ici. »",
    "J'habite à Saint-Malo.",
  ],
  Chinese: ['我对你感到满意。', '他说：“你好，Tom！”', '你2:30来吗？', '我爱New York。'],
  dates: ['2026-12-25', '1999-01-02'],
  letters: ['c b a', 'zyx i'],
};

describe.each(tokenizerKinds)('%s', (kind) => {
  it.each(Object.entries(samples))('writes %s back as it was, after saving', async (_, sentences) => {
    const { data } = await learn(sentences, kind);
    const tokenizer = await loadTokenizer(tokenizerDataSchema.parse(JSON.parse(JSON.stringify(data))));
    expect(sentences.map((text) => roundTrip(tokenizer, text))).toEqual(sentences);
  });

  it('keeps empty lines and collapses spaces', async () => {
    const lines = splitLines('go  on\n\nstop');
    const tokenizer = await learn(lines, kind);
    expect(lines.map((line) => roundTrip(tokenizer, line))).toEqual(['go on', '', 'stop']);
  });

  it.each(['constructor', '__proto__', '<s>', '</s>', '<unk>', 'NULL', '##a'])(
    'treats %s as ordinary text',
    async (text) => {
      const tokenizer = await learn([text], kind);
      expect(Math.min(...ids(tokenizer, text))).toBeGreaterThan(END);
      expect(roundTrip(tokenizer, text).replaceAll(' ', '')).toBe(text);
    },
  );

  it('gives the same tokens to text that reads the same', async () => {
    const tokenizer = await learn(["l'eau du café ?"], kind);
    expect(tokenizer.encode('L’eau du cafe\u0301 ？')).toEqual(tokenizer.encode("l'eau du café ?"));
  });

  it('never halves a character', async () => {
    expect(texts(await learn(['你好'], kind), '𠀀𠀁')).toEqual(['𠀀', '𠀁']);
  });

  it('skips special tokens when it decodes', async () => {
    const tokenizer = await learn(['a'], kind);
    expect(tokenizer.decode([START, UNK, ...ids(tokenizer, 'a'), END, PAD])).toBe('a');
  });

  it('stays within its vocabulary and loses no word, for any text', async () => {
    const text = fc.string({
      unit: fc.oneof(
        fc.constantFrom(...`ab #'"-.İ1`),
        fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
      ),
    });
    const property = fc.asyncProperty(
      fc.array(text),
      text,
      fc.integer({ min: 5, max: 40 }),
      async (sentences, typed, size) => {
        const tokenizer = await learn([...sentences, 'latin letters '.repeat(40)], kind, size);
        const tokens = tokenizer.encode(typed);
        expect(tokenizer.size).toBeLessThanOrEqual(size);
        expect(tokens.every((token) => token.id < tokenizer.size)).toBe(true);
        expect(tokenizer.decode(tokens.map((token) => token.id))).not.toMatch(/^ | $| {2}/);
        if (kind === 'characters') return;
        const words = [];
        for (const token of tokens) words[token.word] = (words[token.word] ?? '') + token.text.toLowerCase();
        const scanned = scanWords(typed, (run) => [...run], tokenizer.data.style.spelling.kept);
        expect(words).toEqual(scanned.map(({ text }) => text.toLowerCase()));
      },
    );
    await fc.assert(property, { seed: 1 });
  });
});

it('shows a space as ␣', async () => {
  expect(texts(await learn(['a b'], 'characters'), 'a b')).toEqual(['a', '␣', 'b']);
});

it('makes one piece of each word of a small vocabulary, and marks others as typed', async () => {
  const tokenizer = await learn(['the cat sleeps', 'the cat sleeps']);
  expect(tokenizer.data.pieces.toSorted()).toEqual(['cat', 'sleeps', 'the']);
  expect(tokenizer.encode('the Cats')[1]).toEqual({ id: UNK, text: 'Cats', word: 1, unknown: true });
});

it('leaves out the rarest when the alphabet does not fit', async () => {
  const tokenizer = await learn(['我，我，我，你，你，他'], 'bpe', 7);
  expect(tokenizer.encode('我，你，他').map((token) => token.unknown)).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});

it.each(tokenizerKinds)(
  '%s leaves what a large text has once unknown, so that training meets UNK',
  async (kind) => {
    const tokenizer = await learn([...Array(5000).fill('a b'), 'z'], kind);
    expect(ids(tokenizer, 'z')).toEqual([UNK]);
  },
);

it.each([
  [['walked talked', 'talks walks'], 'walks talked'],
  [['我感到满意'], '我感到满意'],
])('finds the words of generated pieces in %s', async (sentences, text) => {
  const tokenizer = await learn(sentences, 'bpe', 12);
  const tokens = tokenizer.encode(text);
  expect(tokens.length).toBeGreaterThan(tokens.at(-1).word + 1);
  expect(tokenizer.tokens(ids(tokenizer, text))).toEqual(tokens);
});

it('reads a tokeniser saved in version 1', async () => {
  const tokenizer = await loadTokenizer(tokenizerDataSchema.parse(saved));
  expect(ids(tokenizer, 'Tom sings.')).toEqual([4, 5, 7, 6]);
  expect(tokenizer.decode([5, 4, 6])).toBe('Sing Tom.');
});
