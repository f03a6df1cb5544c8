import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { argmax } from '../base/arrays';
import { readRealData, realDataFolder } from '../corpus/real-data';
import { startEngine } from '../neural/engine';
import { isOtherLanguage } from '../neural/language-hint';
import { readModelFile } from '../neural/model-file';
import { Translator } from '../neural/translator';
import { wordAttention } from '../neural/word-attention';
import { decodeText, splitLines } from '../text/lines';
import { wordsOf } from '../text/word-spans';
import { chineseExamples } from './examples';

let translator;
beforeAll(async () => {
  const model = readModelFile(readFileSync('public/models/zh-en.safetensors'), 'zh-en');
  translator = await Translator.open(await startEngine('simd'), model);
});

const textsOf = (tokens) => wordsOf(tokens).map(({ text }) => text);

/** What each example's teaching point says of the shipped model's output. */
const claims = {
  preposition: /satisfied with you/,
  timeAndPlace: /wait.* school tomorrow/,
  relativeClause: /book .*bought yesterday/,
  comparison: /taller than/,
  object: /give .*book/,
  passive: /was stolen/,
  existence: /^There are .* table/,
  question: /^(Can|Do) you .*\?$/,
  together: /go .* with you/,
  measureWord: /wrote me a .*letter/,
  omission: /^(?!.*glasses).*boy/,
  idiom: /^(?!.*(confus|puzzl|baffl|lost))/,
};

it('offers twelve examples', () =>
  expect(new Set(chineseExamples.map(({ source }) => source)).size).toBe(12));

it.each(chineseExamples)(
  '$point is glossed word by word and shows its point',
  async ({ source, glosses, point }) => {
    const translation = await translator.translate(source, { width: 2 });
    expect(textsOf(translation.source).slice(0, -1)).toEqual(glosses.map(([word]) => word));
    expect(translation.text).toMatch(claims[point]);
    expect(isOtherLanguage(translator, source)).toBe(false);
  },
);

it('looks at 满意, one token, while it writes "satisfied"', async () => {
  const translation = await translator.translate(chineseExamples[0].source);
  const row = wordAttention(translation)[textsOf(translation.target).indexOf('satisfied')];
  expect(translation.source[argmax(row)].text).toBe('满意');
});

it.each(['I am satisfied with you.', 'Je suis content.', 'わたしは がくせい です'])(
  'sees that “%s” is not Chinese',
  (text) => {
    expect(isOtherLanguage(translator, text)).toBe(true);
  },
);

describe.skipIf(!realDataFolder)('the examples (needs ATTENTION_LAB_DATA)', () => {
  it('are new to the model', () => {
    const seen = new Set(splitLines(decodeText(readRealData('tatoeba-zh-en/train.zh'), 'train.zh')));
    expect(chineseExamples.filter(({ source }) => seen.has(source))).toEqual([]);
  });
});
