import type { data as english } from '../en/data';
import { count } from './format';
import { pages } from './pages';

const share = (value: number): string => `${(100 * value).toFixed(1)}%`;

export const data: typeof english = {
  ...pages.data,
  intro: '除了句对，模型一无所知。在这里浏览语料、下载真实语料，或把自己的文件拖到页面上。',
  corpus: '语料',
  openFiles: '打开你的文件',
  drop: '拖入一个句对文件，或两个逐行对应的文件',
  train: '用它训练',
  reading: '正在读取句对…',
  cancelled: '已取消读取。',
  retry: '重新读取',
  share,
  sides: { source: '源语言', target: '目标语言' },
  sizes: { train: '训练集句对', dev: '验证集，用于调参', test: '测试集，用于报告' },
  split: {
    files: '无论哪一侧，都没有句子同时出现在两个集合中。',
    generated: '没有源句同时出现在两个集合中。',
  },
  leftOut: (dropped, filtered) =>
    (dropped ? `为避免重叠，舍弃了 ${count(dropped)} 个句对。` : '') +
    (filtered ? `长度过滤略去了 ${count(filtered)} 个句对。` : ''),
  skipped: {
    summary: (lines) => `跳过了 ${count(lines)} 行`,
    more: (lines) => `还有 ${count(lines)} 行，可用 attention-lab corpus 列出`,
  },

  settings: { swap: '交换源语言和目标语言', reread: '修改列、编码或署名', simplify: '把繁体中文转为简体' },

  paste: {
    button: '粘贴文本',
    title: '要粘贴什么？',
    hint: '粘贴电子表格中的两列，或形如“Bonjour. ||| Hello.”的行。也可以把句子放进一个框，把逐行对应的译文放进另一个框。',
    boxes: ['句对，或源句', '译文（如果是分开的）'],
    preview: '预览',
    fileName: '粘贴的文本',
    sideNames: ['粘贴的句子', '粘贴的译文'],
  },

  preview: {
    title: '读取得对吗？',
    entries: '压缩包中要读取的文件',
    sheet: '工作表',
    format: '格式',
    encoding: '编码',
    header: '第一行是表头',
    asSaved: '按保存时的规则读取和划分',
    asSavedNote: '现行规则能正确读取更多文件，但可能选出不同的测试句。',
    swap: '交换',
    choose: '请选择…',
    table: '开头几行',
    line: '行号',
    column: (index, name) => (name ? `${index + 1}：${name.slice(0, 40)}` : `第 ${index + 1} 列`),
    found: (pairs) => `找到 ${count(pairs)} 个句对。它们只留在此浏览器中，不会发送到任何地方。`,
    name: '名称',
    credit: '署名（会记入训练出的模型）',
    keep: '使用此语料',
    encodings: {
      'utf-8': 'Unicode（UTF-8）',
      gbk: '简体中文（GBK）',
      gb18030: '中文（GB 18030）',
      big5: '繁体中文（Big5）',
      shift_jis: '日语（Shift JIS）',
      'euc-kr': '韩语（EUC-KR）',
      'windows-1252': '西欧（Windows-1252）',
      'windows-1250': '中欧（1250）',
      'windows-1251': '西里尔文（1251）',
      'windows-1255': '希伯来文（1255）',
      'windows-1256': '阿拉伯文（1256）',
      macintosh: '西欧（Mac）',
      'utf-16le': 'UTF-16，小端序',
      'utf-16be': 'UTF-16，大端序',
    },
  },

  pairs: {
    title: '里面有什么？',
    search: '在两种语言中搜索',
    part: '集合',
    parts: { all: '全部', train: '训练', dev: '验证', test: '测试' },
    cutHint: '查看此句的词元',
    range: (first, last, total) =>
      `第 ${count(first)} 至 ${count(last)} 对，共 ${count(total)} 对。点击句子可查看它的词元。`,
    none: '没有句对包含这段文字。',
    previous: '上一页句对',
    next: '下一页句对',
  },

  lengths: {
    title: '句子有多长？',
    figure: '各长度的句子数',
    orMore: (length) => `${length}+`,
    median: (side, length) => `${side}，中位数 ${length}`,
    leftOut: '已略去',
    unit: '以词计；中文以字计',
    bounds: ['最短', '最长'],
    apply: '过滤',
    clear: '全部保留',
    ownOnly: '下载或打开的语料可以在这里按长度过滤。',
  },

  coverage: {
    title: '它需要认识多少词？',
    size: '词表大小',
    caption: '曲线是训练集中最常见的词对验证集文本的覆盖率（%）。对整词模型来说，其余的词都是未登录词。',
    figure: '验证集覆盖率随词表大小的变化',
    axis: '词数',
    counting: '正在统计词频…',
    distinct: '不同的词',
    seenOnce: '只出现一次',
    unknown: (size) => `未登录率（${count(size)} 词）`,
    unseen: '未登录率（全部词）',
  },

  tokens: {
    title: '模型看到的是什么？',
    side: '语言',
    sentence: '要切分的句子',
    submit: '切分',
    learning: '正在学习三种分词器…',
    kinds: {
      characters: (tokens) => `字符：${count(tokens)} 个词元`,
      words: (tokens) => `整词：${count(tokens)} 个词元`,
      bpe: (tokens) => `BPE：${count(tokens)} 个词元`,
    },
    figures: ({ vocabularySize, tokensPerSentence, unknownShare }) =>
      `词表大小 ${count(vocabularySize)}。验证集上平均每句 ${tokensPerSentence.toFixed(1)} 个词元，未登录率 ${share(unknownShare)}。`,
    unknown: '不在词表中，模型只能看到“未登录”',
  },

  merges: {
    title: 'BPE 怎样找到子词？',
    intro: '字节对编码从单个字符开始，反复合并训练文本中最常相邻的两个片段。下面是涉及此句的合并。',
    player: '合并',
    columns: ['左片段', '右片段'],
    list: '各次合并，按学到的顺序排列',
    step: (step, steps) => `第 ${step} / ${count(steps)} 次合并`,
    sum: (left, right) => `${left} + ${right}`,
    start: '一开始，每个字符都是一个片段。',
    nothing: '没有适用于此句的合并，每个字符仍是一个片段。',
    // The isolates keep a right-to-left word from reordering the sentence around it.
    caption: (merge, total) =>
      `第 ${count(merge.rank + 1)} 次合并（共 ${count(total)} 次）把“\u2068${merge.left}\u2069”和“\u2068${merge.right}\u2069”连在一起，它们在训练文本中相邻出现了 ${count(merge.count)} 次。`,
    outsideVocabulary: '没能进入词表的片段随后会被重新切开，或成为未登录词。',
  },
};
