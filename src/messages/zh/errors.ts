import type { errors as english } from '../en/errors';
import { count, decimals, percent } from './format';
import { cited, named } from './stored-names';

const search = (width: number): string => (width === 1 ? '贪心搜索' : `束宽 ${width}`);

export const errors: typeof english = {
  title: '模型错在哪里？',
  intro: '当前模型翻译一个测试集，最差的句子排在最前。读一读，查明原因，再给看到的错误加上标签。',
  drop: '拖入模型，或源文本文件和参考译文文件',
  working: '正在翻译，并给每条参考译文打分…',
  reportName: (model, testSet, width) => `${cited(model)}的错误（${search(width)}，${named(testSet)}）`,
  deleted: '这次分析已从资料库删除。你的笔记是单独保存的。',
  again: '重新翻译',

  written: {
    names: {
      'zh-en': '模型撰写的测试集，中文 → 英语',
      'fr-en': '模型撰写的测试集，法语 → 英语',
      'en-zh': '模型撰写的测试集，英语 → 中文',
      'en-fr': '模型撰写的测试集，英语 → 法语',
      'zh-fr': '模型撰写的测试集，中文 → 法语',
      'fr-zh': '模型撰写的测试集，法语 → 中文',
    },
    option: '模型撰写的句子',
    badge: '模型撰写',
    about: '这些句子和参考译文由语言模型撰写，未经译者审校。',
    otherLanguages: (model) =>
      `模型撰写的测试集只有中文、英语和法语，而${cited(model)}似乎不在其中两种语言之间翻译。请选一份语料或自己的文件作为测试集。`,
  },

  files: {
    option: '我的文件',
    title: '用哪些文件？',
    wanted: '请添加每行一句的源文本文件和参考译文文件，并标明各是哪一种。这里不使用输出文件。',
  },

  summary: {
    caption: (model, width, sentences, chrf, bleu) =>
      `${cited(model)}（${search(width)}）在 ${count(sentences)} 个句子上的 chrF 是 ${decimals(chrf, 1)}，BLEU 是 ${decimals(bleu, 1)}。`,
    seen: (seen, all) => `${count(all)} 个测试句中有 ${count(seen)} 个在训练中见过，已排除。`,
    cut: (shown, all) => `${count(all)} 个没见过的句子中，只翻译了前 ${count(shown)} 个。`,
    foreign: (known) =>
      `这个测试集有一侧的词，模型只认识 ${percent(known)}。它学的是另一种语言，或是差别很大的文本。`,
  },

  list: {
    title: '哪些句子最差？',
    shown: (shown, all, chrf) =>
      `${shown === all ? `共 ${count(all)} 句` : `${count(all)} 句中的 ${count(shown)} 句`}，按 chrF 从低到高排列，平均 chrF 是 ${decimals(chrf, 1)}。`,
    none: '没有句子符合这些筛选条件。',
    clear: '显示全部',
    noCounts:
      '这个模型的文件没有词频，所以无法知道哪些词在训练中罕见。这里用它不认识的词，以及被切成三个或更多子词的词来代替。',
    source: '源句',
    output: '输出',
    reference: '参考译文',
    empty: '空',
    sentence: (line) => `第 ${count(line)} 句`,
    score: (score) => decimals(score, 1),
    length: (length) => `${count(length)} 个词`,
    rare: (words) =>
      `罕见词：${words.map(({ text, seen }) => `${text}（${seen ? `见过 ${count(seen)} 次` : '从未见过'}）`).join('、')}`,
    split: (words) => `未登录或切得很碎的词：${words.join('、')}`,
    attention: '注意力',
    search: '束搜索',
    open: (page, line) => `${page}：打开第 ${line} 句`,
    labels: (line) => `第 ${line} 句的标签`,
    note: (line) => `第 ${line} 句的笔记`,
    noNote: '错在哪里？为什么？',
    origin: (testSet, width) => `${named(testSet)}，${search(width)}。`,
    setting: (testSet, width) => `${named(testSet)}，${search(width)}`,
  },

  filters: {
    any: '不限',
    counted: (option, sentences) => `${option}（${count(sentences)}）`,
    length: '源句长度',
    band: (least, most) => (most === Infinity ? `超过 ${least - 1} 个词` : `${least} 至 ${most} 个词`),
    words: '罕见词',
    rarity: { rare: '含罕见词', common: '不含' },
    guessed: { rare: '含切碎或未登录的词', common: '不含' },
    cause: '原因',
    label: '我的标签',
    marks: { noted: '已有标签或笔记', none: '没有标签或笔记' },
  },

  causes: {
    title: '搜索错误还是模型错误？',
    about:
      '搜索错误是指模型更偏好参考译文，搜索却没找到它。模型错误是指模型更偏好自己的输出，而这个输出仍可能是好的译文。',
    names: {
      modelError: '模型错误',
      searchError: '搜索错误',
      impossible: '参考译文超出词表',
      tooLong: '参考译文超出步数上限',
      sameWords: '用词相同',
      found: '写出了参考译文',
      badSource: '源句为空或过长',
      badReference: '参考译文为空或过长',
    },
  },

  labels: {
    title: '你发现了什么？',
    names: {
      omission: '漏译',
      repetition: '重复',
      order: '词序',
      rare: '罕见词',
      sense: '词义错误',
      fine: '其实没错',
    },
    noted: (noted, all) =>
      `${count(all)} 句中，你已给 ${count(noted)} 句加了标签或笔记。一个句子可以有多个标签。`,
    elsewhere: (notes) => `你还有 ${count(notes)} 条笔记，写的是这个模型的其他输出。`,
    showAll: '显示我的全部笔记',
    csv: '笔记导出为 CSV',
  },

  notes: {
    shown: (model) => `这是你对${cited(model)}的笔记，涵盖所有测试集和束宽。`,
    missing: '此链接指向的笔记不在这个浏览器里，或者无法读取。',
    leave: '前往错误分析',
    heading: (model) => `错误分析：${named(model)}`,
  },

  columns: {
    model: '模型',
    testSet: '测试集',
    width: '束宽',
    line: '句子',
    source: '源句',
    output: '输出',
    reference: '参考译文',
    chrf: 'chrF',
    bleu: 'BLEU',
    length: '长度',
    rare: '罕见词',
    split: '切碎或未登录的词',
    cause: '原因',
    labels: '标签',
    note: '笔记',
    label: '标签',
    sentences: '句数',
  },

  report: { testSet: '测试集', scores: '分数', labels: '我的标签', note: '我的笔记', sentences: '句数' },
};
