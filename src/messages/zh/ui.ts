import type { ui as english } from '../en/ui';
import { count, percent } from './format';
import { cited, named } from './stored-names';

export const ui: typeof english = {
  appName: 'Attention Lab',
  description: '在浏览器里训练一个小型翻译模型，看清它如何工作。',
  otherLanguage: { short: 'EN', switchTo: 'Switch to English', failed: '未能切换语言，请刷新页面。' },
  storedName: named,
  cancel: '取消',
  reset: '重置',
  more: '更多',
  explain: '解释术语',
  loading: '加载中…',
  theme: '切换浅色与深色主题',
  cannotShow: (detail) => `无法显示：${detail}`,
  workerFailed: (detail = '它被关闭了') => `后台线程已停止：${detail}。请重试或刷新页面。`,
  numberWanted: (least, most, step) =>
    `${least} 到 ${most} 之间的${step === 1 ? '整数' : step === 2 ? '偶数' : '数'}`,
  count,
  percent,

  job: {
    retry: '重试',
    cancelled: '已取消。',
    again: '重新开始',
    waiting: '正在排队…',
    timedOut: (seconds) => `${count(seconds)} 秒内没有响应。`,
  },
  undo: '撤销',
  dismiss: '关闭',

  bundled: '本站提供',
  corpusInstead: '已改用合成语料。',
  missingCorpus: '链接指定的语料不在此浏览器中，已改用合成语料。请在“数据”页添加它的文件。',

  navigation: {
    label: '页面',
    explore: '探索',
    groups: { neural: '神经方法', statistical: '统计方法', evaluation: '评测', data: '数据', course: '教学' },
    notFound: '没有这个页面',
    notFoundHint: '链接可能有误，或来自更新的版本。',
    home: '前往“翻译”页',
  },

  player: {
    group: (label) => `播放器：${label}`,
    play: '播放',
    pause: '暂停播放',
    back: '上一步',
    forward: '下一步',
  },

  boxFull: (limit) => `输入框已满：最多 ${count(limit)} 个字符。`,
  exportWork: '导出我的作业',

  fold: {
    units: { words: '个词', stacks: '个栈', rows: '行', sentences: '句' },
    shown: (unit, first, last, total) =>
      `第 ${count(first)} 至 ${count(last)} ${unit}，共 ${count(total)} ${unit}`,
    earlier: '显示前面的部分',
    later: '显示后面的部分',
  },

  sentence: { label: '要翻译的句子', placeholder: '输入句子，按回车键', submit: '翻译', examples: '例句' },

  examples: {
    points: {
      preposition: '介词短语移到形容词之后',
      timeAndPlace: '时间和地点从动词前移到句末',
      relativeClause: '“的”字定语从句位于名词之前',
      comparison: '“比我”位于“高”之前',
      object: '“把”字句将宾语提到动词之前',
      passive: '“被”字句表示被动',
      existence: '地点在句首，英语要补上“there are”',
      question: '疑问词“吗”在句末',
      together: '“和你一起”位于“去”之前',
      measureWord: '好几个中文词在英语中没有对应',
      omission: '失败的例子：模型漏译了眼镜',
      idiom: '失败的例子：成语被逐字直译',
      long: '一个向量装不下的长句',
      adjective: '形容词移到名词之前',
      pronoun: '宾语代词移到动词之后',
      twoPronouns: '两个代词都移到动词之后',
      negation: '“ne … jamais”两个词合成一个',
      possession: '所有者从名词之后移到名词之前',
      adverb: '副词移到动词之前',
      age: '说年龄时，法语用“有”，英语用“是”',
      ago: '“il y a”在前，“ago”在后',
      inversion: '“est-ce que”表示疑问，相当于“does”',
      missing: '用“manquer”时，主语和宾语互换',
      twoSenses: '失败的例子：“avocat”有两个意思，模型把牛油果译成了律师',
      frenchIdiom: '失败的例子：习语被逐词直译',
      phraseFirst: '介词短语移到形容词之前',
      timeFirst: '时间和地点移到动词之前',
      clauseFirst: '定语从句移到名词之前',
      thanFirst: '“bigger”移到句末',
      objectFirst: '“把”将宾语提到动词之前',
      passiveMarker: '被动句要加“被”',
      placeFirst: '整句的语序倒了过来',
      whereStays: '疑问词留在答案的位置',
      measureAdded: '书和猫各有各的量词',
      copiedName: '没见过的名字被逐个字母照抄',
      wrongSense: '失败的例子：“light”有两个意思',
      englishIdiom: '失败的例子：习语被逐词直译',
    },
  },

  model: {
    label: '模型',
    shipped: {
      'zh-en': '中文 → 英语',
      'fr-en': '法语 → 英语',
      'en-zh': '英语 → 中文',
      'zh-en-transformer': '中文 → 英语，Transformer',
      'zh-en-none': '小型中译英，无注意力',
      'zh-en-dot': '小型中译英，点积注意力',
      'zh-en-multiplicative': '小型中译英，乘性注意力',
      'zh-en-additive': '小型中译英，加性注意力',
      'zh-en-rules': '小型中译英，规则标签',
    },
    shippedSystems: {
      'zh-en-words': '基于词的系统，中文 → 英语',
      'zh-en-hiero': '层次短语系统，中文 → 英语',
    },
    groups: { main: '主要模型', siblings: '训练方式相同的小型中译英模型', own: '你的模型，保存在此浏览器中' },
    siblings: {
      'zh-en-none': { name: '无注意力', contrast: '整句压进一个向量' },
      'zh-en-dot': { name: '点积', contrast: '打分不用参数' },
      'zh-en-multiplicative': { name: '乘性', contrast: '用一个矩阵打分' },
      'zh-en-additive': { name: '加性', contrast: '用一个小网络打分' },
      'zh-en-rules': { name: '规则标签', contrast: '加性，并参考文法' },
    },
    about: '关于此模型',
    open: '打开模型文件',
    numbered: (name, number) => `${name} (${number})`,
    download: '下载此模型',
    builtIn: '应用内置',
    local: '你的模型，保存在此浏览器中',
    instead: '现显示内置模型。',
    missing: '链接指定的模型不在此浏览器中，现显示内置模型。',
    cells: { rnn: '普通 RNN', gru: 'GRU', lstm: 'LSTM' },
    attentions: { none: '无', dot: '点积', multiplicative: '乘性', additive: '加性' },
    scores: {
      none: '无',
      dot: '点积（Luong）',
      multiplicative: '乘性（Luong）',
      additive: '加性（Bahdanau）',
    },
    wirings: { 'attend-first': '先注意，后更新（Bahdanau）', 'update-first': '先更新，后注意（Luong）' },
    norms: { pre: '前置归一化', post: '后置归一化' },
    positions: { sinusoidal: '正弦', learned: '可学习', rotary: '旋转', none: '无' },
    describeTransformer: (encoder, decoder, heads, parameters, pairs, corpus) =>
      `Transformer，${encoder} + ${decoder} 层，每层 ${heads} 个头，${count(parameters)} 个参数。用${cited(corpus)}的 ${count(pairs)} 个句对训练。`,
    describe: (cell, attention, parameters, pairs, corpus) =>
      `${cell}，${attention}注意力，${count(parameters)} 个参数。用${cited(corpus)}的 ${count(pairs)} 个句对训练。`,
    before: (corpora) => `此前还用过${corpora.map(cited).join('、')}。`,
    lastStage: (stages) => `这是 ${stages} 个阶段中的最后一个。`,
  },

  card: {
    rows: {
      network: '网络',
      size: '规模',
      data: '数据',
      credit: '致谢',
      training: '训练',
      score: '留出集得分',
      limits: '局限',
    },
    network: (cell, bidirectional, size) =>
      `${cell} 编码器和解码器，状态为 ${size} 维。编码器${bidirectional ? '双向' : '从左到右'}读入句子。`,
    attention: (attention, wiring, inputFeeding) =>
      `注意力为“${attention}”，连接方式为“${wiring}”${inputFeeding ? '，带输入馈送' : ''}。`,
    transformer: (size, heads, feedForward) =>
      `Transformer，状态为 ${size} 维，每处注意力有 ${heads} 个头，前馈层为 ${feedForward} 维。`,
    layers: (encoder, decoder) => `编码器有 ${encoder} 层，解码器有 ${decoder} 层。`,
    norms: { pre: '每个子层之前做归一化。', post: '每次残差相加之后做归一化。' },
    positions: {
      sinusoidal: '使用正弦位置编码。',
      relative: '自注意力为每种距离加上一个学到的数。',
      learned: '使用可学习的位置编码。',
      rotary: '使用旋转位置编码。',
      none: '不使用位置编码。',
    },
    noAttention: '没有注意力。',
    fused: '它读入每个词时，还读入来自翻译规则的标签，见“规则”页。',
    size: (parameters, source, target) =>
      `${count(parameters)} 个参数。源端词表有 ${count(source)} 个词元，目标端有 ${count(target)} 个。`,
    file: (megabytes) => `文件大小为 ${megabytes.toFixed(1)} MB。`,
    data: (pairs, corpus) => `${cited(corpus)}的 ${count(pairs)} 个句对。`,
    training: (steps, stages) => `共 ${count(steps)} 步${stages > 1 ? `，分 ${stages} 个阶段` : ''}。`,
    score: (bleu, sentences, correct) =>
      `在 ${count(sentences)} 个未参与训练的句子上，贪心解码的 BLEU 为 ${bleu.toFixed(1)}，其中 ${count(correct)} 句完全正确。`,
    noScore: '未曾测量。',
    limits: {
      real: '它只会翻译与训练数据相似的句子。遇到长句会漏词或添词，也不擅长生僻词、人名和成语。请勿依赖它的译文。',
      generated: '它只认识自己那份合成语料中的词和句式。',
      noAttention: '整句话都要经过一个向量，所以长句损失最大。',
    },
  },

  backend: {
    label: '处理器',
    automatic: '自动',
    reference: '参考实现',
    names: { webgpu: 'WebGPU', simd: 'CPU（WebAssembly SIMD）', reference: '参考实现（原版 TensorFlow.js）' },
    reasons: {
      asked: '已指定使用它',
      untried: '尚未试用 GPU',
      softwareAdapter: '此浏览器只有软件模拟的 GPU，速度更慢',
      noAdapter: '此浏览器没有可用的 GPU',
      noWebGpu: '此浏览器不支持 WebGPU',
      gpuLost: '与 GPU 的连接已断开',
      gpuFailed: '未能启动 GPU',
      gpuWrong: 'GPU 在试算中给出了错误的结果',
    },
    measured: (speedUp, onGpu) => `实测速度是 ${onGpu ? 'CPU' : 'GPU'} 的 ${speedUp.toFixed(1)} 倍`,
    running: (name, adapter, threads, reason) =>
      `当前后端：${name}${adapter ? `（${adapter}）` : ''}${threads > 1 ? `，最多 ${threads} 个线程` : ''}，因为${reason}。`,
    unknown: (asked) => `没有名为“${asked}”的后端：请使用 webgpu、simd 或 reference。`,
  },
};
