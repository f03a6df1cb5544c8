import type { offline as english } from '../en/offline';

export const offline: typeof english = {
  title: '离线使用',
  save: (size) => `保存以供离线使用${size ? `（${size}）` : ''}`,
  progress: (saved, total) => `${saved} / ${total}`,
  status: {
    waiting: '尚未保存到此浏览器。',
    unsaved: '尚未保存到此浏览器。',
    saving: '正在保存到此浏览器…',
    usable: '所有页面和默认模型均可离线使用，其余模型和参考实现尚未保存。',
    ready: '已就绪。所有页面和模型均可离线使用。',
    insecure: '通过普通 http 访问时无法离线保存。请通过 https 或 localhost 打开。',
    unavailable: '此窗口无法离线保存。它可能是隐私窗口，或嵌在其他网页中。',
    development: '开发服务器不提供离线保存。',
  },
  problems: {
    network: '有文件未能下载。请检查网络连接，然后重新保存。',
    full: '浏览器的存储空间不足。请释放一些空间，然后重新保存。',
    outdated: '打开本页后网站已更新。请刷新页面，然后重新保存。',
  },
  update: {
    available: '有新版本可用。刷新之前，本标签页仍使用当前版本；如有任务正在运行，请等它结束。',
    reload: '刷新',
    later: '稍后',
  },
};
