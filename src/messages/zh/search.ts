import type { search as english } from '../en/search';
import { count, decimals, quoted, tiny } from './format';
import { pages } from './pages';

const score = (value: number, digits = 2): string => (value === -Infinity ? '−∞' : decimals(value, digits));
const scoreName = (normalize: boolean): string => (normalize ? '平均分' : '总分');

export const search: typeof english = {
  ...pages.search,
  intro:
    '模型每次只为下一个词打分。束宽为 k 的束搜索保留最好的 k 个开头，这样整句话就不会被一个诱人的词左右。',
  views: { label: '解码方式', names: { beam: '束搜索', sampling: '采样' } },
  homeTitle: '它还试过什么？',
  homeLink: '在“束搜索”页打开',
  loading: '正在把模型加载到浏览器…',
  nothing: '（空句）',
  unfinished: '无 END',
  score,

  examples: {
    label: '试试',
    lecture: '课堂示例',
    kinds: { beamWins: '束搜索胜过贪心', lengthMatters: '长度改变胜者' },
  },

  lecture: {
    note: '这里没有模型：同一套搜索代码从表中读取课堂示例的舍入分数。该表只支持 k 不超过 2，也没有 END。',
    leave: '回到模型',
  },

  settings: {
    width: '束宽 k',
    score: '胜者依据',
    scores: { normalized: '词元平均分', raw: '总分' },
    greedy: '贪心路径',
    limit: '步数上限',
    finish: '有假设完成时',
    finishes: { narrow: '束宽减一', constant: '束宽不变，同课堂示例' },
    finishCount: '完成多少个后停止',
    budget: '穷举搜索的节点上限',
  },

  player: {
    label: '搜索步骤',
    expand: (step) => `第 ${step} 步：扩展`,
    prune: (step) => `第 ${step} 步：剪枝`,
    done: () => '回溯',
  },

  tree: {
    title: '束搜索权衡了什么？',
    label: '束搜索树',
    viewport: '束搜索树，可滚动',
    states: { candidate: '候选', kept: '保留', pruned: '已剪枝', finished: '已完成', outside: '从未入束' },
    winner: '胜者',
    stacks: {
      label: '栈搜索树',
      merged: '已重组',
      covered: '已覆盖的源语言词',
    },
    samples: {
      label: '样本树',
      viewport: '样本树，可滚动',
      states: { kept: '×n：被 n 个样本抽中', finished: '已完成，附总分', outside: '未抽中' },
      winner: '最小贝叶斯风险',
      drawn: (draws) => `被 ${count(draws)} 个样本抽中`,
    },
    overlays: { greedy: '贪心', reference: '参考译文' },
    node: (label, step, total, state) => `${label}，第 ${step} 步，分数 ${score(total)}，${state}`,
    unfold: (hidden) => `另 ${hidden} 个`,
    fold: '收起',
    foldHint: (hidden, step) => `第 ${step} 步最差的 ${count(hidden)} 个候选`,
    hint: '每个数都是对数概率之和。选中一个词可查看算式。',
    keys: '用方向键在树中移动。拖动可平移；按住 Ctrl 键滚动滚轮或双指捏合可缩放。',
    zoomIn: '放大',
    zoomOut: '缩小',
    zoomReset: (percent) => `${percent}：重置缩放`,
    expanding: (live, candidates) =>
      `扩展：${count(live)} 个假设各取最可能的下一个词元，得到 ${count(candidates)} 个候选，分数是父节点的分数加上自己的对数概率。`,
    pruning: (kept, finished, pruned) =>
      `剪枝：保留 ${count(kept)} 个，${finished ? `${count(finished)} 个已完成并移出，` : ''}永久丢弃 ${count(pruned)} 个。`,
  },

  outcome: {
    wrote: (width) => `束宽为 ${width} 时译为`,
    same: '贪心搜索的结果相同。',
    isGreedy: '束宽为 1 就是贪心搜索。',
    greedyWrote: '贪心搜索译为',
    scores: (beam, greedy, normalize) =>
      `（${scoreName(normalize)}：束搜索 ${score(beam, 3)}，贪心 ${score(greedy, 3)}）`,
    cutOff: '步数上限内没有假设到达 END，现显示未完成假设中最好的一个。',
  },

  addition: {
    before: '此前累计',
    word: (label, chance) =>
      `log P(${label})，其中 P 为 ${chance >= 0.001 ? chance.toFixed(3) : tiny(chance)}`,
    total: '分数',
  },

  selection: '选中的假设看了哪里？',

  finalists: {
    title: '哪个假设胜出？',
    hypothesis: '假设',
    length: '词元数',
    raw: '总分',
    normalized: '平均分',
    place: (place) => `第 ${place}`,
    changes: '胜者变了。每个词元（包括 END）都要扣分，所以总分偏爱较短的句子。',
    respelt: '两种分数选出的是同一句话，只是子词切法不同。',
    holds: '按两种分数，胜出的都是同一个假设。',
  },

  searches: {
    title: '搜得更宽会更好吗？',
    search: '搜索方式',
    output: '总分最高的句子',
    nodes: '打分节点数',
    greedy: '贪心',
    beam: (width) => `束宽 ${width}`,
    exhaustive: '穷举',
    best: '最佳',
    none: '（均未完成）',
    running: (nodes) => (nodes ? `${count(nodes)} 个节点` : '搜索中…'),
    method:
      '三者都按总分比较，因为穷举搜索只能为总分定界。一个节点是一个前缀，模型为它之后的每个词元都打了分。',
    optimal: '按总分，没有句子胜过束搜索的结果。',
    respelt: '束搜索写出了分数最高的句子，只是它的另一种子词切法分数更高。',
    soFar: (search) => `${search}（目前最好的）`,
    missed: '束搜索错过了分数最高的句子：这是搜索错误。',
    empty: '分数最高的是空句：立刻结束比任何译文扣分都少。较窄的搜索在这里掩盖了模型的缺陷。',
    noneFinishes: '没有句子能在步数上限内完成。',
    ranOut: (budget) =>
      `穷举搜索用完了 ${count(budget)} 个节点，它的句子只是目前最好的。可在“更多”中提高上限。`,
    stopped: '穷举搜索已停止，它的句子只是目前最好的。',
  },

  reference: {
    title: '为什么不是正确答案？',
    label: '参考译文',
    placeholder: '输入一句好的译文，按回车键',
    submit: '打分',
    hint: '给出你想要的译文。如果模型给它的分数高于输出，错在搜索；否则错在模型。',
    overlay: '在树中显示',
    showStep: (step) => `转到第 ${step} 步`,
    table: '参考译文的逐步得分',
    rows: { step: '步', token: '词元', logProbability: 'log P', score: '分数', cutoff: '保留的最低分' },
    verdicts: {
      found: '没有错误。',
      sameWords: '用词相同。',
      searchError: '搜索错误。',
      modelError: '模型错误。',
      impossible: '超出词表。',
      tooLong: '超出步数上限。',
    },
    scores: (reference, output, normalize) =>
      `按${scoreName(normalize)}，参考译文是 ${score(reference, 3)}，输出是 ${score(output, 3)}。`,
    found: '搜索写出的正是参考译文。',
    respelt: '搜索写出的正是参考译文，只是切成了不同的子词。表中的分数按分词器自己的切法计算。',
    sameWords: ({ punctuation, contractions }) =>
      `输出与参考译文的差别只有：${[
        ...contractions.map(([written, wanted]) => `把“${wanted}”写成“${written}”`),
        ...(punctuation ? [punctuation === 'fullStop' ? '一个句号' : '标点'] : []),
      ].join('，以及')}。`,
    oneOfMany: '参考译文只是众多正确答案之一，所以输出也可能是对的。',
    searchError: '模型更偏爱参考译文，但搜索把它丢了。',
    cutOff: '参考译文没有超出步数上限，搜索却没能完成任何句子。',
    modelError: '模型更偏爱自己的输出，所以再好的搜索也写不出参考译文。',
    impossible: (words) => `模型的词表中没有${quoted(words)}，任何搜索都写不出这句话，它的分数是 −∞。`,
    tooLong: (tokens, limit) =>
      `它连同 END 有 ${tokens} 个词元，而搜索在 ${limit} 步后停止。请在“更多”中提高步数上限再作判断。`,
    stayed: '它在束中走到了最后，但在最终排序中落败。',
    departures: {
      pruned: (step, token) => `它在第 ${step} 步离开了束，“${token}”在那里被剪枝。`,
      unlisted: (step, token, rank) =>
        `它在第 ${step} 步离开了束，“${token}”在那里只是模型的第 ${count(rank)} 选择。`,
      stopped: (step) => `搜索在第 ${step} 步后停止时，它还在束中。`,
    },
    leftAtUnknown: (step) => `它在第 ${step} 步离开了束。`,
  },

  scan: {
    title: '搜索还在哪些句子上起作用？',
    hint: '用上面的设置扫描语料，找出更多束搜索胜过贪心、或长度改变胜者的句子。',
    corpus: '语料',
    start: '扫描语料',
    needsBeam: '束宽为 1 就是贪心搜索，无从比较。请先加大束宽。',
    starting: '正在加载语料…',
    progress: (read, total) => `已读 ${count(read)} 句，共 ${count(total)} 句。`,
    skipped: (skipped) => `跳过了 ${count(skipped)} 句：它们太长，或不是此模型的源语言。`,
    cancelled: '已取消。',
    totals: { read: '已读句数', skipped: '已跳过', total: '总句数' },
    found: (all, listed) =>
      `共 ${count(all)} 句${all > listed ? `；以下 ${listed} 句的结果最接近语料中的译文` : ''}`,
    sides: { beamWins: ['贪心', '束搜索'], lengthMatters: ['总分', '平均分'] },
  },
};
