import type { gallery as english } from '../en/gallery';
import { pages } from './pages';

export const gallery: typeof english = {
  ...pages.gallery,
  intro: '供贡献者查看：每种图表各有一例，部分使用虚构的数字。它们就是快照测试。',
};
