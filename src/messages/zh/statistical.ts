import type { statistical as english } from '../en/statistical';
import { count, decimals, percent, quoted, tiny } from './format';
import { pages } from './pages';

const score = (value: number): string => decimals(value, 2);
const chance = (value: number): string => (value > 0 && value < 0.005 ? '<0.01' : decimals(value, 2));
const fineChance = (value: number): string =>
  value === 0 || value >= 0.0095 ? decimals(value, 2) : value >= 0.00095 ? decimals(value, 3) : tiny(value);
/** A ratio, given as its power of ten. */
const ratio = (power: number): string =>
  power < 1
    ? decimals(10 ** power, 2)
    : power < 9
      ? count(Number((10 ** power).toPrecision(2)))
      : `10${String(Math.round(power)).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)])}`;

export const statistical: typeof english = {
  ...pages.statistical,
  intro: '用同一批句对，一次加入一个想法，搭建一个翻译系统。选择一个阶段，看看它的内部。',
  count,
  score,
  chance,
  fineChance,
  bleu: (value) => (value === undefined ? '–' : decimals(value, 1)),
  corpus: '语料',
  testCorpus: '测试用的语料',
  emptySentence: '（没有词）',
  blank: '输入一个句子并按回车键，或选择一个例句。',
  unknown: (first, all) =>
    `训练时没有见过${quoted(first)}${all > first.length ? `等 ${count(all)} 个词` : ''}。未登录词会原样输出。`,
  otherCorpus: (learned, tested, seen) =>
    `这个系统是用“${learned}”训练的，而这里的测试分数来自另一份语料“${tested}”。${seen === undefined ? '它的文件没有记录它是否见过这些句子。' : seen ? `它见过的 ${count(seen)} 句不计在内。` : ''}`,
  provenance: (pairs, isTuned, tested) =>
    `用 ${count(pairs)} 个句对训练，${isTuned ? '权重在开发集上调优' : '因没有开发集，权重未经调优'}。${tested ? `BLEU 不区分大小写，在 ${count(tested)} 个测试句上计算。` : '语料中没有测试句，因此没有 BLEU。'}`,
  recorded: (pairs, tested) =>
    `这个内置系统用 ${count(pairs)} 个句对训练。它的 BLEU（不区分大小写）和困惑度是在 Tatoeba 的 ${count(tested)} 个测试句上记录的。要自己训练，请打开“系统”菜单。`,
  notFrom: (corpus) => `这个内置系统是用 Tatoeba 训练的，而不是“${corpus}”。`,
  trainOnIt: '用这份语料训练一个',
  gap: {
    change: (from, to) =>
      `为什么 BLEU 从 ${decimals(from, 1)} ${to < from ? '降' : '升'}到了 ${decimals(to, 1)}？`,
    level: (both) => `为什么 BLEU 仍是 ${decimals(both, 1)}？`,
    why: '第 2 阶段退回一步，先靠计数、再靠 IBM 模型 1 学一部更简单的词典。其他阶段的词典在学习时考虑了词序，还能把一个词译成几个词。',
    differ: (share) =>
      share === 0
        ? '两部词典对测试集中每个词的译法都相同。'
        : `两部词典对测试集中${share < 0.01 ? '不到 1%' : ` ${percent(share)}`} 的词译法不同。`,
    phrases: (bleu) => `只要借用那些一词译成几个词的词条，模型 1 的词典就会得 ${decimals(bleu, 1)} 分。`,
    example: ({ source, own, ibm, times, bleu }) =>
      `模型 1 有 ${count(times)} 次把“${source}”译成“${ibm}”，而第 1 阶段译成“${own}”：只改这一个词条，它就会得 ${decimals(bleu, 1)} 分。`,
  },
  errors: {
    tooLong: (words, most) => `这个句子有 ${count(words)} 个词，而基于词的系统最多接受 ${count(most)} 个。`,
  },

  training: {
    invitation:
      '训练时先对齐每个句对中的词，再统计词典和语言模型，最后调节权重。30,000 个短句对大约需要 15 秒。',
    train: '训练',
    open: '打开',
    opening: '正在打开系统',
    phases: {
      reading: '正在分词',
      aligning: '正在用 EM 做词对齐',
      counting: '正在统计词典和语言模型',
      tuning: '正在开发集上调节权重',
    },
  },

  stagesLabel: '阶段',
  stages: {
    words: '逐词翻译',
    dictionary: '学习词典',
    lattice: '词格',
    language: '语言模型',
    channel: '噪声信道',
  },
  methods: {
    words: '按原文顺序，取每个词最可能的译文',
    ibm: '同样逐词翻译，词典先由直接计数得到，再由 EM 得到',
    lattice: '取每一列最可能的候选，也可以不译',
    language: '语言模型参与选词，顺序仍同原文',
    channel: '还可以调序和插入词',
  },

  words: {
    title: '只是逐词查词典，会怎样？',
    explanation: '词典从语料中学得，每个词都取其中最可能的译文。词不看上下文，既不能移动，也不能省略。',
    figure: '分析、转换和生成',
    analysis: { name: '分析', does: '切分成词' },
    transfer: { name: '转换', does: '逐个查词典' },
    generation: { name: '生成', does: '连接最可能的译文' },
    wrote: '逐词翻译得到',
    reference: '参考译文是',
  },

  dictionary: {
    title: '哪些词总是一起出现？',
    figure: '源语言词与目标语言词的对照表',
    table: '表格',
    tables: { pair: '这个句对', corpus: '整个语料', ibm: 'IBM 1' },
    asShares: '概率',
    share: fineChance,
    target: '与它配对的译文',
    noTarget: '请输入一句译文，与原句配对。',
    cell: (source, target, value) => `${source} 与 ${target}：${value}`,
    player: '单元格',
    place: (cell, cells) => `第 ${count(cell)} 格，共 ${count(cells)} 格`,
    cut: (most) => `每一侧只显示前 ${most} 个不同的词。`,
    shades: {
      pair: '单凭一个句对看不出哪些词互译：每个词都与另一侧的所有词共现。',
      corpus: '颜色最浓的是每一列中最大的数。',
      ibm: '颜色越浓，概率越高，范围是 0 到 1。',
    },
    sums: {
      pair: (source, target, left, right, total) =>
        `“${source}”出现 ${left} 次，“${target}”出现 ${right} 次，所以 c = ${left} × ${right} = ${left * right}。所有单元格之和为 ${count(total)}，所以 P(${source} ↔ ${target}) = ${left * right} / ${count(total)} = ${fineChance((left * right) / total)}。`,
      corpus: (source, target, met, total) =>
        `对全部训练句对求和，“${source}”与“${target}”共现 ${count(met)} 次。共现总数为 ${count(total)}，所以 P(${source} ↔ ${target}) = ${count(met)} / ${count(total)} = ${fineChance(met / total)}。`,
      ibm: (source, target, value, met) =>
        `“${source}”与“${target}”共现 ${count(met)} 次，但 EM 只计入其他词解释不了的那一部分。五轮之后，t(${target} | ${source}) = ${fineChance(value)}。`,
    },
    contestTitle: (word) => `“${word}”是什么意思？`,
    contestFigure: '计数与 EM 各自给出的译文',
    byCounting: '直接计数',
    byEm: 'EM 算法',
    asDictionary: '用作词典',
    contest: {
      unknown: (word) => `训练时没有见过“${word}”，因此无从计数。`,
      overturned: (word, rival, chosen) =>
        `“${word}”与“${rival.word}”共现 ${count(rival.count)} 次，与“${chosen.word}”却只有 ${count(chosen.count)} 次：常用词和什么词都共现。EM 发现“${rival.word}”可以由其他词解释，于是给它 ${fineChance(rival.ibm)}，给后者 ${fineChance(chosen.ibm)}。`,
      agreed: (word, chosen, share, ibm) =>
        `没有哪个词比“${chosen}”更常与“${word}”共现。直接计数把概率分给了同句的每个词，只给它 ${fineChance(share)}；EM 给它 ${fineChance(ibm)}。`,
    },
  },

  lattice: {
    title: '你能找到更好的路径吗？',
    explanation:
      '按你想写出的顺序，在每一列点击一个候选。候选旁边是它的概率，φ 表示这个词不译，+ 表示插入的词。',
    figure: '由候选组成的词格',
    candidate: (source, target, value, own, best) =>
      `${source} 译为 ${target}，${chance(value)}${own ? `，你的第 ${own} 步` : ''}${best ? `，解码器的第 ${best} 步` : ''}`,
    which: '词格',
    presets: { sentence: '当前句子', book: '书中的例子' },
    showBest: '解码器的路径',
    showAll: '全部候选',
    owners: { own: '你的路径', best: '解码器' },
    insert: '在最后一步之前插入',
    nothing: '不插入',
    undo: '撤销',
    clear: '清空',
    verdicts: {
      empty: '从应当排在最前面的候选开始。',
      partial: (left) => `还剩 ${count(left)} 列。`,
      tie: '你的路径与解码器的得分相同。',
      behind: (gap) => `解码器的路径高出 ${score(gap)} 分。下表显示它赢在哪里。`,
      ahead: (gap) => `你比解码器高出 ${score(gap)} 分：它的搜索经过剪枝，没有走完你的路径。`,
    },
    scoreTitle: '路径怎样打分？',
    scoreNote:
      '噪声信道对译文 y 提两个问题：它会产生这句原文 x 吗？它本身像一句话吗？每一行乘以各自的权重，总和最高的胜出。',
    bookNote:
      '这些概率统计自少量由模型编写、已给出词对齐的句对。得分就是最基本的噪声信道 ln P(x | y) + ln P(y)，语言模型为 2 元。',
  },

  features: {
    channel: 'ln P(x | y)：用词',
    jumps: 'ln P(x | y)：词序',
    direct: '词格中概率的对数',
    inserted: '插入的词数',
    dropped: '不译的词数',
    language: 'ln P(y)：语言模型',
    length: '译文的词数',
  },

  language: {
    title: '哪种词序更通顺？',
    order: '语言模型的阶数',
    gram: (order) => (order === 0 ? '未登录' : `${order} 元`),
    figure: '每个词的概率',
    figureOf: (side) => `${side}：每个词的概率`,
    sides: { first: '句子 A', second: '句子 B' },
    logProbability: 'ln P(y)',
    perplexity: '困惑度',
    perplexityValue: (value) => (value < 1000 ? decimals(value, 1) : count(value)),
    legend:
      '柱高是给定前文时该词的概率，采用对数刻度。下方是训练中见过的、以该词结尾的最长 n 元组；灰色的柱表示回退到了更低的阶。',
    verdicts: {
      first: (power) => `模型认为 A 的概率是 B 的 ${ratio(power)} 倍。`,
      second: (power) => `模型认为 B 的概率是 A 的 ${ratio(power)} 倍。`,
      tie: '模型认为 A 和 B 的概率相同。',
      blind: 'A 和 B 的概率相同：1 元模型看不到词序。',
    },
    perplexityTitle: '上下文有多大帮助？',
    perplexityNote: '测试集上的困惑度：相当于每一步都在这么多个词中挑选。越低越好。',
    noTest: '语料中没有测试句。',
    samplesTitle: '它自己会写出什么？',
    sample: '采样得到的句子',
    again: '重新采样',
  },

  channel: {
    sliders: { tm: '翻译模型 P(x | y)', lm: '语言模型 P(y)' },
    scale: (percent) => (percent === 0 ? '关' : `${percent}%`),
    stackSize: '栈的大小',
    reach: '调序窗口（1 表示保持原序）',
    switches: { insert: '插入词', recombine: '假设重组', future: '估计未来代价' },
    moods: {
      both: '兼顾意思与流畅。把任一滑块拖到最左边，就会失去其一。',
      noLanguage: '没有语言模型，就无人在意是否流畅。',
      noTranslation: '没有翻译模型，就无人在意原文的意思，又短又保险的句子胜出。',
      neither: '两个模型都关闭时，所有路径的得分都是 0。',
    },
    nBestTitle: '哪些译文紧随其后？',
    translation: '译文',
    parts: ['忠实度', '+ 流畅度', '+ 其他', '= 得分'],
    nBestNote: (beam) =>
      `忠实度是 ln P(x | y)，流畅度是 ln P(y)，都已乘以权重。其他各项是词数和词典得分。栈大小为 ${beam}，每一列的最高值以粗体显示。`,
    nBestHint: '选择一句译文，查看每一项。',
    writtenBleu: (sentences) => `${count(sentences)} 个模型撰写的句子上的 BLEU`,
    scoreTitle: '它的得分是怎样加出来的？',
    rank: (rank) => `第 ${rank} 名`,
  },

  tree: {
    title: '解码器权衡了哪些假设？',
    expanding: (step, made) =>
      `扩展：每个保留的假设再翻译一个词，得到 ${count(made)} 个覆盖 ${count(step)} 个词的假设。图中只画出最好的几个。`,
    pruning: (kept, merged, pruned) =>
      `剪枝：保留 ${count(kept)} 个，${count(merged)} 个并入后续相同的保留假设，${count(pruned)} 个被永久丢弃。`,
    found: (size, text) =>
      `第 k 列是覆盖 k 个源语言词的假设组成的栈。每个栈保留 ${size} 个，就足以找到“${text}”`,
    missed: (size, text, beam, gap) =>
      `每个栈保留 ${size} 个，找到的是“${text}”。这是搜索错误：保留 ${beam} 个时得分高出 ${score(gap)}。`,
    before: '此前得分',
    step: (source, target) => `“${source}” → “${target}”`,
    future: '未来代价',
    lostTo: (target) => `并入“${target}”`,
  },

  columns: {
    source: '源语言词',
    candidate: '候选',
    direct: 'P(候选 | 词)',
    channel: 'P(词 | 候选)',
    word: '词',
    count: '次数',
    probability: '概率',
    order: '阶数',
    future: '未来代价',
    feature: '特征',
    weight: '权重',
    weighted: '× 权重',
    total: '得分',
  },
};
