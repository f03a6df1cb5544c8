import type { library as english } from '../en/library';
import { count } from './format';
import { pages } from './pages';

export const library: typeof english = {
  ...pages.library,
  intro: '你的成果只留在本机，不会发送到任何地方。清除浏览器的网站数据会删掉它们，重要内容请导出。',
  kinds: {
    run: '训练记录',
    model: '模型',
    system: '统计翻译系统',
    corpus: '语料',
    aligner: '对齐器',
    report: '报告',
    texts: '待评分的文件',
    links: '标准对齐',
    lecture: '讲稿',
    attention: '注意力文件',
    notes: '错误笔记',
    answers: '讲稿问题的回答',
  },
  none: '暂无。',
  make: {
    run: '训练时会自动保存。',
    model: '训练一个，再按“使用此模型”。',
    system: '在“统计翻译”或“规则”页保存一个。',
    corpus: '导入自己的语料，或下载一份。',
    aligner: '训练一个并保存。',
    report: '在“比较”页运行一个实验。',
    texts: '在 BLEU 页或“比较”页拖入输出和参考译文。',
    links: '在“对齐”页绘制或导入。',
    lecture: '在“讲课”页编排视图。',
    attention: '导入你自己的模型的注意力权重。',
    notes: '在“比较”页给模型的错误加标签。',
    answers: '回答讲稿里的问题。',
  },
  position: (step, steps) =>
    step >= steps ? `已在第 ${count(step)} 步完成` : `第 ${count(step)} / ${count(steps)} 步`,
  size: (bytes) => (bytes < 1e6 ? `${count(Math.ceil(bytes / 1e3))} kB` : `${(bytes / 1e6).toFixed(1)} MB`),
  date: (time) => new Date(time).toLocaleString('zh-Hans', { dateStyle: 'short', timeStyle: 'short' }),
  spaceUsed: (items, size) => `${count(items)} 项，共 ${size}`,
  unsaved: '未保存：只在此标签页中',
  rename: '重命名',
  newName: '新名称',
  save: '保存',
  delete: '删除',
  confirmDelete: (dependants) =>
    dependants ? `基于此语料的 ${count(dependants)} 项内容也会被删除。` : '要从资料库中删除吗？',
  reallyDelete: '确认删除',
  deleted: (name, dependants) =>
    `已删除“${name}”${dependants ? `及基于它的 ${count(dependants)} 项内容` : ''}。`,
  removedTexts: (names) => `已移除 ${names.join('、')}。`,
  wasDeleted: (name) => `“${name}”已从资料库中删除。`,
  export: '导出',
  exportAll: '全部导出',
  everything: 'Attention Lab 资料库',
  import: '导入',
  drop: '拖入导出文件、模型、系统、对齐器或注意力文件',
  working: '正在处理文件…',
  imported: (added, known) =>
    `已导入 ${count(added)} 项。${known ? `另有 ${count(known)} 项已在资料库中。` : ''}`,
  unread: '浏览器的存储尚未响应，暂时无法显示你保存的内容。',
  keeping: {
    persistent: '浏览器已同意保留这些内容，直到你清除本站数据。',
    evictable: '磁盘空间不足时，浏览器可能自行清除这些内容；Safari 在七天未访问后也会清除。',
  },
  untitled: '未命名',
  problems: {
    full: '浏览器的存储空间已满，最新的成果只在此标签页中。',
    unavailable: '此浏览器不允许本站存储数据，你的成果只在此标签页中。',
    newer: '新版 Attention Lab 已更改存储格式。请刷新以使用新版；在此之前，你的成果只在此标签页中。',
  },
  downloadUnsaved: '下载未保存的内容',
  archive: {
    foreign: (name) => `${name} 不是 Attention Lab 的导出文件。如果它是语料，请在“数据”页添加。`,
    damaged: (name) => `${name} 不完整或已损坏。请重新导出或复制。`,
    newer: (name, version, known) =>
      `${name} 的格式版本是 ${version}，当前最高只能读取版本 ${known}。请更新 Attention Lab。`,
    tooLarge: (name, megabytes) => `${name} 的内容超过 ${count(megabytes)} MB。请逐项导出。`,
  },
};
