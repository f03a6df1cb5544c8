import type { translate as english } from '../en/translate';
import { quoted } from './format';
import { cited } from './stored-names';
import { pages } from './pages';

export const translate: typeof english = {
  ...pages.translate,
  startHere: '从这里开始：5 分钟',
  story: '发展历程：从词典到 Transformer',
  attention: '它看了哪里？',
  figures: { attention: '注意力', links: '词对齐', bleu: 'BLEU', beam: '束搜索' },
  keys: {
    links: 'IBM 连线，由统计词频学得',
    bleu: 'BLEU 统计共有的 n 元组，即连续的词串。',
    beam: '数字是对数概率：越接近 0 越可能',
  },
  figure: '图',
  enlarge: (figure) => `放大：${figure}`,
  pinyin: '拼音',
  output: '译文',
  nothing: '（无输出）',
  loading: '正在把模型加载到浏览器…',
  dropModel: '拖入模型文件，用它来翻译',
  small: '小模型，只学过日常短句，难免出错。',
  published: '公开模型，就在本标签页中运行。',
  generated: '微型模型，只学过自己的合成语料。',
  languages: {
    label: '源语言',
    short: { 'zh-en': '中', 'fr-en': '法', 'en-zh': '英' },
    looksLike: { 'zh-en': '这像是中文。', 'fr-en': '这像是法语。', 'en-zh': '这像是英语。' },
    looksOther: '这像是别的语言。',
    reads: {
      'zh-en': '此模型读的是简体中文。',
      'fr-en': '此模型读的是法语。',
      'en-zh': '此模型读的是英语。',
    },
    readsCorpus: (corpus) => `此模型读的是${cited(corpus)}的源语言。`,
    tryExample: '可以试试例句。',
    use: { 'zh-en': '改用中文模型翻译', 'fr-en': '改用法语模型翻译', 'en-zh': '改用英译中模型翻译' },
  },
  simplified: '模型学的是简体中文，繁体字已转为简体。它读到的是：',
  unknownWords: (listed, all) =>
    `模型的词表中没有${quoted(listed)}${all > listed.length ? `等 ${all} 个词` : ''}，${all === 1 ? '它会' : '每个都会'}被读作一个“未登录”词元。`,
  seen: (seen) => (seen === 0 ? '从未见过' : `见过 ${seen} 次`),
  rareWords(unseen, rare, more) {
    const parts = [
      ...(unseen.length > 0 ? [`从未见过${quoted(unseen)}`] : []),
      ...rare.map(({ text, seen }) => `“${text}”只见过 ${seen} 次`),
    ];
    return `训练时，模型${unseen.length > 0 ? '' : '对'}${parts.join('，')}。${more > 0 ? `另有 ${more} 个标出的词也很少见。` : ''}`;
  },
  names: (names) => `它把${quoted(names)}当作名字，逐个字母照抄。`,
  unfinished: '已达到步数上限，仍未写出 END。',
};
