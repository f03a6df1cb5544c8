import type { generated as english } from '../en/generated';
import { count } from './format';

export const generated: typeof english = {
  names: {
    'zh-en': '中译英（合成）',
    'fr-en': '法译英（合成）',
    dates: '日期转换（合成）',
    reversal: '字母倒序（合成）',
  },
  descriptions: {
    'zh-en': '由一套小型文法生成的日常句子，其中时间、地点和“的”字从句会移到动词或名词的另一侧。',
    'fr-en': '由一套小型文法生成的日常句子，其中形容词、宾语代词和 ne … pas 会改变位置。',
    dates: '把各种日常写法的日期逐字符转换为 2026-12-25 的形式。',
    reversal: '把一串字母倒着写出来，好的注意力会画出一条对角线。',
  },
  badTrainSize: (limit) => `训练句数必须是 1 到 ${count(limit)} 之间的整数。`,
};
