import type { story as english } from '../en/story';
import { count, decimals } from './format';
import { pages } from './pages';

const bleu = (value: number): string => decimals(value, 1);

export const story: typeof english = {
  ...pages.story,
  intro: '六代翻译系统翻译同一个句子。选择其中一个，看看它是怎样工作的。',
  figure: '每一代把它译成了什么？',
  stagesLabel: '各代系统',
  bleu,
  generations: {
    dictionary: { name: '词典', year: '1950 年代', adds: '逐词查词典，词序保持不变。' },
    channel: { name: '噪声信道', year: '1990', adds: '英语的语言模型帮助选词和调序。' },
    hiero: { name: '层次短语', year: '2005', adds: '规则翻译整个短语，其中的空位可以互换位置。' },
    rnn: { name: 'RNN', year: '2014', adds: '一个网络把整句读成一个向量，再据此写出译文。' },
    attention: { name: '注意力', year: '2014', adds: '同样的网络，每写一个词都回头看源句。' },
    transformer: { name: 'Transformer', year: '2017', adds: '多层注意力取代循环，所有的词同时读入。' },
  },
  pairs: (pairs) => `用 ${count(pairs)} 个句对训练`,
  parameters: (parameters) => `${count(parameters / 1e4)} 万参数`,
  reference: '参考译文',
  noWords: '（没有词）',
  coming: '正在翻译…',
  failed: '未能翻译。',
  cancelled: '已取消。',
  caption: (tested, without, attending) =>
    `BLEU 来自 ${count(tested)} 个没见过的 Tatoeba 句子，而不是这一句。第 4、5 代这两个 RNN 只差在注意力，得分从 ${bleu(without)} 变为 ${bleu(attending)}。层次短语系统和 Transformer 的训练数据也都比前一代多。`,
  progress: (done, all, megabytes) =>
    `${all} 个系统中已有 ${done} 个完成。第一次翻译自己的句子需要下载 ${count(megabytes)} MB。`,
  blank: '输入一个中文句子并按回车键，或选择一个例句。',
  tooLong: (characters, most) =>
    `这个句子有 ${count(characters)} 个字符，而本页最多接受 ${count(most)} 个。“翻译”页可以处理更长的句子。`,
  readChinese: '这里的六个系统都只读中文。',
  columns: {
    generation: '系统',
    source: '源句',
    translation: '译文',
    pairs: '训练句数',
    parameters: '参数量',
    signature: 'BLEU 签名',
  },
  training: {
    title: '它们各自学了什么？',
    words: (pairs) =>
      `词典和噪声信道是同一个系统，从 Tatoeba 的 ${count(pairs)} 个句对统计而来。前者只用它的词表；这里的词表是学到的，而在 1950 年代要逐条编写。`,
    small: (pairs, hiero, attention) =>
      `层次短语系统和两个循环网络用 Tatoeba 的约 ${count(Math.round(pairs / 1000) * 1000)} 个句对训练。两个网络都很小，区别只在注意力。用这些文本训练，层次短语系统得 ${bleu(hiero)} 分，带注意力的网络得 ${bleu(attention)} 分。`,
    transformer: (sentences, times) =>
      `Transformer 除了这些句对，还见过许多由程序或模型生成的句对，共有 ${count(sentences)} 个不同的中文句子。它的参数量也是前者的 ${decimals(times, 1)} 倍，所以这些分数说明不了有多少该归功于它的结构。`,
    method: (tested, full) =>
      `分数是在 ${count(tested)} 个测试句上记录的，六个系统训练和调参时都没有用过这些句子；满格为 ${full} 分。神经网络每一步都取最可能的词，不用束搜索，与各自的页面一致。年份是各个想法提出的时间。`,
  },
};
