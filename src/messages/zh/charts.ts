import type { charts as english } from '../en/charts';
import { percent } from './format';

export const charts: typeof english = {
  start: 'START',
  end: 'END',
  pad: 'PAD',
  unknown: '未登录',
  rare: '训练中少见',
  guess: (gloss) => `${gloss}?`,
  attention: {
    views: { heatmap: '热力图', links: '连线' },
    view: '注意力的画法',
    heatmap: '注意力热力图：每行是一个输出词，每列是一个源词',
    links: '用源词到输出词的连线表示注意力',
    scale: '注意力（%）',
    sourceKey: '源句',
    targetKey: '输出',
    paddingKeys: { masked: '× 被掩码遮住', unmasked: '红色：落在填充上的注意力' },
    none: '此模型没有注意力。解码器只能通过编码器的最后一个状态了解源句。',
    hint: '指向一个词可追踪它。点击可固定，按 Esc 键取消。',
    cell: (target, source, weight) => `${target} → ${source}：${percent(weight)}`,
    writing: (target, weight, source) => [
      '写出 ',
      target,
      ' 时，它把 ',
      weight,
      ' 的注意力放在 ',
      source,
      ' 上。',
    ],
    reading: (source, weight, target) => [
      source,
      ' 在写出 ',
      target,
      ' 时得到的注意力最多，为 ',
      weight,
      '。',
    ],
  },
};
