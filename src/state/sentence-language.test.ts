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
  it.each([
    ['fr-en', 'fr', 'en'],
    ['en-zh', 'en', 'fr'],
  ])('offers %s for nearly all of its language, and hardly ever for the other', (model, ...sides) => {
    const [own, other] = sides.map((side) => {
      const lines = realLines(`tatoeba-fr-en/test.${side}`);
      return lines.filter((line) => guessLanguage(line) === model).length / lines.length;
    });
    expect(own).toBeGreaterThan(0.95);
    expect(other).toBeLessThan(0.005);
  });
});
