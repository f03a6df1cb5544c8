import type { problems as english } from '../../en/course/problems';
import { decimals, percent } from '../format';

const two = (value: number): string => decimals(value, 2);
const three = (value: number): string => decimals(value, 3);
const vector = (values: number[]): string => `[${values.map((value) => decimals(value, 0)).join(', ')}]`;

export const problems: typeof english = {
  tour: {
    prompt: (word) => `写“${word}”时，它最关注的那个词分到了多少注意力？`,
    otherRow: '这是另一个输出词的最大权重。',
    working: (weight, source) =>
      `它把 ${percent(weight)} 的注意力放在靠近句首的“${source}”上。有了注意力，隔这么远也能回头看。`,
  },
  words: {
    prompt: '如果每一列都取 φ 以外最靠上的候选，它会写出什么？',
    dropped: '你用 φ 丢掉了一个词，但逐词翻译会译出每一个词。',
    reordered: '这是正确的译文，但它需要调序。逐词翻译保持源句的顺序。',
    working: (output) => `它写出“${output}”。每个词都说得过去，连起来却不是英语，所以下一课要给整句打分。`,
  },
  channel: {
    prompt: (output) => `如果语言模型的权重加倍，解码器的路径“${output}”会得多少分？`,
    unchanged: '这是权重不变时的分数。',
    allDoubled: '你把每一行都加倍了，其实只有 ln P(y) 要算两次。',
    noOrder: 'P(x | y) 有两行，一行是词，一行是词序。',
    unweighted: '你加上了权重为 0 的一行。',
    working: (words, order, language, total) =>
      `${two(words)} + (${two(order)}) + 2 × (${two(language)}) = ${two(total)}。调参就是调整这些权重，使 BLEU 最高。`,
  },
  alignment: {
    prompt: (target, source) => `M 步算出的 t(${target} | ${source}) 是多少？`,
    undivided: '这是期望计数，M 步还要把它变成概率。',
    notByRow: '你用的是旧的 t，或者除以了一列的和。应当是每个源词的一行加起来等于 1。',
    working: (count, total, result) =>
      `${three(count)} / ${three(total)} = ${three(result)}。让播放器前进一步，就能在新表里看到它。`,
  },
  decoder: {
    prompt: (word) => `在教师强制下，模型给“${word}”的概率是多少？`,
    loss: '这是损失 J 本身。',
    sign: '概率不会超过 1，注意负号。',
    base: '这里用的是以 e 为底的自然对数。',
    mean: '你用了平均损失，应当用这一个词的损失。',
    working: (loss, probability) =>
      `exp(−${two(loss)}) = ${three(probability)}。不管模型本来会猜什么，训练要提高的就是这个概率。`,
  },
  search: {
    prompt: (prefix, word, logProbability) =>
      `在“${prefix}”之后，“${word}”的对数概率是 ${decimals(logProbability, 1)}。新假设的词元平均分是多少？`,
    raw: '这是总分，还要除以长度。',
    length: '再数一数词元：新词要算，START 不算。',
    parent: '这是加上新词之前的词元平均分。',
    working: (before, added, length, result) =>
      `(${decimals(before, 1)} + (${decimals(added, 1)})) / ${length} = ${two(result)}。束搜索只在最后比较长短不一的句子时才做这个除法。`,
  },
  bleu: {
    prompt: '如果 1 元组和 2 元组的权重各为 ½，更高阶的权重为 0，它的 BLEU 是多少？',
    noPenalty: '你漏掉了简短惩罚。',
    arithmetic: 'BLEU 取精确率的几何平均，而不是算术平均。',
    noRoot: '你把精确率乘起来了，但权重 ½ 意味着还要开平方。',
    zero: '这是四阶都算上的分数。权重为 0 的阶即使没有匹配，也不参与计算。',
    working: (penalty, first, second, score) =>
      `${three(penalty)} × √(${three(first)} × ${three(second)}) = ${three(score / 100)}，通常写作 ${decimals(score, 1)}。`,
  },
  bottleneck: {
    prompt: (top, next) => `如果这一步的 Softmax 不算“${top}”，“${next}”的权重会是多少？`,
    unchanged: '这是它现在的权重，但权重之和必须重新等于 1。',
    shared: '空出来的权重按原有比例分给其余所有的词。',
    working: (own, freed, result) =>
      `${three(own)} / (1 − ${three(freed)}) = ${three(result)}。把最高的柱子拖到 0，就能看到。`,
  },
  kinds: {
    prompt: (query, values) =>
      `查询是 ${vector(query)}，两个值是 ${values.map(vector).join(' 和 ')}。用点积注意力，输出的第一个数是多少？`,
    noSoftmax: '分数要先经过 Softmax（对每个分数取 exp），才能用作权重。',
    average: '这是简单平均，没有用到查询。',
    picked: '注意力会混合所有的值，而不是只挑最好的一个。',
    weight: '这是第一个值的权重，接下来要用权重去混合各个值。',
    working: (scores, weights, result) =>
      `分数是 ${vector(scores)}，所以权重是 ${weights.map(three).join(' 和 ')}。对两个值的第一个数加权求和，得 ${two(result)}。`,
  },
  rules: {
    prompt: (words) =>
      `下一条规则是“与 X₁ 有 X₂”，空位里填的是“人类”和“感情”。它产生的 ${words} 个标签是什么？`,
    otherRule: '这是另一条规则的标签序列。',
    openGaps: '只有第一个序列会把其他规则的空位标成 X，之后它们都是 O。',
    working: (tags) => `${tags}：规则自己的两个词是 T，两个空位下的词是 X，其余都是 O。`,
  },
  failures: {
    prompt: '编码器读这句话时读了几个词元？句号要算，END 不算。',
    words: '这是词数，但罕见词会被切成几片来读。',
    characters: '这是字数，但常见词是整个读入的。',
    end: '你把 END 也算上了。',
    working: (words, pieces, cut) =>
      `${words} 个词变成了 ${pieces.length} 个词元：${pieces.join(' | ')}。被切开的是：${cut.join('、')}。`,
  },
  closing: {
    prompt: '网络认为自己译文的概率是这个译文的 10ⁿ 倍。n 是多少？保留一位小数。',
    nats: '这是自然对数之差。每差 ln 10 = 2.303，才是 10 倍。',
    divided: '分数是对数，所以概率之比对应分数之差。',
    working: (gap, power) =>
      `两个分数相差 ${two(gap)}，${two(gap)} / ln 10 = ${decimals(power, 1)}。它学会了英语的词序，却没有一个可供查看的调序模型。`,
  },
};
