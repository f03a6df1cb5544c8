import type { pages as english } from '../en/pages';

export const pages: typeof english = {
  translate: { name: '翻译', title: '我的句子经历了什么？' },
  train: { name: '训练', title: '注意力如何从噪声中浮现？' },
  lessons: { name: '课程', title: '想从哪里开始？' },
  attention: { name: '注意力', title: '解码器的一步里算了什么？' },
  heads: { name: '注意力头', title: 'Transformer 的每个头在做什么？' },
  search: { name: '束搜索', title: '为什么偏偏是这一句？' },
  outside: { name: '你的注意力', title: '你自己的模型在看哪里？' },
  story: { name: '发展历程', title: '机器翻译是怎样从词典走到 Transformer 的？' },
  align: { name: '词对齐', title: '没有词典，怎样学会词对齐？' },
  statistical: { name: '统计翻译', title: '神经网络出现之前，机器怎样翻译？' },
  rules: { name: '规则', title: '层次短语规则学到了什么？神经网络能从中获益吗？' },
  bleu: { name: 'BLEU', title: '这个分数从何而来？' },
  compare: { name: '比较', title: '哪个模型更好？好在哪里？是偶然吗？' },
  lecture: { name: '讲课', title: '这堂课要展示什么？' },
  glossary: { name: '术语表', title: '这个术语是什么意思？' },
  gallery: { name: '图表集', title: '每种图表是什么样子？' },
  data: { name: '数据', title: '我在用什么训练？' },
  library: { name: '资料库', title: '此浏览器里保存了什么？' },
};
