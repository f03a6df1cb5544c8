import type { compare as english } from '../en/compare';
import { compareReport } from './compare-report';
import { count, duration, quoted } from './format';
import { cited, named } from './stored-names';
import { pages } from './pages';

const budget = (corpus: string, sentences: number, epochs: number): string =>
  `${named(corpus)}，训练 ${count(epochs)} 轮，${count(sentences)} 个测试句。`;

export const compare: typeof english = {
  ...pages.compare,
  intro: '每个系统都翻译同一批测试句。一个分数告诉你谁领先，其余图表告诉你领先在哪里、有多大把握。',
  mode: '比较对象',
  modes: { experiments: '实验', systems: '模型与文件', errors: '错误分析' },
  testSetOf: (corpus) => `${cited(corpus)}的测试集`,
  ...compareReport,

  variant: {
    labels: {
      attention: '注意力',
      cell: '循环单元',
      wiring: '连接方式',
      size: '规模',
      vocabulary: '目标语言词表',
      data: '训练数据',
      width: '搜索',
      rules: '规则标签',
      family: '网络',
      layers: '每侧层数',
      heads: '头数',
      positions: '位置编码',
    },
    values: {
      attention: {
        none: '无注意力',
        dot: '点积注意力',
        multiplicative: '乘性注意力',
        additive: '加性注意力',
      },
      cell: { rnn: '普通 RNN', gru: 'GRU', lstm: 'LSTM' },
      wiring: { 'attend-first': '先注意（Bahdanau）', 'update-first': '先更新（Luong）' },
      size: { half: '一半规模', usual: '常规规模', double: '两倍规模' },
      vocabulary: { full: '完整词表', words: '少量整词', bpe: '少量 BPE 子词' },
      data: { 2: '2% 的数据', 10: '10% 的数据', 25: '25% 的数据', 100: '全部数据' },
      width: { 1: '贪心', 2: '束宽 2', 4: '束宽 4', 8: '束宽 8', 16: '束宽 16' },
      rules: { none: '基线', single: '单端融合', dual: '双端融合' },
      family: { recurrent: 'RNN', transformer: 'Transformer' },
      layers: { 1: '1 层', 2: '2 层', 3: '3 层', 4: '4 层' },
      heads: { 1: '1 个头', 2: '2 个头', 4: '4 个头', 8: '8 个头' },
      positions: { sinusoidal: '正弦位置', learned: '可学习位置', rotary: '旋转位置', none: '无位置' },
    },
    join: (parts) => parts.join(' · '),
  },

  experiment: {
    label: '实验',
    corpus: '实验所用的语料',
    run: '在本机运行',
    queue: '加入队列',
    origin: '显示哪次结果',
    origins: { live: '你的运行', recorded: '预录结果' },
    recorded: (corpus, sentences, epochs, seconds) =>
      `${budget(corpus, sentences, epochs)}CPU 耗时 ${duration(seconds)}。`,
    recordedReal: (corpus, sentences, epochs, pairs) =>
      `${budget(corpus, sentences, epochs)}训练用了 ${count(pairs)} 个真实句对。`,
    withheld:
      '这份预录结果只含分数、曲线和分组统计，不含句子。要看译文，请在“数据”页获取该语料，再在本机运行这个实验。',
    live: (corpus, sentences, epochs, seconds) =>
      `${budget(corpus, sentences, epochs)}在此浏览器中耗时 ${duration(seconds)}。`,
    alsoRecorded: (corpus) => `查看${cited(corpus)}上的结果`,
    cannotFetch: '预录结果加载失败。请检查网络后刷新，或按“在本机运行”。',
    presets: {
      bottleneck: {
        name: '瓶颈：有无注意力',
        setUp:
          '没有注意力时，整个源句必须挤过一个向量。合成的长句只有少数几种句式，压力较小；真实句子句式繁多，一串随机字母则毫无规律可循。',
      },
      attention: {
        name: '三种注意力',
        setUp: '用三种方法计算源词与解码器状态的匹配分数。训练量很小，所以主要看出的是谁学得更快。',
      },
      cells: {
        name: '三种循环单元',
        setUp:
          '普通 RNN、GRU 和 LSTM 的状态维度相同，所以带门控的单元参数更多。三者都有注意力，学习率也相同。',
      },
      vocabulary: {
        name: '整词与 BPE',
        setUp:
          '两者的目标语言词表一样大，且故意小到装不下所有的词。一个只保留最常见的词，写不出别的；BPE 用子词拼出整词，所以同样的句对要走更多步。',
      },
      data: {
        name: '数据少与数据多',
        setUp: '每个模型看到的句对总数相同。数据越少，同样的句对就重复得越多。',
      },
      beam: {
        name: '束宽',
        setUp: '每个随机种子训练一个模型，训练很短，让它仍会出错，再用四种束宽翻译测试集。',
      },
      rules: {
        name: '层次短语规则有用吗？',
        setUp:
          'Hiero 的规则给每个源词打上标签，见“规则”页。基线不读标签。单端融合让编码器读入标签，双端融合还训练解码器与标签保持一致。苏州大学一篇研究神经机器翻译中规则信息的论文，在 125 万个真实句对上用这两种方法分别提高了 0.74 和 1.12 个 BLEU。这里的训练量很小，所以主要看出的是谁学得更快。',
      },
      families: {
        name: 'RNN 与 Transformer',
        setUp:
          '一个带注意力的 GRU，和一个状态维度相同、2 + 2 层的 Transformer。两者看到的句对和次数相同，学习率取自各自的预设。',
      },
      heads: {
        name: '头数',
        setUp: '各个头平分同一个状态，所以这些 Transformer 的参数一样多。头越多，每个头越小。',
      },
      depth: {
        name: '深度',
        setUp: '每侧层数不同的 Transformer。层数越多，参数也越多，学同样的句对用时更长。',
      },
      positions: {
        name: '位置编码的种类',
        setUp:
          '用四种方法把词序告诉 Transformer。不用位置编码时，编码器只看到一袋词，解码器只能从因果掩码得知顺序。合成句子的词序几乎由词本身决定；一串随机字母则不然。',
      },
      own: { name: '自定义实验', setUp: '选择各组之间的差别。每组的语料、随机种子和训练量都相同。' },
    },
  },

  editor: {
    title: '要改变什么？',
    run: (number) => `第 ${number} 组`,
    add: '添加一组',
    remove: (number) => `删除第 ${number} 组`,
    epochs: '轮数',
    seeds: '随机种子数',
    total: (models) => `共需训练 ${count(models)} 个模型。`,
    twins: (first, second) => `第 ${first} 组和第 ${second} 组相同。请修改或删除其中一组。`,
  },

  jobs: {
    label: '队列',
    against: (names) => `比较${quoted(names.map(named))}`,
    own: (names, epochs, seeds) => `比较${quoted(names)}，${epochs} 轮，${seeds} 个随机种子`,
    title: (what, corpus) => `${what}（${corpus}）`,
    line: (title, state) => `${title}。${state}`,
    starting: '正在启动…',
    running: (seed, seeds, training, secondsLeft) =>
      `随机种子 ${seed} / ${seeds}：${training ? `正在训练“${training}”` : '正在测试'}${secondsLeft ? `，还需约 ${duration(secondsLeft)}` : ''}。`,
    finished: '已完成，并保存到资料库。',
    show: '显示',
  },

  reports: {
    scoring: '正在评分…',
    kept: (name) => `这是资料库中的报告${cited(name)}。`,
    missing: '此链接指向的报告保存在另一个浏览器里。请发送者从“资料库”导出。',
    leave: '另做一次比较',
    damaged: (name) => `${name} 已损坏，或不是 Attention Lab 的报告。`,
  },

  systems: {
    title: '比较哪些系统？',
    setUp:
      '勾选模型和统计翻译系统，或拖入每行一句的输出文件。要用自己的测试集，请把它的参考译文和源文本文件也拖进来。',
    drop: '拖入模型、系统，或输出、参考译文和源文本文件',
    add: '添加文件',
    width: '束宽',
    testSet: '测试集',
    trainOn: '训练所用的语料',
    missing: '此链接指向此浏览器中没有的模型或系统，已将其略去。',
    download: '下载测试集',
    sides: { source: '源文本', reference: '参考译文' },
    roles: { output: '是系统输出', reference: '是参考译文', source: '是源文本' },
    remove: (name) => `删除 ${name}`,
    origin: (name, sentences) => `在${cited(name)}的 ${count(sentences)} 个句子上测试。`,
    working: '正在翻译和评分…',
    deleted: '这次比较的报告已从资料库删除。',
    again: '重新比较',
    tooFew: '比较需要两个系统。请再勾选一个，添加模型文件或输出文件，或者',
    train: '训练一个模型，再按“使用此模型”。',
    tooMany: (systems, limit) =>
      `现有 ${systems} 个系统，最多只能比较 ${limit} 个。请取消勾选模型或删除文件。`,
    tooLarge: (name, megabytes) => `${name} 超过了 ${megabytes} MB 的上限。`,
    tooManyLines: (name, limit) => `${name} 超过了 ${count(limit)} 行的上限。`,
    twoSources: (first, second) => `${first} 和 ${second} 都被标为源文本，而测试集只能有一个。`,
    needsReference: (source) =>
      `${source} 是源文本，但没有文件是参考译文。请添加它的译文，或把译文标为参考译文。`,
    needsSource: '模型需要与参考译文对应的源句。请添加该文件并标为源文本，或取消勾选模型。',
  },
};
