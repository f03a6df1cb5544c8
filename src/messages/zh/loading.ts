import type { loading as english } from '../en/loading';
import { cited } from './stored-names';

const causes = {
  unreachable: '无法连接到它所在的网站。',
  stalled: '请求超时。请检查网络。',
  webPage: '收到的是一个网页。当前网络可能需要先登录。',
};

export const loading: typeof english = {
  failed: (what) => (fault) =>
    `未能下载：${what}。原因：${typeof fault === 'number' ? `网站返回了错误 ${fault}。` : causes[fault]}`,
  model: (name) => `模型${cited(name)}`,
  named: (name) => cited(name),
  fetching: (name) => `正在下载${cited(name)}…`,
  aligner: '内置对齐器',
  recording: '预录结果',
  splitter: '中文分词器',
  font: '图片所需的字体',
  catchingUp: '正在准备，即将在本机计算…',
  missingPart: '应用的一部分未能下载。请刷新页面以重新获取。',
  trouble: {
    outdated: '网站已有新版本，此标签页尚未加载的部分已不在网站上。',
    failed: '网站没有发来应用的一部分。请检查网络，或先登录网络。',
    slow: '应用的一部分迟迟未能加载。请检查网络。',
  },
  reload: '刷新',
  reloadToUpdate: '刷新以更新',
};
