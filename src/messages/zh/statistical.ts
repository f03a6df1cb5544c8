import type { statistical as english } from '../en/statistical';

export const statistical: typeof english = {
  name: '统计翻译',
  title: '神经网络出现之前，机器怎样翻译？',
};
