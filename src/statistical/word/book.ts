/** The textbook's lattice for 我 对 你 表示 满意, learned from a few model-written pairs whose links are given. */
import { indexBitext } from '../../alignment/bitext';
import type { Link } from '../../corpus/corpus';
import { readParallelText } from '../parallel-text';
import { DictionaryCounter } from './dictionary';
import type { Features } from './lattice';
import { countSystem } from './system';
import { WordSystem } from './translator';

export const BOOK_SENTENCE = '我 对 你 表示 满意';

/** Each digit is the source position of one target word, where I'm is two words. A dot is no link. */
const PAIRS = [
  ['我 对 他 表示 满意', "I'm satisfied with him", '00412'],
  ['他们 对 你 表示 满意', "They're satisfied with you", '00412'],
  ['我 对 这 很 满意', "I'm very satisfied with this", '003412'],
  ['我 对 茶 表示 满意', "I'm satisfied with tea", '00412'],
  ['我 对 这些 表示 满意', "I'm satisfied with these", '00412'],
  ['这些 让 我 满意', 'These satisfy me', '032'],
  ['这 让 你 满意', 'This satisfies you', '032'],
  ['我 对 你 唱歌', 'I sing to you', '0312'],
  ['他们 对 我 唱歌', 'They sing to me', '0312'],
  ['茶 对 你 有益', 'Tea is good for you', '0.312'],
  ['我 对 他 表示 尊重', 'I show respect for him', '03412'],
  ['你 表示 兴趣', 'You show interest', '012'],
  ['他们 表示 同意', 'They agree', '02'],
  ['我 喜欢 这些', 'I like these', '012'],
  ['他们 说 我 有 兴趣', 'They say I have interest', '01234'],
];

/** ln P(x | y) + ln P(y), and nothing else. */
const PLAIN: Features = { channel: 1, jumps: 1, language: 1, direct: 0, inserted: 0, dropped: 0, length: 0 };

export async function bookSystem(): Promise<WordSystem> {
  const text = await readParallelText(PAIRS.map(([source, target]) => ({ source, target })));
  const links = PAIRS.map(([, , owners]) =>
    [...owners].flatMap((owner, target): Link[] => (owner === '.' ? [] : [[Number(owner), target]])),
  );
  const counter = new DictionaryCounter(text.source.data.words.length);
  const data = countSystem(text, indexBitext(text.pairs), links, counter, 2);
  return new WordSystem({ ...data, weights: PLAIN }, text.source, text.target);
}
