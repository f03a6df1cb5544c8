import type { compareReport as english } from '../en/compare-report';
import { count, decimals, percent } from './format';
import { cited, named } from './stored-names';

const score = (value: number): string => decimals(value, 1);
const signed = (value: number): string => `${Number(score(value)) > 0 ? '+' : ''}${score(value)}`;

const range: typeof english.range = ({ from, to }) => {
  if (to === null) return `${from}+`;
  return from === to ? `${from}` : `${from}–${to}`;
};

/** Rounding must not make a few wins, or a few losses, look like none. */
function share(value: number): string {
  const rarer = Math.min(value, 1 - value);
  return rarer > 0 && rarer < 0.01 ? `${score(100 * value)}%` : percent(value);
}

const leads = {
  'first-better': '',
  'second-better': '',
  'could-be-chance': '，但可能只是偶然',
  'too-few-sentences': '，但句子太少，无法下结论',
};

const listed = (names: string[]): string => names.map(cited).join('、');

function unfair(reason: Parameters<typeof english.caption.noVerdict>[2]): string {
  if (reason.kind === 'corpora') return '两者的训练语料不同';
  if (reason.kind === 'home') return `只有${cited(reason.name)}在这份语料上训练过`;
  const side = reason.side === 'source' ? '源句' : '参考译文';
  return `${cited(reason.name)}只认识这些${side}中 ${percent(reason.known)} 的词，看来不是它学过的语言`;
}

export const compareReport: typeof english = {
  score,
  range,
  tick: (value) => String(value).replace('-', '−'),
  noValue: '–',
  pair: '比较对象',
  against: (first, second) => `${cited(first)}对${cited(second)}`,
  seeds: '训练用的随机种子',
  seed: (seed) => `种子 ${seed}`,

  caption: {
    top(winner, next, verdict) {
      const doubts = {
        ...leads,
        withheld: `，但它与第二名${cited(next)}的训练条件不同`,
        'could-be-chance': `，但对${cited(next)}的领先可能只是偶然`,
      };
      return `${cited(winner.name)}得分最高，BLEU 为 ${score(winner.score)}${doubts[verdict]}。`;
    },
    sharedTop: (names, best) => `${listed(names)}并列最高，BLEU 都是 ${score(best)}。`,
    noVerdict: (one, other, reason) =>
      `${cited(one.name)}（BLEU ${score(one.score)}）与${cited(other.name)}（${score(other.score)}）不作高下之分：${unfair(reason)}。`,
    tie: (first, second, both) => `${cited(first)}与${cited(second)}打平，BLEU 都是 ${score(both)}。`,
    lead: (leader, other, verdict) =>
      `${cited(leader.name)}以 BLEU ${score(leader.score)} 比 ${score(other.score)} 领先${cited(other.name)}${leads[verdict]}。`,
    byLength: (shortest, longest) =>
      `在 ${range(shortest)} 个词的句子上差距为 ${signed(shortest.margin)}，在 ${range(longest)} 个词的句子上为 ${signed(longest.margin)}。`,
    bySeed: (agreeing, seeds) =>
      agreeing === seeds
        ? `${seeds} 个随机种子下它都领先。`
        : `但 ${seeds} 个随机种子中，它只在 ${agreeing} 个下领先。`,
  },

  training: {
    title: '各自学的是什么？',
    system: '系统',
    trainedOn: '训练语料',
    seen: '见过的测试句',
    corpora: ([latest, ...earlier], pairs) =>
      [pairs ? `${named(latest)}，${count(pairs)} 个句对` : named(latest), ...earlier.map(named)].join(
        '；此前：',
      ),
    foreign: (known) => `语言不同：它只认识 ${percent(known)} 的词。`,
    file: '未知：这是输出文件',
    seenCount: (seen, complete) => (complete ? count(seen) : seen > 0 ? `至少 ${count(seen)}` : '未知'),
    leftOut: (seen, all) =>
      `${count(all)} 个测试句中有 ${count(seen)} 个在训练中出现过，已排除。所有系统都只在其余 ${count(all - seen)} 句上评分。`,
    unknownOverlap: (names) =>
      `${listed(names)}的训练数据与测试集是否重叠未知：文件没有记录学过哪些句子。如果其中有测试句，分数就会偏高。`,
    allSeen: (all, names) =>
      `全部 ${count(all)} 个测试句都在${listed(names)}的训练中出现过，没有句子可供评分。请换一个测试集。`,
  },

  scores: {
    title: '谁的分数更高？',
    casing: (lowercase) => (lowercase ? '不区分大小写。BLEU 页默认区分。' : '区分大小写。'),
    chart: 'BLEU 及其 95% 置信区间',
    detail: (bleu, { low, high }, chrf) =>
      `BLEU ${score(bleu)}（${score(low)} 至 ${score(high)}），chrF ${score(chrf)}`,
    intervalKey: '95% 置信区间',
    othersKey: '其他随机种子',
    note: (name, note) => `${named(name)}：${note}`,
  },

  chance: {
    title: '是偶然吗？',
    chart: 'BLEU 之差及其 95% 置信区间',
    difference: (first, second) => `${named(second)} − ${named(first)}`,
    detail: (difference, { low, high }, p) =>
      `${signed(difference)}（${signed(low)} 至 ${signed(high)}），p = ${p.toFixed(3)}`,
    wins: (first, second, wins) =>
      `从此测试集随机重抽样，${cited(second)}的胜率是 ${share(wins.second)}，${cited(first)}是 ${share(wins.first)}。`,
    verdict: (verdict, fewest) => {
      if (verdict === 'too-few-sentences') return `至少要有 ${fewest} 个句子才能下结论。`;
      return verdict === 'could-be-chance'
        ? '区间包含 0，换一批句子结果就可能反转。'
        : '区间不含 0，很难用选句的运气来解释。';
    },
    despiteP(verdict) {
      if (verdict === 'too-few-sentences') return '句子更少时，p 值会偏小。';
      return verdict === 'could-be-chance'
        ? 'p 值仍低于 0.05，是因为 sacreBLEU 的检验实际上只看单侧。结论以兼看两侧的区间为准。'
        : '但来自另一种检验的 p 值不低于 0.05，所以这个结论并不稳固。';
    },
    withheld: '训练数据的不同足以解释差距，所以不下结论。',
  },

  length: {
    title: '长句会变差吗？',
    chart: '不同句长的 BLEU',
    bySource: '按源句词数分组的 BLEU。',
    byReference: '按参考译文词数分组的 BLEU。添加源文本文件后可改用源句长度。',
    headings: { range: '词数', count: '句子数' },
  },

  frequency: {
    title: '低频词会变差吗？',
    chart: '不同词频的词准确率',
    byTraining: (corpus) => `词准确率（F 值，%），按词在${cited(corpus)}整个训练集中的出现次数分组。`,
    byReference: '词准确率（F 值，%）。因为没有训练文本，按词在参考译文中的出现次数分组。',
    headings: { range: '出现次数', count: '词数' },
  },

  curves: {
    title: '谁学得更快？',
    chart: '训练曲线',
    measure: '曲线显示的指标',
    measures: { bleu: 'BLEU', loss: '验证损失', trainingLoss: '训练损失' },
    notes: {
      bleu: '训练过程中，各模型用贪心搜索翻译验证集得到的 BLEU。',
      loss: '验证集上每个词元的损失。只有词表相同时才可比。',
      trainingLoss: '训练批上每个词元的损失。只有词表相同时才可比。',
    },
    steps: '步数',
    key: (names, parameters) =>
      `${names.map(named).join('、')}（${names.length > 1 ? '同一个模型，' : ''}${count(parameters)} 个参数）`,
  },

  spans: {
    title: 'X 覆盖的词译得更好吗？',
    chart: 'X 所覆盖片段的 BLEU 及其 95% 置信区间',
    note: (spans, sentences) =>
      `在模型读到的第一个标签序列中标为 X 的源语言片段上计算 BLEU，共 ${count(sentences)} 个句子中的 ${count(spans)} 个片段。参考译文和各输出中对应的词由自动词对齐的连线确定，可能有误。`,
    none: '测试集中没有既被 X 覆盖、又与参考译文有连线的词，所以无从评分。',
    detail: (bleu, { low, high }) => `BLEU ${score(bleu)}（${score(low)} 至 ${score(high)}）`,
    test: (difference, detail) => `${difference}：${detail}。`,
    examples: '各自怎样翻译 X 覆盖的词？',
    examplesNote:
      '带下划线的词被 X 覆盖，下面是与它们有连线的词及其 BLEU。这些是按长度加权后所选两者差距最大的片段，每方至多两个。',
    noExamples: '所选两者在每个片段上的得分都相同。',
    unlinked: '没有连线的词',
  },

  tagLoss: {
    title: '第二项损失起作用了吗？',
    note: (name, start, end) =>
      `${cited(name)}在验证集上每个词元的数值。标签损失从 ${decimals(start.loss, 3)} 变为 ${decimals(end.loss, 3)}。向量缩到 0 也能轻易满足它：源端的范数从 ${decimals(start.sourceNorm, 2)} 变为 ${decimals(end.sourceNorm, 2)}，目标端从 ${decimals(start.targetNorm, 2)} 变为 ${decimals(end.targetNorm, 2)}。`,
    charts: { terms: '训练过程中的两项损失', norms: '训练过程中标签向量的范数' },
    series: { words: '词损失', tags: '标签损失', source: '源端标签的范数', target: '目标端标签的范数' },
  },

  sentences: {
    title: '哪些句子差别最大？',
    note: '句子级 BLEU 差距最大的排在最前。',
    heading: (name) => `${cited(name)}更好`,
    none: (name) => `${cited(name)}没有一句更好。`,
    fileHasNoMap: (name) => `“${name}”是文本文件，没有热力图。`,
    systemHasNoMap: (name) => `${cited(name)}是统计翻译系统，没有热力图。`,
    source: '源句',
    reference: '参考译文',
    scored: (name, bleu) => `${named(name)}：${score(bleu)}`,
    empty: '空',
    heatmap: '热力图',
    heatmapOf: (name, sentence) => `第 ${count(sentence)} 句的热力图，${named(name)}`,
  },

  ngrams: {
    title: '各自译对了哪些短语？',
    note: '各系统写出参考译文中也有的 n 元组的次数。差别最悬殊的排在最前。',
    heading: (name) => `${cited(name)}更常译对`,
    none: (name, rival) => `没有哪个 n 元组是${cited(name)}比${cited(rival)}更常译对的。`,
    ngram: 'n 元组',
  },

  csv: {
    export: '导出 CSV',
    seedColumn: '随机种子',
    referenceColumn: (number) => `参考译文 ${number}`,
    tables: {
      scores: {
        title: '分数',
        columns: [
          '系统',
          'BLEU',
          '下限',
          '上限',
          'chrF',
          '句子数',
          '参数量',
          '签名',
          'chrF 签名',
          '测试集',
          '排除的句子数',
        ],
      },
      training: { title: '训练数据', columns: ['系统', '训练语料', '句对数', '见过的测试句'] },
      pairs: {
        title: '配对检验',
        columns: ['前者', '后者', '后者减前者', '下限', '上限', '前者胜率', '后者胜率', 'p', '结论'],
      },
      length: { title: '不同句长的 BLEU', columns: ['系统', '起', '止', '句子数', 'BLEU'] },
      frequency: {
        title: '不同词频的词准确率',
        columns: ['系统', '起', '止', '匹配数', '输出词数', '参考词数', 'F 值'],
      },
      ngrams: { title: '有区分度的 n 元组', columns: ['系统', '对手', 'n 元组', '匹配数', '对手匹配数'] },
      curves: { title: '训练曲线', columns: ['系统', '步数', '训练损失', '验证损失', '验证 BLEU'] },
      tagLoss: {
        title: '损失项与标签范数',
        columns: ['系统', '步数', '词损失', '标签损失', '源端范数', '目标端范数'],
      },
      spanScores: { title: 'X 所覆盖片段的 BLEU', columns: ['系统', 'BLEU', '下限', '上限', '片段数'] },
      spans: { title: 'X 覆盖的全部片段', columns: ['系统', '句子', '源文本', '参考译文', '输出', 'BLEU'] },
      sentences: { title: '全部句子', columns: ['系统', '句子', '长度', '源句', '参考译文', '输出', 'BLEU'] },
    },
  },
};
