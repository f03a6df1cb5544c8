import type { published as english } from '../en/published';
import { count, percent, quoted } from './format';

const size = (bytes: number): string =>
  bytes >= 1e9
    ? `${(bytes / 1e9).toFixed(1)} GB`
    : `${bytes < 1e7 ? (bytes / 1e6).toFixed(1) : count(bytes / 1e6)} MB`;

export const published: typeof english = {
  size,
  group: '公开模型，只需下载一次',
  pairs: {
    'zh-en': '中文 → 英语',
    'fr-en': '法语 → 英语',
    'de-en': '德语 → 英语',
    'en-zh': '英语 → 中文',
    'en-several': '英语 → 3 种语言',
  },
  terms: (bytes, licence) => `${size(bytes)} · ${licence}`,
  here: '已在此浏览器中',
  begun: (share) => `已下载 ${percent(share)}`,
  other: '其他名称、文件夹或镜像…',

  dialog: {
    title: '获取公开模型',
    intro: '任何 Marian（OPUS-MT）或 T5 模型都可以。它会一次性转换为 8 位并存入资料库，此后可离线使用。',
    name: '它在 Hugging Face 上的名称或网址',
    folder: '或把模型的文件夹拖到这里',
    folderHint: '其中应有 config.json、分词器文件和权重。',
    pick: '选择文件夹',
    mirror: '镜像（可选）',
    mirrorHint: (mirrors) =>
      `默认从 huggingface.co 下载，也可填写 ${mirrors.join('、')} 或本站的地址。此设置会被记住。`,
    looseFiles: '公开模型',
  },

  download: '下载',
  downloadOf: (bytes) => `下载 ${size(bytes)}`,
  resume: '继续',
  discard: '丢弃',
  later: '稍后',
  change: '更改名称或镜像',
  mirror: '使用镜像',
  use: '使用它',
  stages: {
    reading: '正在读取模型说明',
    downloading: '正在下载',
    checking: '正在校验下载内容',
    converting: '正在转换为 8 位',
    saving: '正在存入资料库',
  },
  waiting: '正在排队',
  amount: (done, all) => `${size(done)} / ${size(all)}`,
  stopped: (name, done, all) => `${name} 的下载停在 ${size(done)}，共 ${size(all)}。`,
  cancelled: (name) => `已取消 ${name}。`,
  interrupted: (name) => `页面刷新时 ${name} 尚未完成。请重新选择它。`,
  ready: (name) => `${name} 已存入资料库，可离线使用。`,

  link: {
    names: (name) => `此链接展示公开模型 ${name}，此浏览器中还没有它。`,
    source: (host, licence) => `它来自 ${host}${licence ? `，采用 ${licence} 许可` : ''}。`,
    meanwhile: '在此之前显示的是内置模型。',
  },

  offer: {
    rare: (words) => `这个小模型几乎不认识${quoted(words)}。`,
    better: (name) => `公开模型 ${name} 读过的句子多得多。`,
    use: '用它翻译',
  },

  target: { label: '目标语言', lacking: (asked, used) => `${used}（不支持${asked}）`, into: '译为' },

  card: {
    rows: { source: '来源', licence: '许可', languages: '语言' },
    architectures: { marian: '这是 Marian 模型。', t5: '这是 T5 模型。' },
    source: (name) => `${name}，由其公开发布的检查点转换而来。`,
    languages: (source, targets) =>
      targets.length > 0
        ? `${source ? `从${source}` : ''}译为${targets.join('、')}。`
        : '它的文件中没有注明。如果它需要任务说明，请写在句首，例如“translate English to German:”。',
    noLicence: '它的文件中没有注明。转发之前请查看发布者的页面。',
    limits: '它在别处训练，本应用没有见过其训练数据，因此测试句可能正是它学过的句子。请勿依赖它的输出。',
  },

  faults: {
    noName: (typed) =>
      `${typed ? `“${typed}”不是模型的名称` : '请填写模型的名称'}。名称形如 Helsinki-NLP/opus-mt-es-en。`,
    otherSite: (typed) => `${typed} 不在 Hugging Face 上。请填写模型的名称；如需从别处下载，请设置镜像。`,
    noMirror: (typed) => `“${typed}”不是镜像的地址。地址形如 https://hf-mirror.com。`,
    mirrorNotAllowed: (host, mirrors) =>
      `本站的安全策略不允许访问 ${host}。请使用 ${mirrors.join('、')} 或本站的地址，或自行下载模型的文件夹并拖到这里。`,
    unknown: (name, host) => `${host} 上没有名为 ${name} 的公开模型。请检查拼写。`,
    noRevision: (name, host) => `${host} 上有 ${name} 所指的模型，但没有这个版本。`,
    noConfig: (name) => `${name} 没有 config.json，因此不是 Marian 或 T5 的检查点。`,
    refused: (name, host) =>
      `${host} 拒绝提供 ${name}。该模型可能需要先登录并接受条款，也可能被当前网络屏蔽。请使用镜像，或自行下载它的文件夹再打开。`,
    busy: (host) => `${host} 收到了当前网络的过多请求。请过几分钟再试。`,
    unreachable: (name, host) =>
      `未能下载 ${name}：与 ${host} 的连接失败或被拒绝。请检查网络，或换一个镜像。`,
    noSize: (host, file) => `${host} 没有给出 ${file} 的大小，无法校验下载内容。请换一个镜像。`,
    hugeFile: (name, file) => `${name} 的 ${file} 过大，不可能是这种文件。`,
    cutShort: (name, done, all) =>
      `${name} 的下载在 ${size(done)} 处提前结束，共 ${size(all)}。重试时会从这里继续。`,
    damage: { size: '大小与公布的不符', hash: 'SHA-256 与公布的不符' },
    damaged: (name, cause) => `${name} 的下载内容已损坏：${cause}。已将其丢弃，重试时会从头下载。`,
    elsewhere: (name) => `${name} 的下载已在另一个窗口中被接手或丢弃。`,
    tooLarge: (name, parameters, needed, limit) =>
      `${name} 对此设备来说太大。它的 ${count(parameters)} 个参数约需 ${size(needed)} 内存，而这里的上限是 ${size(limit)}。`,
    fileTooLarge: (name, needed, limit) =>
      `${name} 太大。它的模型文件约有 ${size(needed)}，而上限是 ${size(limit)}。`,
    noStorage: (name, needed, free) =>
      `存储空间不足以容纳 ${name}。转换完成前约需 ${size(needed)}，而可用空间为 ${size(free)}。`,
    storageFull: '浏览器的存储空间已满。请在资料库中删除一些内容或腾出磁盘空间，下载会从中断处继续。',
    storageRefused: '浏览器拒绝保存下载内容。请允许本站保存数据，或退出无痕窗口。',
    unreadableFolder: (name) => `浏览器无法读取文件夹“${name}”。请重新选择。`,
    severalFolders: (folders) => `这里有 ${count(folders)} 个文件夹。请每次只拖入一个模型的文件夹。`,
  },
};
