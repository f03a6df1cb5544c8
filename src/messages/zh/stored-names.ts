/** What the app names and stores is stored in English, so that a file is the same whoever made it. */
// A phrase comes before any that it contains.
const phrases = new Map([
  ['Chinese → English (generated)', '中译英（合成）'],
  ['French → English (generated)', '法译英（合成）'],
  ['Date conversion (generated)', '日期转换（合成）'],
  ['Letter reversal (generated)', '字母倒序（合成）'],
  ['Tatoeba Chinese → English', 'Tatoeba 中译英'],
  ['Tatoeba French → English', 'Tatoeba 法译英'],
  ['Tatoeba German → English', 'Tatoeba 德译英'],
  ['Tatoeba Chinese-English', 'Tatoeba 中英语料'],
  ['Tatoeba French-English', 'Tatoeba 法英语料'],
  ['Tatoeba English-Chinese', 'Tatoeba 英中语料'],
  [
    'Trained on sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.',
    '训练用的句子来自 Tatoeba（tatoeba.org）的贡献者，经 manythings.org/anki 整理，采用 CC BY 2.0 FR 许可。',
  ],
  ['Small Chinese → English', '小型中译英'],
  ['Chinese → English', '中文 → 英语'],
  ['French → English', '法语 → 英语'],
  ['English → Chinese', '英语 → 中文'],
  ['English → French', '英语 → 法语'],
  ['Chinese → French', '中文 → 法语'],
  ['French → Chinese', '法语 → 中文'],
  ['Model-written test set, ', '模型撰写的测试集，'],
  ['Built in (Tatoeba French)', '内置（Tatoeba 法语）'],
  [', Transformer', '，Transformer'],
  [', rule tags', '，规则标签'],
  ['Built in (English to Chinese)', '内置（英译中）'],
  ['Built in (English to French)', '内置（英译法）'],
  ['Built in (Tatoeba)', '内置（Tatoeba）'],
  [', single-side fusion', '，单端融合'],
  [', dual-side fusion', '，双端融合'],
  ['Gold links, ', '标准对齐，'],
  ['Pasted text', '粘贴的文本'],
  ['Pasted sentences', '粘贴的句子'],
  ['Pasted translations', '粘贴的译文'],
  [
    'Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.',
    '句子来自 Tatoeba（tatoeba.org）的贡献者，经 manythings.org/anki 整理，采用 CC BY 2.0 FR 许可。',
  ],
  [
    'Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki and OPUS, CC BY 2.0 FR.',
    '句子来自 Tatoeba（tatoeba.org）的贡献者，经 manythings.org/anki 和 OPUS 整理，采用 CC BY 2.0 FR 许可。',
  ],
  [
    'With model-written sentences, and with names, places and numbers swapped by a program.',
    '另含由模型撰写的句子，以及由程序替换了人名、地名和数字的句子。',
  ],
  [
    'Some of the Chinese is the output of the shipped English-Chinese model.',
    '部分中文是内置英译中模型的译文。',
  ],
]);

const attentions = new Map([
  ['no attention', '无注意力'],
  ['dot', '点积注意力'],
  ['multiplicative', '乘性注意力'],
  ['additive', '加性注意力'],
]);

const ATTENTION = /, (no attention|dot|multiplicative|additive)(?=, step \d| \(\d| \+ |$)/g;

/** A stored name or credit, with the parts that the app wrote put into Chinese. */
export function named(stored: string): string {
  return [...phrases]
    .reduce((name, [english, chinese]) => name.replaceAll(english, chinese), stored)
    .replace(ATTENTION, (_, kind: string) => `，${attentions.get(kind)}`)
    .replace(/, step (\d+)/g, '，第 $1 步')
    .replace(/^Model (\d), /, '模型 $1，')
    .replace(/^the publisher’s data for (.*)/, '$1 发布者的数据')
    .replace(/^Diagonal, /, '对角线模型，')
    .replace(/^Word-based(, |$)/, (_, more) => `基于词的系统${more && '，'}`)
    .replace(/^Hiero(, |$)/, (_, more) => `层次短语系统${more && '，'}`)
    .replace(/^HMM, /, 'HMM，');
}

/** The same in quotation marks, which need no spaces around them in either script. */
export const cited = (stored: string): string => `“${named(stored)}”`;
