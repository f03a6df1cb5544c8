import type { lecture as english } from '../en/lecture';
import { count } from './format';
import { builtIn } from './lecture-views';
import { pages } from './pages';

const minutes = (value: number): string => `${Number(value.toFixed(1))} 分钟`;

export const lecture: typeof english = {
  ...pages.lecture,
  intro: '一份讲稿就是一串保存好的视图，每个视图都可以现场操作。用翻页笔可以逐步演示，再进入下一个视图。',
  builtIn,
  which: '用哪份讲稿？',
  create: '新建',
  open: '打开文件',
  drop: '把讲稿文件拖到这里',
  untitled: '我的讲稿',
  titleField: '讲稿标题',
  length: (views, total) => `${count(views)} 个视图，${minutes(total)}`,
  start: '开始讲课',
  copy: '编辑副本',
  copyOf: (title) => `${title}（副本）`,
  keep: '保存并编辑',
  download: '保存为文件',
  shareNotes: '把备注放进文件和链接',
  showNotes: '显示讲课人的备注',
  delete: '删除',
  reallyDelete: '确定删除？',
  received: '别人发来的',
  added: (number, title) => `已添加为“${title}”的第 ${number} 个视图。`,

  list: {
    title: (number) => `第 ${number} 个视图的标题`,
    note: (number) => `第 ${number} 个视图的备注`,
    noNote: '写给自己的备注',
    address: (number) => `第 ${number} 个视图的地址`,
    stray: (address) => `${address} 不是本应用的页面，演示时会跳过这个视图。`,
    question: (number) => `第 ${number} 个视图的问题`,
    noQuestion: '给学生的问题',
    minutes: '分钟',
    clicks: '步数',
    allClicks: '全部',
    clicksHint: '翻页笔走多少步之后进入下一个视图',
    length: minutes,
    show: (number) => `演示第 ${number} 个视图`,
    up: (number) => `上移第 ${number} 个视图`,
    down: (number) => `下移第 ${number} 个视图`,
    remove: (number) => `移除第 ${number} 个视图`,
    removed: (title) => `已移除“${title}”。`,
    empty: '还没有视图。先把任意页面调成想要的样子，再在右上角的菜单里选“把此视图加入我的讲稿”。',
  },

  worksheet: {
    question: '问题',
    answer: (number) => `你对第 ${number} 个视图的回答`,
    placeholder: '你的回答',
    earlier: (question) => `这是你对先前问法的回答：“${question}”`,
    otherView: '写下这个回答时，问题配的是另一个视图。',
    answered: (answered, all) =>
      `共 ${count(all)} 个问题，你已回答 ${count(answered)} 个。回答只留在这个浏览器里，不会进入讲稿的文件或链接。`,
    fold: '显示或隐藏回答框',
  },

  add: {
    last: '添加刚才的视图',
    link: '粘贴视图的链接',
    submit: '添加',
    pastedTitle: '未命名视图',
  },

  bar: {
    skip: '跳到页面内容',
    present: '演示',
    more: '分享、讲课与离线使用',
    copyLink: '复制此视图的链接',
    addView: '把此视图加入我的讲稿',
    lectures: '讲课',
    hint: '按 Page Down 前进一步。在图的 ⋯ 菜单里可以只显示这张图。',
    unknown: '链接指定的讲稿不在这个浏览器里。请向对方索取讲稿的文件或链接。',
    place: (number, views) => `${number} / ${views}`,
    back: '后退（Page Up）',
    forward: '前进（Page Down）',
    restore: '还原此视图（R）',
    code: '显示二维码（Q）',
    fullScreen: '全屏（F）',
    menu: '演示选项',
    stop: '结束演示',
  },

  keys: {
    title: '有哪些按键？',
    list: [
      ['Page Down', '下一步；最后一步之后是下一个视图'],
      ['Page Up', '上一步；在视图开头则回到上一个视图的最后一步'],
      ['Shift + Page Down', '直接进入下一个视图'],
      ['R', '把视图还原为保存时的样子'],
      ['Q', '显示当前视图的二维码'],
      ['F', '全屏显示'],
      ['Esc 键', '离开正在输入的文本框'],
    ],
  },

  qr: {
    title: '在手机上打开此视图',
    label: '此视图链接的二维码',
    tooLong: '此视图的链接太长，无法生成二维码。请缩短其中的文本，或改为复制链接。',
    ownMachine: '这个地址只在本机有效。要让手机打开，请用局域网地址或网址访问本应用。',
  },

  refusals: {
    inFile: (name, problem) => `${name}：${problem}`,
    notLecture: '这不是 Attention Lab 的讲稿，或者它已损坏。',
    version: (version) => `这份讲稿的格式版本是 ${version}，当前版本无法读取。`,
    tooLarge: (megabytes) => `讲稿不能超过 ${megabytes} MB。`,
    tooManyViews: (limit) => `一份讲稿最多有 ${limit} 个视图。`,
    badField: (field) => `讲稿的“${field}”缺失或无效。`,
    badView: (number, field) => `第 ${number} 个视图的“${field}”缺失或无效。`,
    badAddress: (number) => `第 ${number} 个视图的地址不是本应用的页面（例如 #/search）。`,
    notView: '视图必须是指向本应用页面的链接。',
    noPage: (address) => `本应用没有 ${address} 这个页面。请检查拼写。`,
    ownPage: '讲稿列表不能作为讲稿的视图。',
    strayViews: (numbers) => `第 ${numbers.join('、')} 个视图的地址不是本应用的页面，改正之后才能演示。`,
    longAddress: (limit) => `此视图的链接超过了 ${count(limit)} 个字符。`,
    damagedLink: '这个讲稿链接已损坏或不完整。请重新索取链接，或索取讲稿文件。',
    longLink: '这份讲稿太长，无法放进链接。请用文件分享。',
  },
};
