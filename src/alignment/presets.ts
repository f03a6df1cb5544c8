/** Model-written pairs for teaching. */
import type { Link } from '../corpus/corpus';
import type { SentencePair } from './bitext';

/** No pair alone tells which word is which, and together they do. */
export const handCorpus: [source: string, target: string][] = [
  ['小 猫', 'small cat'],
  ['小 狗', 'small dog'],
  ['黑 狗', 'black dog'],
  ['黑 猫 睡觉', 'black cat sleeps'],
];

function preset(source: string, target: string, links: string): SentencePair & { links: Link[] } {
  return {
    sourceWords: source.split(' '),
    targetWords: target.split(' '),
    links: links.split(' ').map((link) => link.split('-').map(Number) as [number, number]),
  };
}

export const linkPresets = {
  'one-to-many': preset('他 昨晚 到达', 'he arrived last night', '0-0 1-2 1-3 2-1'),
  'many-to-one': preset('我 的 邻居 唱歌', 'my neighbour sings', '0-0 1-0 2-1 3-2'),
  'many-to-many': preset('她 又 开 夜车', 'she worked late again', '0-0 1-3 2-1 2-2 3-1 3-2'),
  'one-to-one': preset('猫 喜欢 牛奶', 'cats like milk', '0-0 1-1 2-2'),
  unlinked: preset('猫 吃 了 鱼', 'the cat ate the fish', '0-1 1-2 3-4'),
  reordering: preset('我 对 你 感到 满意', 'I am satisfied with you', '0-0 1-3 2-4 3-1 4-2'),
};

export const presetGlosses = new Map(
  [
    '小=small, 猫=cat, 狗=dog, 黑=black, 睡觉=sleep, 他=he, 昨晚=last night, 到达=arrive, 我=I, 的=’s, 邻居=neighbour',
    '唱歌=sing, 她=she, 又=again, 开=drive, 夜车=night train, 喜欢=like, 牛奶=milk, 吃=eat, 了=(done), 鱼=fish',
  ].flatMap((line) => line.split(', ').map((item) => item.split('=') as [string, string])),
);
