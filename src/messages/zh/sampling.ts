import type { sampling as english } from '../en/sampling';
import { count, decimals } from './format';

/** It rounds to 0% or 100% only what is so. */
function percent(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%';
  if (share >= 0.9995) return share < 1 - 1e-9 ? '>99.9%' : '100%';
  return `${decimals(100 * share, 1)}%`;
}

const off = '关闭';

export const sampling: typeof english = {
  intro: '采样按概率随机抽取下一个词。采样温度、top-k 和 top-p 决定哪些词可能被抽中，以及抽中的机会有多大。',
  percent,

  controls: {
    temperature: '采样温度',
    topK: 'Top-k',
    topP: 'Top-p',
    off,
    draw: (draws) => `抽取 ${draws} 个`,
    drawHint: '用下一个随机种子抽取新的样本',
    add: (draws) => `再加 ${draws} 个`,
    draws: '样本数',
    seed: '随机种子',
    drawing: (step) => (step ? `正在抽取第 ${step} 步…` : '正在抽取…'),
  },

  source: '源句：',
  settings: ({ temperature, topK, topP }, seed) =>
    `采样温度 ${temperature}，top-k ${topK || off}，top-p ${topP < 1 ? topP : off}，随机种子 ${seed}。`,

  bars: {
    title: '下一步可能抽到哪些词？',
    label: '下一个词元在采样各阶段的概率',
    prefix: '前缀',
    back: (label) => `${label}：查看其后可能的词`,
    headings: { model: '模型', temperature: '采样温度', topK: 'Top-k', topP: 'Top-p' },
    values: {
      model: () => 'P',
      temperature: ({ temperature }) => `T = ${temperature}`,
      topK: ({ topK }) => (topK ? `k = ${topK}` : off),
      topP: ({ topP }) => (topP < 1 ? `p = ${topP}` : off),
    },
    columns: { model: '模型的概率', temperature: '经采样温度后', topK: '经 top-k 后', topP: '经 top-p 后' },
    others: (tokens) => `另 ${count(tokens)} 个`,
    cut: '截去',
    fates: {
      kept: '保留',
      model: '从不输出',
      temperature: '因采样温度为 0 被截去',
      topK: '被 top-k 截去',
      topP: '被 top-p 截去',
    },
    chance: (share) => `被抽中的概率为 ${percent(share)}`,
    choose: (label, fate) => `${label}，${fate}：查看其后可能的词`,
    legend: '最后一列是被抽中的概率。',
    hint: '在这里或样本树中选一个词，查看其后可能的词。',
    unwritten: (share) => `模型还把 ${percent(share)} 的概率给了不允许输出的词元，例如未登录词。`,
  },

  narrowing: {
    between: '',
    greedy: '采样温度为 0 时只剩下概率最高的词元，这就是贪心搜索。',
    tempered: (temperature, before, after) =>
      `把 logit 除以 ${temperature} 后，最可能的词元从 ${percent(before)} 变为 ${percent(after)}。`,
    topK: (tokens, share) => `Top-k 保留 ${count(tokens)} 个词元，共占 ${percent(share)} 的概率。`,
    topP: (p, tokens, share) => `Top-p 需要 ${count(tokens)} 个词元才达到 ${p}，累计为 ${percent(share)}。`,
    renormalized: '保留的部分重新归一化为 100%。',
    uncut: (tokens) => `没有截去任何词元，${count(tokens)} 个词元都可能被抽中。`,
  },

  tree: {
    title: '样本走向了哪里？',
    player: '采样步骤',
    step: (step) => `第 ${step} 步`,
    done: '选出一个',
    drawing: (samples, branches, ended) =>
      `${count(samples)} 个样本各抽了一个词元，这一步有 ${count(branches)} 种不同的开头。${ended ? `其中 ${count(ended)} 个样本抽到了 END。` : ''}`,
    differ: (samples, different) =>
      different === 1
        ? `${count(samples)} 个样本都是同一个句子。`
        : `${count(samples)} 个样本中有 ${count(different)} 个不同的句子。`,
    picked: '最小贝叶斯风险选出',
    draws: '经过的样本数',
  },

  samples: {
    title: '它们与贪心搜索、束搜索相比如何？',
    name: '来源',
    sample: (place) => `样本 ${place}`,
    draws: '抽中次数',
    chance: '抽中概率',
    matches: (greedy, beam, samples) =>
      `${count(samples)} 个样本中，${count(greedy)} 个与贪心搜索的译文相同，${count(beam)} 个与束搜索的译文相同。`,
    cutOff: (samples, limit) => `${count(samples)} 个到了 ${count(limit)} 步的上限仍没有 END。`,
    respelt: (place) => `与样本 ${place} 相同，只是子词切分不同`,
    method: '分数是模型本身的对数概率，与束搜索一致。抽中概率是在当前设置下抽一次恰好得到这些词元的概率。',
  },

  risk: {
    title: '哪个样本与其他样本最一致？',
    candidate: '候选译文',
    against: (place) => `对样本 ${place}`,
    mean: '平均 chrF',
    pick: '选中',
    alone: '所有样本都相同，无从选择。',
    best: (place) => `样本 ${place} 对其他样本的平均 chrF 最高，所以选中它。`,
    rarer: (place, draws, commonest, most) =>
      `样本 ${place} 对其他样本的平均 chrF 最高，尽管它只抽中 ${count(draws)} 次，而样本 ${commonest} 抽中了 ${count(most)} 次。`,
    tied: (place) => `有几个样本的平均 chrF 并列最高，于是总分最高的样本 ${place} 胜出。`,
    working: (place) => `样本 ${place}：`,
    method:
      '最小贝叶斯风险不需要参考译文：其他每个样本轮流充当参考译文。每格是该行对该列的 chrF（0 到 100），该列抽中几次就计几次，对自己则少计一次。',
  },
};
