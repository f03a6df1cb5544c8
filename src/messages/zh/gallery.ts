import type { gallery as english } from '../en/gallery';

export const gallery: typeof english = {
  name: '图表集',
  title: '每种图表是什么样子？',
  intro: '供贡献者查看：每种图表各有一例，部分使用虚构的数字。它们就是快照测试。',
};
