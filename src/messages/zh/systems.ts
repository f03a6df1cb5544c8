import type { systems as english } from '../en/systems';
import { count, percent } from './format';
import { cited } from './stored-names';

export const systems: typeof english = {
  kinds: { word: '基于词的系统', hiero: '层次短语系统' },
  testBleu: '测试集 BLEU',
  label: '系统',
  trainedHere: '现场训练',
  onCurrentCorpus: '使用当前语料',
  toTrain: '在当前语料上现场训练',
  facts: (pairs, devBleu) =>
    `${count(pairs)} 个句对 · ${devBleu === undefined ? '未调参' : `在调参所用句子上 BLEU ${devBleu.toFixed(1)}`}`,
  shipped: (facts) => `内置，用 Tatoeba 训练 · ${facts}`,
  save: '保存此系统',
  saved: (name) => `已保存到资料库，名为${cited(name)}。`,
  openSaved: (name) => `打开已保存的${cited(name)}`,
  openAsModel: '作为模型打开',
  compareIt: '与其他系统比较',
  open: '打开系统文件',
  download: '下载',
  missing: '此链接指向的系统保存在另一个浏览器里，所以这里显示的是现场训练的系统。请向发送者索取它的文件。',
  stages: { aligning: '正在做词对齐', counting: '正在计数', tuning: '正在调参' },
  progress: (stage, done) => `${stage}：${percent(done)}`,
  training: (name, stage) => `正在训练${cited(name)}。${stage}…`,
  file: {
    foreign: (name) => `${name} 不是 Attention Lab 的系统文件。`,
    damaged: (name) => `${name} 已损坏：其中的表缺失或无效。`,
    neural: (name) => `${name} 是神经网络模型，不是统计翻译系统。请从“翻译”页的“模型”菜单打开。`,
    notNeural: (name) =>
      `${name} 是统计翻译系统，不是神经网络模型。请在“资料库”导入，或在“统计翻译”“规则”“比较”页打开。`,
  },
};
