import type { rules as english } from '../en/rules';

export const rules: typeof english = {
  name: '规则',
  title: '层次短语规则学到了什么？神经网络能从中获益吗？',
};
