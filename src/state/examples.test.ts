import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { argmax } from '../base/arrays';
import { readSafetensors } from '../base/safetensors';
import { hashesFromTensors, hashSentences, holds } from '../corpus/fingerprint';
import { startEngine } from '../neural/engine';
import { isOtherLanguage } from '../neural/language-hint';
import { readModelFile } from '../neural/model-file';
import { fingerprintPath, mainNames, shippedPath } from '../neural/shipped';
import { summarizeModel } from '../neural/summary';
import { HOME_BEAM_WIDTH } from '../neural/translation';
import { Translator } from '../neural/translator';
import { wordAttention } from '../neural/word-attention';
import { isHan } from '../text/script';
import { wordsOf } from '../text/word-spans';
import { examplesOf } from './examples';
import { examplesFor } from './sentence';
import { guessLanguage } from './sentence-language';

const [translators, summaries] = [{}, {}];
beforeAll(async () => {
  const engine = await startEngine('simd');
  for (const name of mainNames) {
    const model = readModelFile(readFileSync(`public/${shippedPath(name)}`), name);
    translators[name] = await Translator.open(engine, model);
    summaries[name] = summarizeModel(model);
  }
});

const textsOf = (tokens) => wordsOf(tokens).map(({ text }) => text);
const translate = (name, source) => translators[name].translate(source, { width: HOME_BEAM_WIDTH });

/** What each teaching point says of the output, and the source word that each moved word must weigh most. */
const claims = {
  preposition: [/satisfied with you/, { satisfied: '满意', you: '你' }],
  timeAndPlace: [/wait.* school tomorrow/, { waiting: '等', you: '你', school: '学校', tomorrow: '明天' }],
  relativeClause: [/book .*bought yesterday/, { book: '书', i: '我', bought: '买', yesterday: '昨天' }],
  comparison: [/taller than/, { taller: '高', than: '比', me: '我' }],
  object: [/give .*book/, { give: '给', tom: '汤姆', book: '本书' }],
  passive: [/was stolen last night/, { was: '被', stolen: '偷', night: '昨晚' }],
  existence: [/^There are .* table/, { two: '两个', apples: '苹果', on: '上', table: '桌子' }],
  question: [/^(Can|Do) you .*\?$/, { speak: '说', you: '你' }],
  together: [/go .* with you/, { go: '去', beach: '海边', you: '你' }],
  measureWord: [/wrote me a .*letter/, { wrote: '写', me: '我', letter: '信' }],
  omission: [/^(?!.*glasses).*boy/],
  idiom: [/^(?!.*(confus|puzzl|baffl|lost))/],

  adjective: [/a red car/, { red: 'rouge', car: 'voiture' }],
  pronoun: [/call you/, { call: 'appellerai', you: 'vous' }],
  twoPronouns: [/gave it to me/, { gave: 'donné', it: "l'", me: 'me' }],
  negation: [/father never drinks/, { never: 'jamais', drinks: 'boit' }],
  possession: [/my uncle's car/, { uncle: 'oncle', car: 'voiture' }],
  adverb: [/often eats/, { often: 'souvent', eats: 'mange' }],
  age: [/is twelve years old/, { is: 'a', twelve: 'douze' }],
  ago: [/two years ago/, { two: 'deux', years: 'ans' }],
  inversion: [/^Does your brother speak French\?/, { brother: 'frère', speak: 'parle' }],
  missing: [/^I miss my sister/, { miss: 'manque', sister: 'sœur' }],
  twoSenses: [/ate a lawyer/, { lawyer: 'avocat' }],
  frenchIdiom: [/rabbit/, { rabbit: 'lapin' }],

  phraseFirst: [/对历史感兴趣/, { 历史: 'history', 感兴趣: 'interested' }],
  timeFirst: [/今天在学校吃/, { 今天: 'today', 学校: 'school', 吃: 'ate' }],
  clauseFirst: [/妈妈做的蛋糕/, { 妈妈: 'mother', 做: 'made', 蛋糕: 'cake' }],
  thanFirst: [/比你的猫大/, { 比: 'than', 猫: 'cat', 大: 'bigger' }],
  objectFirst: [/把牛奶放/, { 牛奶: 'milk', 放进: 'put', 冰箱: 'fridge', 里: 'in' }],
  passiveMarker: [/昨天被偷/, { 昨天: 'yesterday', 被: 'stolen', 偷: 'stolen' }],
  placeFirst: [/^椅子底下有一只猫/, { 椅子: 'chair', 底下: 'under', 猫: 'cat' }],
  whereStays: [/住在哪里？$/, { 住: 'live', 哪里: 'where' }],
  measureAdded: [/三本书和两只猫/, { 三: 'three', 两只: 'two' }],
  copiedName: [/^Lindqvist是/, { Lindqvist: 'Lindqvist' }],
  wrongSense: [/很亮/, { 亮: 'light' }],
  englishIdiom: [/一块蛋糕/, { 蛋糕: 'cake' }],
};

describe.each(mainNames)('%s @full', (name) => {
  const examples = examplesOf[name];

  it('offers twelve examples, and opens on the first', () => {
    expect(new Set(examples.map(({ source }) => source)).size).toBe(12);
    expect(examplesFor(summaries[name])).toEqual(examples);
  });

  it.each(examples)(
    '$point is glossed word by word and shows its point',
    async ({ source, glosses, point }) => {
      const translation = await translate(name, source);
      const [sourceWords, targetWords] = [textsOf(translation.source), textsOf(translation.target)];
      const [output, looks = {}] = claims[point];
      const glossed = name === 'en-zh' ? [...new Set(targetWords.filter(isHan))] : sourceWords.slice(0, -1);
      expect(glossed).toEqual(glosses.map(([word]) => word));
      expect(translation.text).toMatch(output);
      const weights = wordAttention(translation);
      const lookedAt = (word) => [word, sourceWords[argmax(weights[targetWords.indexOf(word)] ?? [])]];
      expect(Object.fromEntries(Object.keys(looks).map(lookedAt))).toEqual(looks);
    },
  );

  it('takes its own examples for its language, and the other model’s and English for another', () => {
    const other = examplesOf[mainNames.find((each) => each !== name)];
    const isOther = (text) => isOtherLanguage(translators[name], text);
    const sources = examples.map(({ source }) => source);
    expect(sources.filter((source) => isOther(source) || guessLanguage(source) !== name)).toEqual([]);
    const foreign = [
      ...other.map(({ source }) => source),
      ...(name === 'en-zh' ? [] : ['I am satisfied with you.']),
      'わたしは がくせい です',
    ];
    expect(foreign.filter((text) => !isOther(text))).toEqual([]);
  });
});

it('reads 满意 as one token, and the idiom in pieces', () => {
  const piecesOf = (word) => translators['zh-en'].sourceTokenizer.encode(word).length;
  expect(piecesOf('满意')).toBe(1);
  expect(piecesOf('一头雾水')).toBeGreaterThan(1);
});

describe.each(['。', ''])('sentences like the first example, ending in “%s”', (mark) => {
  it.each([
    ['我对你感到满意', /^I('m| am) satisfied with you\.$/],
    ['我对他感到满意', /^I('m| am| was) satisfied with him\.$/],
    ['我对你很满意', /^I('m| am) (very )?satisfied with you\.$/],
    ['我对你不满意', /^I('m| am) not satisfied with you\.$/],
    ['她对我感到满意', /^She('s| is| was| felt) satisfied with me\.$/],
    ['老师对我们感到满意', /^The teacher (is|was|felt) satisfied with us\.$/],
    ['我们对结果感到满意', /^We('re| are| were| felt) satisfied with the results?\.$/],
    ['我为你感到骄傲', /^I('m| am) proud of you\.$/],
  ])('%s', async (source, output) => expect((await translate('zh-en', source + mark)).text).toMatch(output));
});

it.each(mainNames)('offers %s only examples that it was not trained on', async (name) => {
  const seen = hashesFromTensors(readSafetensors(readFileSync(`public/${fingerprintPath(name)}`)));
  const sources = examplesOf[name].map(({ source }) => source);
  const hashes = await hashSentences(sources);
  expect(sources.filter((_, at) => holds(seen, hashes[at]))).toEqual([]);
});
