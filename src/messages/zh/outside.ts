import type { outside as english } from '../en/outside';
import { count, decimals, percent } from './format';
import { pages } from './pages';

const shape = (lengths: number[]): string => `(${lengths.join(', ')})`;

export const outside: typeof english = {
  ...pages.outside,
  intro:
    '拖入笔记本里算出的注意力权重：JSON、.npy、.npz，或 Marian、fairseq 的软对齐。文件只留在此浏览器中。',
  drop: '拖入注意力权重文件',
  open: '打开文件',
  reading: '正在读取权重…',
  file: '文件',
  example: '示例：内置的 Transformer',
  inLink: '来自链接',
  keep: '存入资料库',
  download: '下载此文件',
  sentence: '句子',
  numbered: (number, text) => (text ? `${number}. ${text}` : `第 ${number} 句`),
  previous: '上一句',
  next: '下一句',
  missing: '此链接所指的注意力文件不在此浏览器中。请向发送者索取。',
  noneInExport: (name) => `${name} 已存入资料库，但其中没有注意力文件。`,
  facts: (name, sentences) => `${name}：共 ${count(sentences)} 句。`,
  howTo: '这样就能写出此类文件，每个目标词元一行权重：',
  matrixTitle: '它看了哪里？',
  method: (sentences) =>
    `标签表示在此文件的 ${count(sentences)} 个句子中，这个头最常把最大的权重放在哪里（至少占三分之一的行）。`,
  linksUnmeasured: '这里没有 IBM 连线，所以无法判断哪个头与词对齐一致。',

  tokens: {
    title: '这些是什么词元？',
    why: '文件缺少词元，所以先显示位置编号。请按模型读到的样子输入词元，用空格分开，每句一行。',
    oneSided: '如果是自注意力，只填源句即可。',
    change: '修改输入的词元',
    sides: { source: '源句词元', target: '目标句词元' },
    fromFile: { source: '从文件读取源句', target: '从文件读取目标句' },
    use: '使用这些词元',
  },

  links: {
    automatic: '自动选择',
    how: {
      writing: '每个词连向写出它时得到最大权重的源词。',
      reading: '每个词连向下一步（读入它时）得到最大权重的源词。',
    },
    known: (aligner, source, target) =>
      `对齐器“${aligner}”认识此文件 ${percent(source)} 的源词和 ${percent(target)} 的目标词。`,
    reversed: '这里反向使用它。',
    poor: '认识的词太少，它的连线不可信。',
    unfit: '这里没有适合这两种语言的对齐器，所以没有可供比较的 IBM 连线。',
    noTokens: 'IBM 连线需要两个句子的词。请在上方输入词元。',
    missing: '此链接所指的对齐器不在此浏览器中。',
    train: '用你的语言训练一个对齐器，并存入资料库',
    ranking: (sentences) =>
      `在此文件的 ${count(sentences)} 个句子里，有连线的词元中最大权重落在连线上的比例。连线来自 IBM 模型，它也会出错。`,
    overall: (share, sentences) =>
      `在此文件的 ${count(sentences)} 个句子里，有连线的词元中有 ${percent(share)} 在写出时把最大的权重放在连线上。`,
  },

  faults: {
    at: (places, fault) => `${places.join('，')}：${fault}`,
    sentence: (number) => `第 ${number} 句`,
    line: (number) => `第 ${number} 行`,
    foreign:
      '其中没有注意力权重。请打开含“source”“target”和“weights”的 JSON、.npy 或 .npz 数组，或 Marian、fairseq 的软对齐。',
    damaged: '文件不完整或已损坏。请重新保存或复制。',
    notJson: '这个 JSON 不完整或有错误。它必须是一个对象，就像 json.dump 写出的那样。',
    damagedLink: '此链接中的权重不完整或已损坏。',
    newer: (version, known) => `格式版本为 ${version}，而此版本最高只能读取 ${known}。请更新 Attention Lab。`,
    figureWithout: '这张图里没有注意力权重。请导出热力图或各个头的网格。',
    noSentences: '其中没有句子。',
    fields: {
      source: '“source”必须是词元文本的列表，不能是词元编号或一整个字符串。',
      target: '“target”必须是词元文本的列表，不能是词元编号或一整个字符串。',
      weights: '必须有“weights”：或是一个数值数组，或是名为“cross”“encoder”和“decoder”的数组。',
      note: '“note”必须是文本。',
      name: '“name”必须是文本。',
      version: '“version”必须是整数，例如 1。',
      sentences: '“sentences”必须是列表。',
    },
    unknownKind: (key) => `“${key}”不是注意力的种类。种类有“cross”“encoder”和“decoder”。`,
    unknownArray: '无法识别这个数组名。请命名为“source”“target”，以及“weights”或“cross”“encoder”“decoder”。',
    dtype: (dtype) => `不读取 ${dtype} 类型的数组。请保存浮点数（词元用字符串），不要保存 Python 对象。`,
    hardLinks:
      '这些是没有权重的硬对齐。解码时请在 Marian 中用 --alignment soft，或在 fairseq 中用 --print-alignment soft。硬对齐可在“词对齐”页读取。',
    noAlignment:
      '这里没有软对齐。解码时请在 Marian 中用 --alignment soft，或在 fairseq 中用 --print-alignment soft。',
    typedLines: (side, lines, wanted) => `“${side}”有 ${count(lines)} 行，而文件有 ${count(wanted)} 个句子。`,

    tooLarge: (megabytes) => `内容超过 ${megabytes} MB。请少存一些句子，或对权重四舍五入。`,
    largeLink: (megabytes) => `此链接的内容超过 ${megabytes} MB。请改用文件。`,
    tooManyWeights: (limit) => `权重超过 ${count(limit)} 个。请少存一些句子或层。`,
    tooManySentences: (sentences, limit) => `共有 ${count(sentences)} 个句子，上限是 ${count(limit)}。`,
    tooLong: (tokens, limit) => `一侧有 ${count(tokens)} 个词元，上限是 ${count(limit)}。`,
    tooManyHeads: (heads, limit) => `各层共有 ${count(heads)} 个头，上限是 ${count(limit)}。`,

    notNumber: (path) => `${path} 不是数值。`,
    ragged: (path, length, wanted) => `${path} 的长度是 ${length}，而它之前的都是 ${wanted}。长度必须一致。`,
    axes: (lengths) =>
      `权重的形状是 ${shape(lengths)}。它必须是（行，列）、（头，行，列）或（层，头，行，列）。`,
    batch: (lengths) =>
      `权重的形状是 ${shape(lengths)}，其中是一批 ${lengths[1]} 个句子。请为每个句子单独给出不含填充的权重。`,
    rows: (rows, tokens) => `权重有 ${count(rows)} 行，而目标句有 ${count(tokens)} 个词元。`,
    columns: (columns, tokens) => `权重有 ${count(columns)} 列，而源句有 ${count(tokens)} 个词元。`,
    countHints: {
      any: '两者必须一一对应，包括 </s> 这样的特殊词元。',
      marian: '请保留子词：解码时加上 --no-spm-decode，并按 Marian 的切分给出源句。',
      fairseq: '请保留子词：生成时不要加 --post-process 和 --remove-bpe。',
    },
    notSquare: (rows, columns, tokens) =>
      `${tokens} 个词元的自注意力必须是 ${tokens} × ${tokens}，而这里是 ${rows} × ${columns}。`,
    swapped: (rows, columns) =>
      `矩阵被转置了，或者源句和目标句放反了。它是 ${rows} × ${columns}，而应当是 ${columns} × ${rows}：每个目标词元一行。`,
    transposed: '矩阵被转置了：各列之和为 1，各行却不是。请交换最后两个轴，让每个发出注意力的词元占一行。',
    notFinite: '有些权重是 NaN 或无穷大。一行的所有位置都被遮蔽时就会这样。',
    negative: (row, weight) =>
      `第 ${row} 行不是概率分布：其中有 ${decimals(weight, 3)}。请保存 softmax 之后的权重，而不是得分或对数。`,
    notOne: (row, total) =>
      `第 ${row} 行不是概率分布：总和是 ${decimals(total, 2)}，而不是 1。请保存 softmax 之后的权重，关闭 dropout，也不要删去任何一列。`,
    emptyRow: (row) => `第 ${row} 行不是概率分布：全部为零。请去掉填充。`,
    looksAhead: (row) =>
      `第 ${row} 行在后面的词元上有权重，而解码器看不到它们。没有因果掩码的自注意力属于“encoder”这一类。`,
    unlike: '它的种类、层数或头数与第一句不同。一个文件只能对应一个模型。',
  },
};
