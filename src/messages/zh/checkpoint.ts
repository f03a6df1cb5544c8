import type { Catalogue } from '..';
import { count } from './format';

export const checkpoint: Catalogue['checkpoint'] = {
  missing: (name, file) => `${name} 缺少这类模型所需的 ${file}。`,
  noWeights: (name, files) => `${name} 里找不到 ${files.join(' 或 ')}。`,
  damaged: (name, file) => `${name} 的 ${file} 已损坏或不完整，请重新下载。`,
  otherArchitecture: (name, kind) =>
    `${name} 是“${kind}”模型，而这里只能运行 Marian 和 T5。你仍可以在“注意力头”页面打开它的注意力。`,
  otherSetting: (name, setting) => `${name} 的 config.json 中，${setting} 没有能在这里运行的取值。`,
  otherTokenizer: (name, file) => `${name} 的 ${file} 不是普通的一元分词器，而这里只能读取这一种。`,
  otherVocabulary: (name) => `${name} 的词表与它的 config.json 不符。`,
  otherTensor: (name, tensor) => `${name} 的权重与它的 config.json 不符：${tensor} 缺失或大小不同。`,
  unreadable: (name, file, what) =>
    `${name} 的 ${file} 含有 ${what}，而这里只读取普通的浮点权重。其中的内容都没有被执行。`,
  noReference: '公开模型只能在 CPU 或 GPU 上运行。请从链接中删去 backend=reference。',
  notTrainable: (name) => `${name} 是公开模型，在这里可以翻译，但不能训练。`,
  noTarget: (code, codes) =>
    codes.length > 0
      ? `这个模型不能译成“${code}”。请从 ${codes.join('、')} 中选择。`
      : '这个模型没有可选的目标语言。',
  describe: ({ name, licence }, { encoderLayers, decoderLayers, heads }, parameters) =>
    `${name} 是公开的 Transformer，${encoderLayers} + ${decoderLayers} 层，每层 ${heads} 个头，${count(parameters)} 个参数。${licence ? `许可证为 ${licence}。` : ''}`,
  reads: (code) => `此模型读的是${new Intl.DisplayNames('zh', { type: 'language' }).of(code)}。`,
  noSentences: '公开模型不附带它的训练句子，所以这里无法搜索。',
  trainedOn: (name) => `${name} 发布者的数据`,
};
