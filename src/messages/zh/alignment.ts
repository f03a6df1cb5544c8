import type { alignment as english } from '../en/alignment';
import { count } from './format';
import { cited } from './stored-names';

const excerpt = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

export const alignment: typeof english = {
  noPairs: (maxWords) => `没有可对齐的内容：没有哪个句对的两侧都在 1 到 ${maxWords} 个词之间。`,
  corpusTooLarge: (cells, limit) =>
    `语料有 ${count(cells)} 条可能的连线，上限是 ${count(limit)}。请使用更少或更短的句对。`,
  tooLargeForDevice: (megabytes, limit) =>
    `用这些句对训练对齐器约需 ${count(megabytes)} MB，本机的上限是 ${count(limit)} MB。请减少句对。`,
  badIterations: (limit) => `迭代次数必须是 1 到 ${limit} 之间的整数。`,
  sentenceTooLong: (limit) => `要对齐的句子最多只能有 ${limit} 个词。`,
  emptySide: '句对的两侧都至少要有一个词。',
  directionNotTrained: (direction) => `此对齐器没有训练${direction === 'forward' ? '正向' : '反向'}模型。`,
  noStory: '只有模型 3 和模型 4 有这样的生成过程。请先训练其中之一。',
  tooLargeByHand: (pairs, words) => `要看清每一步计算，最多用 ${pairs} 个句对，每侧最多 ${words} 个词。`,
  twoLinksForOneWord: (word) => `${excerpt(word)}有多条连线，但在这个方向上它只能由一个词生成。`,
  linkOutsidePair: (source, target) => `连线 ${source}-${target} 超出了句对的范围。`,
  unequalCounts: (proposed, gold) => `${count(proposed)} 个句对有连线，但有标准对齐的是 ${count(gold)} 个。`,

  pairFile: {
    noSeparator: (name, line) => `${name} 第 ${line} 行：两个句子之间没有 |||。`,
    manySeparators: (name, line) => `${name} 第 ${line} 行：||| 不止一个。`,
  },

  linkFile: {
    empty: (name) => `${name} 中没有连线。`,
    notPharaoh: (name, line, text) =>
      `${name} 第 ${line} 行：${excerpt(text)}不是连线。确定连线写作 3-4，可能连线写作 3?4 或 3p4。`,
    notNaacl: (name, line, text) =>
      `${name} 第 ${line} 行：${excerpt(text)}应依次为从 1 开始的句子编号、两个位置，以及 S 或 P。`,
    notGiza: (name, line) =>
      `${name} 第 ${line} 行：这不是完整的 GIZA++ 记录。每条记录应有一行标题、一行词，以及以 NULL 开头的一行。`,
    otherWords: (name, line, found, wanted) =>
      `${name} 第 ${line} 行：该句对两侧分别有 ${found.join(' 和 ')} 个词，而语料中是 ${wanted.join(' 和 ')} 个。请打开交给 GIZA++ 的那份已分词文件。`,
    tooManyPairs: (name, links, pairs) =>
      `${name} 含有 ${count(links)} 个句对的连线，但这里只有 ${count(pairs)} 个句对可用。`,
    outOfRange: (name, line, text, base, left, right) =>
      `${name} 第 ${line} 行：从 ${base} 开始计数，${excerpt(text)}超出了句对的范围（两侧分别有 ${left} 和 ${right} 个词）。请确认连线属于此语料，且左侧位置在前。`,
    baseAssumed: (name) => `${name} 中的位置可能从 0 或 1 开始计数，现按从 0 开始读取。`,
  },

  alignerFile: {
    foreign: (name) => `${cited(name)}不是 Attention Lab 的对齐器。`,
    tooLarge: (name, limit) => `${cited(name)}太大：本机上对齐器的上限是 ${count(limit)} MB。`,
    truncated: (name) => `${cited(name)}不完整。请重新下载或保存。`,
    newer: (name, version) => `${cited(name)}的对齐器格式版本是 ${version}。请用更新的 Attention Lab 打开。`,
    damaged: (name, part) => `${cited(name)}已损坏：其中的“${part}”缺失或有误。`,
  },

  command: {
    description: '对齐句对中的词，为每个句对输出一行从 0 开始计数的 i-j 连线。',
    file: '已分词的句对，每行一对，形如：左侧的词 ||| 右侧的词；或 `corpus` 能读取的任何格式',
    model: '只训练一个模型，由左侧生成右侧（默认：最准确的配置）',
    iterations: '每个阶段的 EM 迭代次数',
    agree: '用一致性训练同时训练两个方向',
    reverse: '由右侧生成左侧；连线仍是左侧在前',
    symmetrize: '训练两个方向并合并连线',
    gold: '用这些连线（Pharaoh、NAACL 或 GIZA++ A3 格式）为开头的句对评分，输出到标准错误',
    skipped: {
      empty: (line) => `已跳过第 ${line} 行：有一侧为空。`,
      tooLong: (line, limit) => `已跳过第 ${line} 行：有一侧超过 ${limit} 个词。`,
    },
    agreementStops: '模型 3 和模型 4 没有精确的后验概率，因此只有它们之前的阶段使用一致性训练。',
    score: (aer, precision, recall, pairs) =>
      `AER ${aer.toFixed(2)}（精确率 ${precision.toFixed(2)}，召回率 ${recall.toFixed(2)}，${count(pairs)} 个句对）`,
  },
};
