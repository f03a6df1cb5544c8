import { describe, expect, it } from 'vitest';
import { realLines } from '../alignment/hansards';
import { realDataFolder } from '../corpus/real-data';
import { guessLanguage } from './sentence-language';

it.each([
  ['我对你感到满意', 'zh-en'],
  ['Je suis content.', 'fr-en'],
  ['J’aime Paris', 'fr-en'],
  ['OÙ ES-TU ?', 'fr-en'],
  ['I am satisfied with you.', undefined],
  ['I ate a crêpe in the café.', undefined],
  ['Ich habe Hunger.', undefined],
  ['わたしは がくせい です', undefined],
  ['', undefined],
])('takes “%s” for %s', (sentence, language) => expect(guessLanguage(sentence)).toBe(language));

describe.skipIf(!realDataFolder)('on Tatoeba (needs ATTENTION_LAB_DATA)', () => {
  it('knows nearly all French, and hardly ever takes English for it', () => {
    const [french, english] = ['fr', 'en'].map((side) => {
      const lines = realLines(`tatoeba-fr-en/test.${side}`);
      return lines.filter((line) => guessLanguage(line) === 'fr-en').length / lines.length;
    });
    expect(french).toBeGreaterThan(0.95);
    expect(english).toBeLessThan(0.005);
  });
});
