import type { bleu as english } from '../en/bleu';
import { count, tiny } from './format';
import { cited } from './stored-names';
import { pages } from './pages';

const grams = (order: number): string => `${order} 元组`;
const candidate = (index: number): string => `候选译文 ${'AB'[index]}`;

export const bleu: typeof english = {
  ...pages.bleu,
  intro: 'BLEU 统计译文与人工译文共有的连续词串，并惩罚过短的译文。',
  mode: '评分对象',
  modes: { sentence: '句子', practice: '练习', corpus: '语料' },
  decimals: (value, places) => (value > 0 && value < 10 ** -places ? tiny(value) : value.toFixed(places)),
  grams,

  texts: {
    presets: '预设',
    fromModel: '使用模型的译文',
    fromSystem: '使用统计翻译系统的译文',
    bySystem: (name, corpus) => `第一个候选译文来自${cited(name)}，它在${cited(corpus)}上训练。`,
    missingSystem:
      '此链接指向的统计翻译系统保存在另一个浏览器里，所以这里显示的是模型的译文。请在“资料库”导入它的文件，再到这里选择。',
    translating: '正在翻译…',
    candidates: '候选译文',
    references: '参考译文',
    candidate: (index, all) => (all > 1 ? candidate(index) : '候选译文'),
    reference: (number) => `参考译文 ${number}`,
    useReference: (number) => `使用参考译文 ${number}`,
    remove: (name) => `删除“${name}”`,
    addCandidate: '第二个候选译文',
    addReference: '添加参考译文',
    candidateHint: '要评分的译文',
    referenceHint: '人工译文',
    askReference: '输入或启用一条参考译文，才能得到分数。',
    blankCounts: '与 sacreBLEU 一样，参考文件中的空行算作长度为 0 的参考译文。',
    tooLong: (limit) =>
      `这里的候选或参考译文最多 ${count(limit)} 个字符。更长的文本请存为文件，在 BLEU 页的“语料”中评分。`,
    tooMany: (limit) => `这里每个句子最多有 ${limit} 条参考译文。`,
    tooMuch: (limit) =>
      `这里的候选和参考译文合计最多 ${count(limit)} 个词元。更多内容请存为文件，在“语料”中评分。`,
    ranking: (winner, high, low) =>
      winner === undefined
        ? `两个候选译文打平，都是 ${high}。`
        : `${candidate(winner)} 以 ${high} 比 ${low} 胜出。`,
  },

  settings: {
    scheme: '权重与平滑',
    schemes: { standard: '同 sacreBLEU', byHand: '手算' },
    schemeNotes: {
      standard: '四阶，各占 ¼，带平滑',
      byHand: '权重为 ½、½、0、0，不平滑',
      custom: '自定义权重或平滑',
    },
    weight: (order) => `λ${'₁₂₃₄₅₆₇₈'[order - 1]} ${grams(order)}`,
    weightsNote: '权重对应 n 元组的各阶，而不是各条参考译文，总和为 1。',
    addOrder: '增加一阶',
    removeOrder: '删除最高阶',
    equalWeights: '均分权重',
    tokenizer: '分词器',
    tokenizers: { '13a': '13a：词与标点', zh: 'zh：中文', char: 'char：字符', none: 'none：按空格' },
    smoothing: '平滑',
    smoothings: { none: '无', floor: 'floor', 'add-k': 'add-k', exp: 'exp' },
    lowercase: '忽略大小写',
    effectiveOrder: '有效阶数：跳过候选译文因太短而没有的阶',
    useTokenizer: (name) => `改用 ${name}`,
  },

  score: {
    title: '分数是怎样算出来的？',
    titleFor: (index) => `${candidate(index)} 得几分？`,
    bleu: 'BLEU（满分 100）',
    unit: 'BLEU（满分 1）',
    chrf: 'chrF（满分 100）',
    precisions: '精确率',
    bars: (fractions) => `各阶 n 元组的精确率：${fractions.join('、')}`,
    weights: '权重 λ 对应各阶，而不是各条参考译文。',
    leftOut: '未计入',
    chooseOrder: '选择一个条形或公式中的对应项，可查看它的 n 元组。',
    term: (order) => `${grams(order)}对应的项`,
    smoothed: {
      floor: '平滑（floor）给没有匹配的阶记 0.1 次匹配。',
      'add-k': '平滑（add-k）从 2 元组起，给分子和分母各加 1。',
      exp: '平滑（exp）给第一个没有匹配的阶记 ½ 次匹配，下一个记 ¼ 次，依此类推。',
    },
    skipped: (orders) => `没有 ${orders.map(grams).join('、')}，所以有效阶数把相应的权重分给其余各阶。`,
    penalty: '简短惩罚',
    curve: (length, reference, penalty) =>
      `简短惩罚随候选译文长度的变化：参考长度为 ${reference}、候选长度为 ${length} 时是 ${penalty}`,
    length: '长度',
    lengths: (length, reference) =>
      `候选译文有 c = ${count(length)} 个词元，参考译文有 r = ${count(reference)} 个。`,
    closest: (length, lengths, number, tie) =>
      `各参考译文分别有 ${lengths.map(count).join('、')} 个词元。参考译文 ${number} 最接近 c = ${count(length)}${tie ? '（并列时取较短者）' : ''}，所以 r 取它的长度。`,
    summedLengths: 'c 是各候选译文的长度之和，r 是与它们长度最接近的参考译文的长度之和。',
    signature: '签名',
  },

  chrf: {
    name: 'chrF',
    signature: 'chrF 签名',
    inCandidate: '候选译文中',
    inReference: '参考译文中',
    summary: 'chrF 是怎样算出来的？',
    about:
      'chrF 匹配长度为 1 到 6 的字符串，所以词的一部分也能得分。P 和 R 是下列各行的平均值，只计两侧都有的长度，并取得分最高的参考译文。',
    order: '字符数',
    precision: '精确率',
    recall: '召回率',
  },

  ngrams: {
    title: '哪些 n 元组匹配？',
    titleFor: (index) => `${'AB'[index]} 的哪些 n 元组匹配？`,
    order: '阶',
    statuses: { matched: '匹配', clipped: '被截断', missed: '未匹配' },
    empty: '（空）',
    none: (order) => `候选译文太短，没有 ${grams(order)}。`,
    hint: '指向一个 n 元组，可在每个句子中找到它。点击可固定，按 Esc 键取消。',
    caption: (ngram, own, most, reference) => {
      if (reference === undefined) return `“${ngram}”不在任何参考译文中，不得分。`;
      const found = `“${ngram}”出现了 ${own} 次，在参考译文 ${reference} 中出现 ${most} 次`;
      return own > most
        ? `${found}。没有哪条参考译文更多，所以计数截断为 ${most}。`
        : `${found}，所以计 ${own} 次。`;
    },
    table: (order) => `候选译文的 ${grams(order)}`,
    ngram: grams,
    count: '计数',
    inReference: (number) => `参考 ${number}`,
    largest: '最大值',
    clipped: '截断计数',
    supplier: '来自',
    sum: '合计',
  },

  practice: {
    title: '你能手算出来吗？',
    seed: '题号',
    another: '换一题',
    share: '链接里带有题号，所以打开它的人都会得到同一道题。',
    method: '使用 1 元组和 2 元组，权重各为 ½，不平滑。c 是候选译文的长度，r 是最接近的参考译文长度。',
    answers: '你算出多少？',
    steps: {
      unigrams: '1 元组精确率 p₁',
      bigrams: '2 元组精确率 p₂',
      brevityPenalty: '简短惩罚 BP',
      score: 'BLEU',
    },
    forms: '请输入分数（如 3/5），或至少两位小数。BLEU 按满分 1 或满分 100 填写均可。',
    check: '检查',
    right: '✓ 正确',
    wrong: '✗ 看这里',
    firstWrong: (step, diagnosis) => `${step}：${diagnosis}`,
    correct: (unit, score) => `四项全对。BLEU 是 ${unit}，评测工具会显示为 ${score}。`,
    show: '显示计算过程',
    hide: '隐藏计算过程',
  },

  corpus: {
    output: '系统输出',
    references: '参考译文',
    chooseOutput: '选择输出文件',
    addReferences: '添加参考译文',
    makeOutput: (name) => `把 ${name} 作为输出`,
    drop: '把每个文件拖到“系统输出”或“参考译文”上，每行一句',
    oneOutput: (files) => `输出只能有一个，却拖入了 ${files} 个文件。请把参考译文拖到“参考译文”上。`,
    sample: '这是由模型撰写的一小份样例。可以把自己的文件拖到这里：纯文本，每行一句。',
    needOutput: '现在请选择或拖入系统输出。',
    needReferences: '现在请添加或拖入一个或多个参考文件，与输出逐行对应。',
    tooLarge: (megabytes) => `文件合计不能超过 ${megabytes} MB。`,
    unreadable: (name) => `无法读取 ${name}。请选择文本文件，而不是文件夹。`,
    tooManyLines: (name, lines, limit) =>
      `${name} 有 ${count(lines)} 行。此页面最多评 ${count(limit)} 行，更多请用命令行。`,
    longLine: (name, line, limit) =>
      `${name} 的第 ${count(line)} 行超过 ${count(limit)} 个字符。请每行只放一句。`,
    scoring: '正在评分…',

    meanTitle: '为什么它不是各句的平均值？',
    corpusBleu: '语料级 BLEU',
    mean: '句子级 BLEU 的平均值',
    sentences: '句子数',
    histogram: '句子级 BLEU 各区间内的句子数',
    whyNot:
      '语料级 BLEU 先把所有句子的计数相加，再算一次分，所以长句比短句分量更重。平均值则对每句一视同仁。',
    unmatched: (sentences, all) =>
      `${count(all)} 句中有 ${count(sentences)} 句在某一阶上没有匹配。单独评分时，这意味着得 0 分或需要平滑；在语料中，它只是增大了分母。`,
    short: (sentences, all, penalty) =>
      `${count(all)} 句中有 ${count(sentences)} 句单独评分时会受到简短惩罚。整份语料只有一个惩罚 ${penalty}，长句可以弥补短句。`,

    unmatchedCount: '某一阶没有匹配的句子数',
    shortCount: '受到简短惩罚的句子数',

    listTitle: '每个句子贡献了什么？',
    listNote: '展开句子可查看它的 n 元组。句子级分数使用有效阶数。',
    columns: { line: '行号', length: 'c', bleu: 'BLEU', chrf: 'chrF' },
    text: '输出及其参考译文',
    referenceLength: 'r',
    matchesOf: (order) => `${order} 元组匹配数`,
    referenceIn: (file) => `参考译文（${file}）`,
    whole: '整份语料',
    range: (first, last, all) => `${count(first)}–${count(last)}，共 ${count(all)} 句`,
    page: '页码',
    previous: '上一页',
    next: '下一页',
  },

  home: {
    title: '离人工译文有多近？',
    reference: '参考译文',
    placeholder: '输入人工译文',
    ask: 'BLEU 需要参考译文。请输入人会怎样翻译这句话。',
    waiting: '正在等待新的译文…',
    open: '查看计算过程',
    penalty: '简短惩罚',
    smoothed: '→ 已平滑',
    lowercase: '不区分大小写',
  },
};
