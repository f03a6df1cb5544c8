import type { rules as english } from '../en/rules';

export const rules: typeof english = {
  name: '规则',
  title: '层次短语规则学到了什么？神经网络能从中获益吗？',
  tooLong: (limit) => `Hiero 最多翻译 ${limit} 个词的句子。`,
  file: {
    damaged: (name) => `${name} 已损坏：其中的 Hiero 规则缺失或无效。`,
    newer: (name, version) =>
      `${name} 中的 Hiero 规则是第 ${version} 版格式。请用更新的 Attention Lab 打开。`,
  },
};
