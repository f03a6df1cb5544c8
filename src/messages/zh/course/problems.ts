import type { problems as english } from '../../en/course/problems';
import { decimals, percent, quoted } from '../format';

const one = (value: number): string => decimals(value, 1);
const whole = (value: number): string => decimals(value, 0);
const two = (value: number): string => decimals(value, 2);
const three = (value: number): string => decimals(value, 3);
const vector = (values: number[]): string => `[${values.map(whole).join(', ')}]`;
const named = (words: { word: string }[]): string => quoted(words.map(({ word }) => word));
const spread = (words: { word: string }[], weights: number[]): string =>
  words.map(({ word }, at) => `给“${word}” ${percent(weights[at])}`).join('，');

export const problems: typeof english = {
  remarked: (working, remark) => working + remark,
  tour: {
    prompt: (word) => `写“${word}”时，它最关注的那个词分到了多少注意力？`,
    otherRow: '这是另一个输出词的最大权重。',
    working: (weight, source) =>
      `它把 ${percent(weight)} 的注意力放在靠近句首的“${source}”上。有了注意力，隔这么远也能回头看。`,
    fresh: (words, weights, last) =>
      `写某个词时，网络这样分配注意力：${spread(words, weights)}。剩下的只有“${last.word}”，它分到多少？`,
    hint: '热力图的每一行加起来都是 100%。',
    taken: '这是其他几个词一共分到的份额。',
    equal: '注意力不是平均分配的。',
    rest: (taken, rest) => `100% − ${percent(taken)} = ${percent(rest)}。一个词分得多，其他词就分得少。`,
  },
  words: {
    prompt: '如果每一列都取 φ 以外最靠上的候选，它会写出什么？',
    dropped: '你用 φ 丢掉了一个词，但逐词翻译会译出每一个词。',
    reordered: '这是正确的译文，但它需要调序。逐词翻译保持源句的顺序。',
    working: (output) => `它写出“${output}”。`,
    onPage: '每个词都说得过去，连起来却不是英语，所以还得给整句打分。',
    fresh: (entries) =>
      `一句话的各个词有这些候选。${entries.map(({ word, choices }) => `${word}：${choices.map(({ text, share }) => `${text || 'φ'} ${percent(share)}`).join('、')}。`).join('')}如果每个词都取 φ 以外概率最大的候选，逐词翻译会写出什么？`,
    hint: '保持源句的顺序，每个词写一个英文词。',
    firstListed: '你取了每个词的第一个候选，但候选并没有按概率排序。',
  },
  channel: {
    prompt: (output) => `如果语言模型的权重加倍，解码器的路径“${output}”会得多少分？`,
    unchanged: '这是权重不变时的分数。',
    allDoubled: '你把每一行都加倍了，其实只有 ln P(y) 要算两次。',
    noOrder: 'P(x | y) 有两行，一行是词，一行是词序。',
    unweighted: '你加上了权重为 0 的一行。',
    working: (words, order, language, total) =>
      `${two(words)} + (${two(order)}) + 2 × (${two(language)}) = ${two(total)}。调参就是调整这些权重，使译文最接近人工翻译。`,
    fresh: (words, order, language, direct) =>
      `一条路径的 ln P(x | y) 中，词的部分是 ${one(words)}，词序的部分是 ${one(order)}，它的 ln P(y) 是 ${one(language)}，三者的权重都是 1。它的 ln P(y | x) 是 ${one(direct)}，权重为 0。如果语言模型的权重加倍，它会得多少分？`,
    hint: '每个数先乘以权重，再相加。语言模型就是 P(y)。',
  },
  alignment: {
    prompt: (target, source) => `M 步算出的 t(${target} | ${source}) 是多少？`,
    undivided: '这是期望计数，M 步还要把它变成概率。',
    notByRow: '你用的是旧的 t，或者除以了一列的和。应当是每个源词的一行加起来等于 1。',
    working: (count, total, result) => `${three(count)} / ${three(total)} = ${three(result)}。`,
    onPage: '让播放器前进一步，就能在新表里看到它。',
    fresh: (source, counts, target, old) =>
      `E 步之后，“${source}”这一行的期望计数是：${counts.map(([word, count]) => `“${word}” ${three(count)}`).join('，')}。目前 t(${target} | ${source}) 是 ${three(old)}。M 步会把它改成多少？`,
    hint: '用一个计数除以所有计数之和。',
  },
  decoder: {
    prompt: (word) => `在教师强制下，模型给“${word}”的概率是多少？`,
    fresh: (words, losses, asked) =>
      `在教师强制下，模型在各个词上的损失是：${words.map((word, at) => `“${word}” ${two(losses[at])}`).join('，')}。它给“${asked}”的概率是多少？`,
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
    fresh: (prefix, score, word, logProbability) =>
      `假设“${prefix}”的分数是 ${one(score)}，下一个词“${word}”的对数概率是 ${one(logProbability)}。如果每个词是一个词元，新假设的词元平均分是多少？`,
    raw: '这是总分，还要除以长度。',
    length: '再数一数词元：新词要算，START 不算。',
    parent: '这是加上新词之前的词元平均分。',
    working: (before, added, length, result) =>
      `(${decimals(before, 1)} + (${decimals(added, 1)})) / ${length} = ${two(result)}。束搜索只在最后比较长短不一的句子时才做这个除法。`,
  },
  bleu: {
    prompt: '如果 1 元组和 2 元组的权重各为 ½，更高阶的权重为 0，它的 BLEU 是多少？',
    fresh: (candidate, reference) =>
      `参考译文是“${reference}”，候选译文是“${candidate}”。如果 1 元组和 2 元组的权重各为 ½，更高阶的不计，它的 BLEU 是多少？`,
    hint: '先数出截断后的匹配，得到 p₁ 和 p₂。BLEU = exp(1 − r/c) × √(p₁ × p₂)。',
    noPenalty: '你漏掉了简短惩罚。',
    arithmetic: 'BLEU 取精确率的几何平均，而不是算术平均。',
    noRoot: '你把精确率乘起来了，但权重 ½ 意味着还要开平方。',
    zero: '只有参与计算的某一阶没有匹配，分数才是 0。权重为 0 的阶即使没有匹配，也不参与计算。',
    working: (penalty, first, second, score) =>
      `${three(penalty)} × √(${three(first)} × ${three(second)}) = ${three(score / 100)}，通常写作 ${decimals(score, 1)}。`,
  },
  bottleneck: {
    prompt: (top, next) => `如果这一步的 Softmax 不算“${top}”，“${next}”的权重会是多少？`,
    fresh: (words, weights, left, asked) =>
      `某一步这样分配注意力：${spread(words, weights)}。如果它的 Softmax 不算“${left}”，“${asked}”的权重会是多少？`,
    unchanged: '这是它现在的权重，但权重之和必须重新等于 1。',
    shared: '空出来的权重按原有比例分给其余所有的词。',
    working: (own, freed, result) => `${three(own)} / (1 − ${three(freed)}) = ${three(result)}。`,
    onPage: '把最高的柱子拖到 0，就能看到。',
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
    fresh: (words, rule, first, widths) =>
      `一句话有 ${words} 个词。规则“${rule}”从第 ${first} 个词开始，${widths.map((width, at) => `X${'₁₂'[at]} 覆盖 ${width} 个词`).join('，')}。没有别的空位待填。这条规则给句子的各个词什么标签？`,
    swapped: '你把 T 和 X 弄反了，规则自己的词才是 T。',
    outside: '这条规则之外的词都是 O。',
    otherRule: '这是另一条规则的标签序列。',
    openGaps: '只有第一个序列会把其他规则的空位标成 X，之后它们都是 O。',
    working: (tags) => `${tags}：规则自己的词是 T，空位下的词是 X，其余都是 O。`,
  },
  failures: {
    prompt: '编码器读这句话时读了几个词元？句号要算，END 不算。',
    fresh: (words, known) =>
      `一段文字由${named(words)}组成。只有${named(known)}有自己的词元，其余的词都被切成单字。不算 END，这段文字有几个词元？`,
    hint: '词表里有的词算一个词元，其他的词有几个字就算几个。',
    words: '这是词数，但罕见词会被切成几片来读。',
    characters: '这是字数，但常见词是整个读入的。',
    end: '你把 END 也算上了。',
    working: (words, pieces, cut) =>
      `${words} 个词变成了 ${pieces.length} 个词元：${pieces.join(' | ')}。被切开的是：${cut.join('、')}。`,
  },
  closing: {
    prompt: '网络认为自己译文的概率是这个译文的 10ⁿ 倍。n 是多少？保留一位小数。',
    fresh: (own, other) =>
      `按自然对数计，网络给一个译文打 ${one(own)} 分，给另一个打 ${one(other)} 分。前者的概率是后者的 10ⁿ 倍。n 是多少？保留一位小数。`,
    nats: '这是自然对数之差。每差 ln 10 = 2.303，才是 10 倍。',
    divided: '分数是对数，所以概率之比对应分数之差。',
    working: (gap, power) => `两个分数相差 ${two(gap)}，${two(gap)} / ln 10 = ${decimals(power, 1)}。`,
    onPage: '它学会了英语的词序，却没有一个可供查看的调序模型。',
  },
  'self-attention': {
    prompt: (query, keys, values) =>
      `查询是 ${vector(query)}，两个键是 ${keys.map(vector).join(' 和 ')}。它们的值在这里各是一个数：${values.map(whole).join(' 和 ')}。这个头的输出是多少？`,
    unscaled: '你漏掉了 √d。d 是键的维数，这里是 4。',
    noRoot: '你把点积除以了 d，应当除以它的平方根。',
    working: (products, size, weights, result) =>
      `点积是 ${products.map(whole).join(' 和 ')}。除以 √${size} 再做 Softmax，得到 ${weights.map(three).join(' 和 ')}。对两个值加权求和，得 ${two(result)}。`,
  },
  heads: {
    prompt: (encoder, decoder, heads) =>
      `一个 Transformer 的编码器有 ${encoder} 层，解码器有 ${decoder} 层，每个注意力有 ${heads} 个头。它一共有多少个头？`,
    oneEach: '解码器的每一层有两个注意力：一个看自己的词元，一个看源句。',
    twoEach: '编码器的层只有自注意力，只有解码器才另有交叉注意力。',
    attentions: '这是注意力的个数，而每个注意力都有好几个头。',
    working: (encoder, decoder, cross, all) =>
      `编码器有 ${encoder} 个，解码器的自注意力有 ${decoder} 个，交叉注意力有 ${cross} 个，一共 ${all} 个。`,
  },
  positions: {
    prompt: (scores, row, asked) =>
      `在解码器的自注意力里，加因果掩码之前，第 ${row} 个词元给句中各词元的分数（已缩放）是 ${vector(scores)}。它给第 ${asked} 个词元的权重是多少？`,
    unmasked: '这是没有掩码时的权重，那样它就能看到后面的词元了。',
    itself: '掩码只遮住后面的词元，词元可以看自己。',
    zeroed: '掩码把分数设为 −∞，而不是 0，因为 exp(0) 仍然等于 1。',
    working: (open, score, result) =>
      `exp(${whole(score)}) / (${open.map((each) => `exp(${whole(each)})`).join(' + ')}) = ${three(result)}。后面的词元完全不参与。`,
  },
  sampling: {
    prompt: (words, shares, temperature, topK, asked) =>
      `模型给下一个词的概率是：${words.map((word, at) => `“${word}” ${percent(shares[at])}`).join('，')}。采样温度为 ${temperature}、Top-k 为 ${topK} 时，抽到“${asked}”的概率是多少？`,
    unchanged: '这是模型自己的概率，两个设置都还没有用上。',
    untempered: '你漏掉了采样温度。',
    inverted: '你取了概率的 T 次方，但对数除以 T 相当于取 1/T 次方。',
    uncut: 'Top-k 会去掉其余的词，留下的词加起来必须重新等于 1。',
    working: (raised, own, result) =>
      `取 1/T 次方之后，留下的词分别是 ${raised.map((each) => decimals(each, 4)).join('、')}。${decimals(own, 4)} 在总和里占 ${three(result)}。`,
  },
  'real-heads': {
    prompt: (peaks) =>
      `编码器的一个头读了 ${peaks.length} 个词元。从第一行往下，各行的最大权重依次在第 ${peaks.join('、')} 列。在有前一个词元的那些行里，峰值落在前一个词元上的占多少？`,
    firstRow: '第一个词元没有前一个，所以它那一行不算。',
    next: '这是峰值落在后一个词元上的比例，前一个词元在左边一列。',
    count: '这是行数，还要除以参与统计的行数。',
    working: (hits, rows, result) =>
      `${rows} 行里有 ${hits} 行如此，占 ${percent(result)}。页面上的标签也是这样统计的，只是用了许多句子。`,
  },
};
