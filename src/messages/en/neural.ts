import { count } from './format';

/** Rounded down, so that 100% means all. */
const share = (value: number): string => `${Math.floor(1000 * value) / 10}%`;

export const neural = {
  emptySentence: 'Type a sentence first.',
  tooLong: (tokens: number, limit: number): string =>
    `This has ${count(tokens)} tokens, and the limit is ${limit}. Try one sentence at a time.`,
  noCandidates: 'The model gives no word a probability, so its weights must have overflowed.',
  tooManyParameters: (parameters: number, limit: number): string =>
    `This model has ${count(parameters)} parameters, and the limit is ${count(limit)}. Choose a smaller size or vocabulary.`,
  tooLargeForDevice: (needed: number, allowed: number): string =>
    `This model needs about ${count(needed)} MB, and this device can spare ${count(allowed)} MB. Choose a smaller size, vocabulary or batch.`,
  checkpoint: 'The checkpoint',
  noUsablePairs: (limit: number): string =>
    `No pair has between 1 and ${limit} tokens on both sides, so there is nothing to train on.`,
  diverged: (step: number, rate: number): string =>
    `Training stopped at step ${count(step)}: the loss or its gradient is no longer a number. Try a learning rate below ${rate}.`,
  notACheckpoint: 'This file has weights but no optimiser state, so a run cannot resume from it.',
  otherData: 'The checkpoint was made from other training sentences than these.',
  dualNeedsAttention:
    'Dual-side fusion learns from the source word attended most, so it needs attention. Choose a kind of attention, or single-side fusion.',
  transformerTakesNoRules: 'Only an RNN can read rule tags. Choose an RNN, or no rule tags.',
  headsMustDivide: (heads: number, size: number): string =>
    `The heads share a state equally, and ${heads} does not divide the size ${size}. Change one of the two.`,
  rotaryNeedsPairs: (size: number): string =>
    `Rotary positions turn pairs of numbers, and each head has ${size}. Choose a size or a number of heads that gives each an even share.`,
  noHeads: 'Only a Transformer has heads, and this model is an RNN.',
  rulesOfOtherData: 'The rule tags were made for other training sentences than these.',
  noTrainingTags:
    'This file has no rule tags of its training sentences. Only the checkpoint of a run with rule tags has them.',
  notFused: 'This model reads no rule tags. Choose one that was trained with rules.',
  badTags: (sequences: number, words: number): string =>
    `Give at most ${sequences} tag sequences, each with one of X, T and O for each of the ${count(words)} words.`,
  modelFile: 'The model file',
  rulesStages: {
    aligning: 'Linking words',
    extracting: 'Collecting rules',
    tuning: 'Tuning the grammar',
    tagging: 'Tagging the training sentences',
  },
  coverage: (model: string, { source, target }: Record<'source' | 'target', number>): string =>
    `The vocabulary of “${model}” covers ${share(source)} of the source words in this data and ${share(target)} of the target words. The rest count as unknown.`,
  noWebGpu:
    'The GPU was chosen, but this browser offers no WebGPU adapter. Choose Automatic or CPU, or remove backend=webgpu from the link.',
  noSimd:
    'This browser cannot run the models, since it lacks WebAssembly SIMD. Update it: Safari has that from version 16.4.',
  noMemory: 'The browser would not give the model any memory. Close some tabs, and try again.',
  outOfMemory: (megabytes: number): string =>
    `The model needs over ${count(megabytes)} MB, which the browser would not give. Choose a smaller size, vocabulary or batch, or close some tabs.`,
  noGpuDevice: 'The WebGPU adapter gave no device.',
  noReference: 'The wasm backend of TensorFlow.js did not start.',
  gpuFault: (detail: string): string => `The GPU reported a fault: ${detail}`,
  file: {
    foreign: (name: string): string =>
      `${name} is not an Attention Lab model file. To see another model’s attention, save its weights as JSON or NumPy arrays, and open them under Explore, in “Your attention”.`,
    truncated: (name: string): string => `${name} is cut short. Download or copy it again.`,
    newer: (name: string, version: string, known: number): string =>
      `${name} has format version ${version}, and this release reads up to version ${known}. Update Attention Lab.`,
    damaged: (name: string, part: string): string => `${name} is damaged: ${part} is missing or invalid.`,
    tooLarge: (name: string, megabytes: number): string =>
      `${name} is larger than any model file can be (${megabytes} MB).`,
  },
};
