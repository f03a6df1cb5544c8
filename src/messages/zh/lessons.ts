import type { lessons as english } from '../en/lessons';
import { beforeNetworks } from './course/before-networks';
import { frontiers } from './course/frontiers';
import { networks } from './course/networks';
import { problems } from './course/problems';
import { transformers } from './course/transformers';
import { pages } from './pages';

export const lessons: typeof english = {
  ...pages.lessons,
  intro: '请选一条路线。每一课都带你动手操作真实的页面，最后有一道题，由应用现场算出答案来批改。',
  unsaved: '浏览器没能存下你的全部作业。关闭标签页之前，请到“课程”页导出。',
  status: { right: '回答正确', wrong: '尚未答对', shown: '已查看答案' },

  routes: {
    transformers: {
      title: '从注意力到 Transformer',
      about: '从一个会回头看的网络，到公开发布的 Transformer 里的各个头。',
    },
    history: { title: '机器翻译的来路', about: '从词典、词对齐和规则，到最初的神经网络。' },
  },

  list: {
    routes: '学习路线',
    route: (finished, all, minutes) => `共 ${all} 课，已完成 ${finished} 课，全程约 ${minutes} 分钟`,
    solved: (questions) => `答对了 ${questions} 道题`,
    length: (steps, minutes) => `${steps} 步，约 ${minutes} 分钟`,
    actions: { new: '开始', begun: '继续', finished: '复习' },
  },

  guide: {
    label: '课程向导',
    place: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
    task: '试一试',
    show: '带我过去',
    doIt: '替我操作',
    restore: '重置这一步',
    key: '按 Alt+G 回到这里',
    back: '上一步',
    list: '全部课程',
    next: '下一步',
    nextLesson: '下一课',
    following: (title) => `：${title}`,
    finish: '完成',
    fold: '显示或隐藏课文',
    leave: '退出这一课',
    elsewhere: '这一步在另一个页面上。',
    comeBack: '回到这一步',
  },

  question: {
    answer: '你的答案',
    placeholders: { number: '一个数', share: '小数或百分数', words: '英文单词', tags: '每个词一个字母' },
    check: '检查',
    fresh: '换一组数',
    first: '回到第一道题',
    set: (set) => `第 ${set} 组新数字。需要的条件都在题目里，不在页面上。`,
    reveal: '查看答案',
    outcomes: { right: '✓ 答对了。', wrong: '✕ 还不对。', shown: '答案：' },
  },

  replies: {
    notNumber: '请输入一个数，例如 0.25、25% 或 −1.5。',
    sign: '大小对了，再看看正负号。',
    close: '很接近了，计算时多保留几位小数。',
    high: '偏大了。',
    low: '偏小了。',
    words: {
      blank: '请输入单词，中间用空格隔开。',
      length: (given, wanted) => `你输入了 ${given} 个词，而答案有 ${wanted} 个。`,
      place: (place) => `再看看第 ${place} 个词。`,
    },
    tags: {
      blank: '请输入标签，例如 O T X。',
      length: (given, wanted) => `你输入了 ${given} 个标签，而句子有 ${wanted} 个词。`,
      place: (place) => `再看看第 ${place} 个标签。`,
    },
  },

  handIn: {
    title: '学到哪里了？',
    finished: (finished, all) => `共 ${all} 课，已完成 ${finished} 课`,
    nothingYet: '进度保存在这个浏览器里。答过一道题或标注过一个错误之后，就可以导出作业。',
    about: '导出的是一个网页，包含你的答案、图和设置。可以直接提交文件，也可以打开后打印。',
    holds: (lessons, lectures, notes) =>
      `其中有 ${lessons} 个课程答案、${lectures} 个讲稿问题的回答和 ${notes} 条错误笔记。`,
    name: '姓名（选填）',
    download: '保存文件',
    erase: '清除我的作业',
    erased: '你的作业已清除。',
    eraseTitle: '要清除作业吗？',
    eraseWarning:
      '这会从浏览器中删除你的姓名、进度、图、课程和讲稿的答案，以及错误笔记。模型、语料和讲稿不受影响。',
  },

  report: {
    title: 'Attention Lab：我的作业',
    name: '姓名',
    exported: '导出时间',
    route: '路线',
    otherRoute: (title) => `${title}（另一条路线）`,
    questions: '题数',
    set: (set) => (set ? `第 ${set} 组新数字` : '这一课的第一道题'),
    lesson: '课程',
    outcome: '结果',
    tries: '作答次数',
    unanswered: '未作答',
    answer: '我的答案',
    reply: '应用的反馈',
    earlier: '之前的作答',
    time: '作答时间',
    settings: '设置',
    open: '打开这个视图',
    figure: '检查答案时的图',
    worksheet: (title) => `讲稿：${title}`,
    dropped: '讲稿里已经没有这个问题。',
    noFigure: '这个答案没有保存图。',
  },

  course: { ...beforeNetworks, ...networks, ...transformers, ...frontiers },
  problems,
};
