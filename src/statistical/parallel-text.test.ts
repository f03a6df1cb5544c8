import { describe, expect, it } from 'vitest';
import { indexBitext } from '../alignment/bitext';
import { InputError } from '../base/input-error';
import { generateCorpus } from '../corpus/generated/generate';
import { learnTokenizer } from '../text/tokenizer';
import { wordsOf } from '../text/word-spans';
import { canineSystem } from './hiero/canine';
import { CANINE } from './hiero/examples';
import { isOtherLanguage, openLanguage, readParallelText, UNKNOWN } from './parallel-text';

describe.each(['zh-en', 'fr-en', 'dates'] as const)('%s as parallel text', (name) => {
  const { train } = generateCorpus(name, { trainSize: 150 });

  it.each([false, true])('writes its targets back as they were (swapped: %s)', async (swapped) => {
    const swap = swapped && name !== 'dates';
    const pairs = swap ? train.map(({ source, target }) => ({ source: target, target: source })) : train;
    const text = await readParallelText(pairs);
    const target = await openLanguage(structuredClone(text.target.data));
    const written = text.pairs.map((pair) =>
      target.write([...pair.target].map((id) => target.data.words[id])),
    );
    expect(written).toEqual(pairs.map((pair) => pair.target));
  });

  it('has the words of the neural tokeniser and the ids of the aligner', async () => {
    const text = await readParallelText([{ source: '', target: 'unheard of' }, ...train]);
    const sources = train.map((pair) => pair.source);
    const tokenizer = await learnTokenizer(sources, { kind: 'bpe', vocabularySize: 400 });
    expect(text.pairs.map((pair) => pair.sourceWords)).toEqual(
      sources.map((line) => wordsOf(tokenizer.encode(line)).map((word) => word.text.toLowerCase())),
    );
    expect(indexBitext(text.pairs).pairs).toMatchObject(
      text.pairs.map(({ source, target }) => ({ source, target })),
    );
  });
});

it('keeps an unknown word as typed, and treats any name as a word', async () => {
  const { source, target } = await readParallelText([{ source: 'constructor NULL', target: 'It works.' }]);
  const read = source.read('NULL Zoë constructor');
  expect([...read.ids]).toEqual([1, UNKNOWN, 0]);
  expect(target.write(['it', read.typed[1], '.'])).toBe('It Zoë.');
  expect(target.write(['it', '熊猫', 'works', '竹子', '.'])).toBe('It 熊猫 works 竹子.');
});

it('refuses a corpus with no usable pair', async () => {
  await expect(readParallelText([{ source: ' ', target: 'a' }])).rejects.toThrow(InputError);
});

it('lets an unknown word pass through in its own letters', async () => {
  const { source, target } = await readParallelText([{ source: 'fin', target: 'end' }]);
  const { typed, ids } = source.read('ﬁn 1½ m² น้ำ');
  expect([ids[0], target.write(typed.slice(1))]).toEqual([0, '1½ m² น้ำ']);
});

describe('a sentence in another language', async () => {
  const { train, test } = generateCorpus('fr-en', { trainSize: 300 });
  const french = await readParallelText(train);

  it('accepts every held-out source, and notices every target', () => {
    expect(test.filter(({ source }) => isOtherLanguage(french, source))).toEqual([]);
    expect(test.filter(({ target }) => !isOtherLanguage(french, target))).toEqual([]);
  });

  it('takes the paper’s example for the language of the paper’s rules', async () => {
    const paper = await canineSystem();
    expect([CANINE.source, CANINE.target].map((text) => isOtherLanguage(paper, text))).toEqual([false, true]);
  });

  it.each([
    ['我喜欢猫。', true],
    ['Zorglub dort.', false],
    ['12 ?', false],
    ['', false],
  ])('says of “%s” %s', (text, verdict) => expect(isOtherLanguage(french, text)).toBe(verdict));
});
