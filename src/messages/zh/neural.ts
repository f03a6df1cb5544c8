import type { neural as english } from '../en/neural';
import { count } from './format';
import { cited } from './stored-names';

/** Rounded down, so that 100% means all. */
const share = (value: number): string => `${Math.floor(1000 * value) / 10}%`;

export const neural: typeof english = {
  emptySentence: '请先输入一个句子。',
  tooLong: (tokens, limit) => `输入有 ${count(tokens)} 个词元，上限是 ${limit}。请一次只输入一句。`,
  noCandidates: '模型没有给任何词分配概率，它的权重应该已经溢出。',
  tooManyParameters: (parameters, limit) =>
    `此模型有 ${count(parameters)} 个参数，上限是 ${count(limit)}。请减小维度或词表。`,
  tooLargeForDevice: (needed, allowed) =>
    `此模型约需 ${count(needed)} MB，而本机只能提供 ${count(allowed)} MB。请减小维度、词表或批大小。`,
  checkpoint: '检查点',
  noUsablePairs: (limit) => `没有哪个句对的两侧都在 1 到 ${limit} 个词元之间，无法训练。`,
  diverged: (step, rate) =>
    `训练在第 ${count(step)} 步停止：损失或其梯度已不是有效数值。请试试低于 ${rate} 的学习率。`,
  notACheckpoint: '此文件只有权重，没有优化器状态，无法从它继续训练。',
  otherData: '该检查点是用另一批训练句子得到的。',
  dualNeedsAttention: '双端融合要从注意力最高的源词学习，因此需要注意力。请选择一种注意力，或改用单端融合。',
  transformerTakesNoRules: '只有 RNN 能读取规则标签。请改选 RNN，或不使用规则标签。',
  headsMustDivide: (heads, size) =>
    `各个头平分一个状态，而维度 ${size} 不能被 ${heads} 整除。请修改其中一项。`,
  rotaryNeedsPairs: (size) =>
    `旋转位置编码成对地旋转数字，而每个头有 ${size} 个数。请调整维度或头数，使每个头分到偶数个。`,
  noHeads: '只有 Transformer 才有多个头，而这个模型是 RNN。',
  rulesOfOtherData: '这些规则标签是为另一批训练句子生成的。',
  noTrainingTags: '此文件没有训练句子的规则标签。只有用规则标签训练的模型的检查点才带有这些标签。',
  notFused: '此模型不读取规则标签。请选择一个用规则训练的模型。',
  badTags: (sequences, words) =>
    `最多给出 ${sequences} 个标签序列，每个序列为 ${count(words)} 个词各标一个 X、T 或 O。`,
  modelFile: '模型文件',
  rulesStages: {
    aligning: '正在对齐词语',
    extracting: '正在抽取规则',
    tuning: '正在调整文法权重',
    tagging: '正在标注训练句子',
  },
  coverage: (model, { source, target }) =>
    `${cited(model)}的词表覆盖了这份数据中 ${share(source)} 的源词和 ${share(target)} 的目标词，其余算作未登录词。`,
  noWebGpu: '已选择 GPU，但此浏览器没有 WebGPU 适配器。请改选“自动”或 CPU，或从链接中删去 backend=webgpu。',
  noSimd: '此浏览器不支持 WebAssembly SIMD，无法运行模型。请更新浏览器：Safari 从 16.4 版起支持。',
  noMemory: '浏览器没有给模型分配内存。请关闭一些标签页后重试。',
  outOfMemory: (megabytes) =>
    `模型需要超过 ${count(megabytes)} MB 内存，浏览器未能分配。请减小模型、词表或批次，或关闭一些标签页。`,
  noGpuDevice: 'WebGPU 适配器没有提供设备。',
  noReference: 'TensorFlow.js 的 wasm 后端未能启动。',
  gpuFault: (detail) => `GPU 报告了故障：${detail}`,
  file: {
    foreign: (name) =>
      `${cited(name)}不是 Attention Lab 的模型文件。要查看其他模型的注意力，请把注意力权重存为 JSON 或 NumPy 数组，再到“探索”下的“你的注意力”页打开。`,
    truncated: (name) => `${cited(name)}不完整。请重新下载或复制。`,
    newer: (name, version, known) =>
      `${cited(name)}的格式版本是 ${version}，当前最高只能读取版本 ${known}。请更新 Attention Lab。`,
    damaged: (name, part) => `${cited(name)}已损坏：${part} 缺失或无效。`,
    tooLarge: (name, megabytes) => `${cited(name)}超过了模型文件的大小上限（${megabytes} MB）。`,
  },
};
