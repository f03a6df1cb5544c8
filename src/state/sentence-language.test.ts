import { describe, expect, it } from 'vitest';
import { realLines } from '../alignment/hansards';
import { realDataFolder } from '../corpus/real-data';
import { guessLanguage, languageMismatch } from './sentence-language';

it.each([
  ['我对你感到满意', 'zh-en'],
  ['Je suis content.', 'fr-en'],
  ['J’aime Paris', 'fr-en'],
  ['OÙ ES-TU ?', 'fr-en'],
  ['I am satisfied with you.', 'en-zh'],
  ['Good morning!', 'en-zh'],
  ['Der Zug kommt um acht Uhr in Berlin an.', undefined],
  ['I ate a crêpe in the café.', 'en-zh'],
  ['Ich habe Hunger.', undefined],
  ['わたしは がくせい です', undefined],
  ['', undefined],
])('takes “%s” for %s', (sentence, language) => expect(guessLanguage(sentence)).toBe(language));

const reader = (source, name) => ({ scripts: { source }, record: { corpus: { name, generated: false } } });
const [chinese, french] = [reader('han', 'Mine'), reader('latin', 'Tatoeba French–English')];
const english = reader('latin', 'Tatoeba English-Chinese');

it.each([
  ['Je suis content.', chinese, undefined, { reads: 'zh-en', looksLike: 'fr-en' }],
  ['I am glad.', chinese, undefined, { reads: 'zh-en', looksLike: 'en-zh' }],
  ['我很高兴。', french, undefined, { reads: 'fr-en', looksLike: 'zh-en' }],
  ['我很高兴。', reader('latin', 'Dates'), undefined, { looksLike: 'zh-en' }],
  ['I am glad.', french, true, { reads: 'fr-en', looksLike: 'en-zh' }],
  ['我很高兴。', english, undefined, { reads: 'en-zh', looksLike: 'zh-en' }],
  ['Je suis content.', english, false, { reads: 'en-zh', looksLike: 'fr-en' }],
  ['I am glad.', english, false, undefined],
  ['Je am glad', french, true, { reads: 'fr-en' }],
  ['Je suis content.', french, undefined, undefined],
  ['我很高兴。', chinese, undefined, undefined],
  ['3 + 4', chinese, undefined, undefined],
  ['abc', reader('none', 'Sums'), undefined, undefined],
])('finds whether “%s” suits its reader', (sentence, reader, otherLanguage, mismatch) =>
  expect(languageMismatch(sentence, reader, otherLanguage)).toEqual(mismatch),
);

describe.skipIf(!realDataFolder)('on Tatoeba (needs ATTENTION_LAB_DATA)', () => {
  it('knows nearly all French, and hardly ever takes English for it', () => {
    const [french, english] = ['fr', 'en'].map((side) => {
      const lines = realLines(`tatoeba-fr-en/test.${side}`);
      return lines.filter((line) => guessLanguage(line) === 'fr-en').length / lines.length;
    });
    expect(french).toBeGreaterThan(0.95);
    expect(english).toBeLessThan(0.005);
  });

  it('knows nearly all English, and hardly ever takes French for it', () => {
    const [french, english] = ['fr', 'en'].map((side) => {
      const lines = realLines(`tatoeba-fr-en/test.${side}`);
      return lines.filter((line) => guessLanguage(line) === 'en-zh').length / lines.length;
    });
    expect(english).toBeGreaterThan(0.95);
    expect(french).toBeLessThan(0.005);
  });
});
