import type { metrics as english } from '../en/metrics';
import { count } from './format';
import { cited } from './stored-names';

const PENALTY_RULE = '候选译文比参考译文短时，惩罚是 exp(1 − r/c)，否则是 1。';

export const metrics: typeof english = {
  source: '源文本',
  outputs: '输出',
  references: '参考译文',
  noReference: '评分至少需要一条参考译文。',
  tooFewSystems: '比较至少需要两个系统。',
  noSentences: (name) => `${cited(name)}一行也没有，无法评分。`,
  unequalLines: (name, lines, otherName, otherLines) =>
    `${cited(name)}有 ${count(lines)} 行，而${cited(otherName)}有 ${count(otherLines)} 行。每个句子在两边都要各占一行。`,
  badWeight: (order, text) => `第 ${order} 阶的权重必须是 0 到 1 之间的数，如 0.5 或 1/3，不能是“${text}”。`,
  tooManyWeights: (weights, limit) => `共有 ${weights} 个权重，每阶一个，但最高只能到 ${limit} 阶。`,
  weightSum: (total) => `各阶权重之和必须为 1，现在是 ${Number(total.toFixed(4))}。`,

  zero: {
    'empty-candidate': 'BLEU 为 0，因为候选译文是空的。',
    'empty-reference': 'BLEU 为 0，因为参考译文是空的，无从匹配。',
    'too-short': (order) =>
      `BLEU 为 0，因为候选译文太短，没有 ${order} 元组，而只要一个精确率为 0，整个乘积就是 0。使用有效阶数可以略去这样的阶。`,
    'no-match': (order) =>
      order === 1
        ? 'BLEU 为 0，因为候选译文的词元都不在参考译文中。'
        : `BLEU 为 0，因为候选译文的 ${order} 元组都不在参考译文中，而只要一个精确率为 0，整个乘积就是 0。平滑可以避免这一点。`,
    brevity: 'BLEU 为 0，因为候选译文比参考译文短得太多，简短惩罚舍入后为 0。',
  },
  mixedAccents:
    '带重音的字母有的存为一个字符，有的存为字母加重音符号。它们看起来一样，却不能匹配。请把全部文本转换为 Unicode NFC。',
  suggestTokenizer: {
    zh: '参考译文像是中文，而此分词器会把一连串字符当作一个词。请使用 zh 分词器。',
    char: '参考译文不用空格分词，而此分词器会把一连串字符当作一个词。请使用 char 分词器。',
  },

  presets: {
    clipping: {
      title: '重复的词',
      lesson: '第一个候选译文的每个词都在参考译文中，但每个词的计数不能超过它在单条参考译文中出现的次数。',
    },
    brevity: {
      title: '极短的输出',
      lesson: '第一个候选译文说的全对，所以精确率是满分。只有简短惩罚能发现它漏掉了内容。',
    },
    paraphrase: {
      title: '好的意译',
      lesson: '第一个候选译文与参考译文意思相同，第二个正好相反。BLEU 只数共有的词，所以更偏爱第二个。',
    },
    flip: {
      title: '排名反转',
      lesson: '两条参考译文都在时，第一个候选译文胜出。关掉第二条它就输了，尽管两个候选译文都没变。',
    },
  },

  diagnosis: {
    blank: '请填写这一步的值。',
    unreadable: '请输入数字，如 3/5、0.6 或 60。',
    unexplained: '数值不对。请重算这一步，并至少保留两位小数。',
    'no-clipping': '你好像没有截断。一个 n 元组的计数不能超过它在单条参考译文中出现的次数。',
    'summed-references': '你好像把各参考译文中的计数加起来了。应以其中最大的计数为上限。',
    'one-reference': '你好像只用了一条参考译文。每个 n 元组可以与任何一条匹配。',
    'distinct-ngrams': '你好像对每种 n 元组只数了一次。总数要计入每一次出现，包括重复的。',
    'divided-by-words': '你好像除以了词数。一个句子的 2 元组比词少一个。',
    'divided-by-reference': '你好像除以了参考译文的 n 元组数。精确率应除以候选译文的 n 元组数。',
    'wrong-reference-length': '你好像取错了参考长度。应取最接近候选译文长度的那个，并列时取较短者。',
    'penalty-skipped': '候选译文比最接近的参考译文短，所以惩罚小于 1：exp(1 − r/c)。',
    'penalty-when-long': '惩罚不会大于 1。候选译文不短于最接近的参考译文时，它正好是 1。',
    'inverted-ratio': `你好像把两个长度弄反了。${PENALTY_RULE}`,
    'plain-ratio': `这是两个长度之比。${PENALTY_RULE}`,
    'no-penalty': '这是精确率的平均值。还要乘以简短惩罚。',
    'arithmetic-mean': '你好像取了精确率的算术平均。BLEU 取几何平均：√(p₁ · p₂)。',
    'no-weights': '你好像漏了权重。每个精确率都要取 ½ 次方，也就是对它们的乘积开平方。',
    'quarter-weights': '你好像用了 ¼ 的权重。这里只有两阶，权重各为 ½。',
    'base-ten': '你好像取了以 10 为底的对数。公式里是 exp，所以要用自然对数。',
    'no-exponential': '你好像算到对数之和就停了。还要对它取 exp，再乘以惩罚。',
  },

  command: {
    description: '用语料级 BLEU 为标准输入中的译文评分，每行一句',
    references: '参考文件，每个都与译文逐行对应；也可以是 SGML 或 XML 格式的 WMT 测试集',
    tokenize: '切分文本的方式：中文用 zh，其他不用空格的文字用 char',
    lowercase: '忽略大小写',
    smooth: '如何处理没有匹配的阶',
    weights: '每阶一个权重，总和为 1',
    effectiveOrder: '略去译文因太短而没有的阶',
    noEffectiveOrder: '使用 --sentence-level 时也保留这些阶',
    sentenceLevel: '为每个句子输出一个分数，每行一个，使用有效阶',
    addEffectiveOrder: '加上 --effective-order 即可启用。',
    signature: (signature) => `签名：${signature}`,
    json: '以 JSON 输出未舍入的结果',
    result: (summary) =>
      [
        `BLEU = ${summary.score.toFixed(2)}`,
        `精确率：${summary.precisions.map((precision) => precision.toFixed(1)).join(' / ')}`,
        `简短惩罚：${summary.brevityPenalty.toFixed(3)}（候选长度 ${summary.candidateLength}，参考长度 ${summary.referenceLength}）`,
        `签名：${summary.signature}`,
      ].join('\n'),
  },
};
