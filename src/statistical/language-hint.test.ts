import { expect, it } from 'vitest';
import { generateCorpus } from '../corpus/generated/generate';
import { canineSystem } from './hiero/canine';
import { CANINE } from './hiero/examples';
import { isOtherLanguage } from './language-hint';
import { readParallelText } from './parallel-text';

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
