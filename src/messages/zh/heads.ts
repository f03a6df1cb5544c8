import type { heads as english } from '../en/heads';
import { decimals, percent } from './format';
import { pages } from './pages';

export const heads: typeof english = {
  ...pages.heads,
  intro: 'Transformer 同时做许多次注意力，每个头都可能学到自己的分工。选一个头，再把它关掉看看。',
  standsIn: '当前模型是 RNN，没有多个头，所以此页显示内置的 Transformer。',
  outside: '查看你自己的模型的注意力头',
  useEverywhere: '在所有页面使用它',
  readsChinese: '内置的 Transformer 读的是中文。',

  kind: '注意力的种类',
  kinds: { cross: '交叉', encoder: '编码器', decoder: '解码器' },
  kindNames: { cross: '交叉注意力', encoder: '编码器自注意力', decoder: '解码器自注意力' },
  kindNotes: {
    cross: '正在写的每个词元（行）看向源句（列）。',
    encoder: '源句的每个词元（行）看向整个源句（列）。',
    decoder: '输入解码器的每个词元（行）向前回看。因果掩码遮住了后面的词元，以灰色表示。',
  },
  shown: (kind, layer, head) => `${kind}，第 ${layer} 层，${head ? `第 ${head} 个头` : '各头平均'}`,
  sentence: (name) => `${name}。`,
  headTitle: (layer, head) => `第 ${layer} 层第 ${head} 个头看哪里？`,
  workings: '查看它的数值',
  switchOff: (layer, head) => `关闭第 ${layer} 层第 ${head} 个头`,
  switchOn: (layer, head) => `打开第 ${layer} 层第 ${head} 个头`,
  allOn: '全部打开',
  isOff: '它已被关闭：仍然在看，但输出为零。',
  outcome: {
    says: '译文',
    allOn: '所有头都打开',
    withOff: (heads) => `关闭 ${heads} 个头`,
    same: '（没有变化）',
  },

  select: {
    layer: '层',
    head: '头',
    layerNumber: (layer) => `第 ${layer} 层`,
    bestLayer: (layer) => `第 ${layer} 层（对齐最佳）`,
    headNumber: (head) => `第 ${head} 个头`,
    mean: '各头平均',
  },

  grid: {
    title: '哪个头看哪里？',
    layer: (layer) => `层 ${layer}`,
    head: (head) => `头 ${head}`,
    off: '已关闭',
  },

  labels: {
    short: {
      link: '对齐的词',
      readLink: '上一对齐',
      previous: '前一个',
      next: '后一个',
      itself: '自身',
      start: 'START',
      first: '第一个',
      end: 'END',
    },
    long: {
      link: '与正在写的词元对齐的源词（据 IBM 模型）',
      readLink: '与刚读入的词元对齐的源词（据 IBM 模型）',
      previous: '前一个词元',
      next: '后一个词元',
      itself: '词元自身',
      start: '起始标记（START）',
      first: '第一个词元',
      end: '结束标记（END）',
    },
    mixed: '混合',
    habit: (place, share) => `在 ${percent(share)} 的行里，最大的权重落在${place}上。`,
    noPeak: '它的最大权重从未落在所测的任何位置上。',
    noHabit: (place, share) =>
      `它没有表现出所测的任何一种习惯。最常见的是峰值落在${place}上，占 ${percent(share)} 的行。`,
    method: (pairs) =>
      `标签表示在 ${pairs} 个训练句对中，这个头最常把最大的权重放在哪里（至少占三分之一的行）。`,
    unmeasured: '此模型在训练之前就已保存，所以没有测量它的头。',
    table: (pairs) => `${pairs} 个句子中峰值落在各处的行所占比例`,
  },

  published: {
    method: (sentences) =>
      `标签表示在此模型对 ${sentences} 个合成句子的翻译中，这个头最常把最大的权重放在哪里（至少占三分之一的行）。`,
    unmeasured: '没有测量它的头，因为测量需要从中文、英语、法语或德语翻译。',
    ranking:
      '在有连线的词元中，最大权重落在连线上的比例。连线来自只用此模型少量译文训练的 IBM 模型，所以有不少错误。',
  },

  self: {
    heatmap: '自注意力热力图：每行是一个发出注意力的词元，每列是一个被看的词元',
    links: '用连线表示自注意力：下方的词元看向上方的词元',
    query: '发出注意力的词元',
    itself: '自身',
    maskKey: '× 已遮蔽：后面的词元',
    looks: (query, weight, key) => [query, ' 把 ', weight, ' 的注意力放在 ', key, ' 上。'],
  },

  ranking: {
    title: '哪些头与词对齐一致？',
    head: (layer, head) => `第 ${layer} 层第 ${head} 个头`,
    writing: '写出词元时',
    reading: '晚一步',
    all: (heads) => `显示全部 ${heads} 个`,
    method:
      '在有连线的词元中，最大权重落在连线上的比例。连线来自用此模型自己的数据训练的 IBM 模型，它也会出错。',
    best: (layer, share) => `其他页面默认显示第 ${layer} 层的平均，它的一致率为 ${percent(share)}。`,
  },

  lens: {
    title: '它在哪一层就知道了这个词？',
    label: '每一步中，解码器每一层之后最可能的词元',
    after: (layer) => `第 ${layer} 层之后`,
    written: '输出',
    writtenProbability: '最终写出的词元的概率',
    caption: (first, tokens, later) =>
      `写出的 ${tokens} 个词元中，有 ${first} 个在第 1 层之后就已是最可能的${later ? `，第 ${later[0]} 层之后则有 ${later[1]} 个` : ''}。`,
    oneLayer: '这个解码器只有一层，所以没有更早的猜测可看。',
    method: '把每一层的状态当作最后一层，直接交给输出层。实线框标出最终写出的词元。',
  },

  step: {
    label: '一个头的一步：从词元到下一个词',
    allHeads: '所有的头',
    rows: {
      token: '词元',
      fed: '刚读入',
      embedding: '词嵌入',
      position: '位置',
      input: '输入',
      keys: '键',
      values: '值',
      onward: '后续',
    },
    chain: {
      context: '这个头',
      branch: '所有头',
      added: '+ 状态',
      hidden: '隐藏层',
      addedAgain: '+ 状态',
      last: '最后一层',
    },
    stripKey: (shown) =>
      `方框是一个向量，竖条是其中至多 ${shown} 个数，已按比例缩放。虚线箭头略过了其他子层。`,
    captions: {
      tokens: (fed, size) => `解码器的输入是“${fed}”，它的词嵌入有 ${size} 个数。`,
      positions: {
        sinusoidal: '再加上它所在位置的正弦和余弦。',
        learned: '再加上为它所在位置学到的向量。',
        rotary: '位置不加在词嵌入上，而是用来旋转自注意力的查询和键。',
        relative: '位置不加在词嵌入上，而是由自注意力按距离给每个分数加上一个学到的数。',
        none: '此模型得不到任何位置信息。',
      },
      project: (size, isCross) =>
        `这个头从解码器的状态算出 ${size} 维的查询，再从${isCross ? '源句的' : '至今的'}每个词元算出一个键和一个值。`,
      causal: '因果掩码遮住了后面的词元。',
      residual: (heads) =>
        `${heads === 1 ? '这个头的输出' : `${heads} 个头的输出拼接起来，`}经过投影，再加到状态上。`,
      feedForward: (active, units, afterCross) =>
        `${afterCross ? '经过交叉注意力之后，' : ''}前馈层的结果也加到状态上。它的 ${units} 个单元中有 ${active} 个被激活。`,
    },
    attending: {
      scores: (token, score) => `查询与每个键相乘。${token}得分最高：${decimals(score, 2)}。`,
      sum: (token, weight) => `各个值按这些权重混合成这个头的输出，其中 ${percent(weight)} 来自${token}。`,
      looked: (token, weight) => `这个头把 ${percent(weight)} 的注意力放在${token}上时，`,
    },
    unscaled: '不除以 √d',
    whatIfHint: '拖动只改变交叉注意力的一个头，遮蔽和注意力温度改变它的所有头。',
    unscaledHint: '不除以 √d 则改变模型的每一个头。',
  },

  order: {
    title: '它怎么知道词的顺序？',
    intro: '注意力把各个键当作一个集合。这里打乱源句，分别打开和关闭编码器的位置编码，不含你的其他改动。',
    again: '重新打乱',
    oneWord: '这个句子没有别的顺序。请输入含两个以上不同词的句子。',
    positions: { on: '有位置编码', off: '无位置编码' },
    hasNone: '此模型没有位置编码',
    orders: { typed: '原顺序', shuffled: '打乱后' },
    side: (positions, order) => `${positions}，${order}`,
    verdicts: { same: '两种顺序得到相同的译文。', other: '打乱之后译文变了。' },
    why: '编码器只看到一袋词，所以打乱只是移动了热力图的列。',
    untrained: '此模型训练时有位置编码，去掉之后可能译得更差。',
  },
};
