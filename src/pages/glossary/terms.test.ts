import { afterEach, describe, expect, it } from 'vitest';
import { messages } from '../../messages';
import { setLanguage } from '../../messages/language';
import { lessonIds } from '../lessons/course';
import { lessonOf, termFinder, termIds } from './terms';

const found = (text, path = '/', names = []) =>
  termFinder(path, names)(text).map(({ id, start, end }) => `${id}: ${text.slice(start, end)}`);

afterEach(() => setLanguage('en'));

it.each([
  ['Compare IBM links with attention', '/', ['ibm: IBM links', 'attention: attention']],
  ['matched, clipped, missed', '/', ['clipping: clipped']],
  ['Clip gradient at', '/train', ['gradientClipping: Clip gradient']],
  ['Label smoothing', '/train', ['labelSmoothing: Label smoothing']],
  ['Decoder self-attention', '/heads', ['decoder: Decoder', 'selfAttention: self-attention']],
  ['Beam width k', '/search', ['beamWidth: Beam width']],
  ['the causal mask', '/heads', ['causalMask: causal mask']],
  ['Open in Attention Lab', '/', []],
  ['It is ahead, in the headings of resources', '/heads', []],
  ['Arrow keys walk the tree', '/attention', []],
  ['Running on the reference (stock TensorFlow.js)', '/', []],
  ['The decoder’s path', '/attention', ['decoder: decoder']],
  ['The decoder’s path', '/statistical', ['stackDecoder: decoder']],
  ['How much does context help?', '/statistical', []],
  ['mixed into one context', '/attention', ['context: context']],
  ['Multiplicative (Luong)', '/train', ['multiplicative: Multiplicative', 'authors: Luong']],
  ['Check the connection, or sign in to the network.', '/', []],
  ['the widest gaps', '/compare', []],
  ['It never saw “attention” or “注意” (attention), in beam.tsv', '/', []],
])('reads “%s” on %s', (text, path, terms) => expect(found(text, path)).toEqual(terms));

it('finds nothing in the name of what a user has stored', () =>
  expect(found('A corpus: My BLEU corpus.', '/', ['My BLEU corpus'])).toEqual(['corpus: corpus']));

it.each([
  [
    '解码器自注意力，第 2 层，第 1 个头',
    '/heads',
    ['decoder: 解码器', 'selfAttention: 自注意力', 'layer: 层', 'head: 头'],
  ],
  ['保留最好的 k 个开头，按 Esc 键取消', '/attention', []],
  ['层次短语规则的标签', '/rules', ['hiero: 层次短语规则', 'tag: 标签']],
  ['句子 3 的标签', '/compare', []],
  ['BLEU 统计 2 元组', '/', ['bleu: BLEU', 'ngram: 2 元组']],
])('reads “%s” on %s', async (text, path, terms) => {
  await setLanguage('zh');
  expect(found(text, path)).toEqual(terms);
});

it('sends each term to a lesson of the course', () =>
  expect(termIds.filter((id) => !lessonIds.includes(lessonOf(id)))).toEqual([]));

describe.each(['en', 'zh'])('in %s', (language) => {
  it('each term has a name of its own and one sentence', async () => {
    await setLanguage(language);
    const terms = Object.values(messages.glossary.terms);
    expect(new Set(terms.map(({ name }) => name)).size).toBe(termIds.length);
    expect(terms.filter(({ says }) => says.match(/[.?!](?= |$)|[。？！]/g)?.length !== 1)).toEqual([]);
  });
});
