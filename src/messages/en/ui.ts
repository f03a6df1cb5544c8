import { count, percent } from './format';

export const ui = {
  appName: 'Attention Lab',
  cancel: 'Cancel',
  reset: 'Reset',
  more: 'More',
  loading: 'Loading…',
  theme: 'Switch between light and dark',
  cannotShow: (detail: string): string => `This could not be shown: ${detail}`,
  workerFailed: (detail = 'it could not be loaded'): string =>
    `The background worker stopped: ${detail}. Try again, or reload the page.`,
  numberWanted: (least: number, most: number, step: number | 'any'): string =>
    `${step === 1 ? 'A whole number' : step === 2 ? 'An even number' : 'A number'} from ${least} to ${most}`,
  count,
  percent,

  navigation: {
    label: 'Pages',
    explore: 'Explore',
    groups: { neural: 'Neural', statistical: 'Statistical', evaluation: 'Evaluation' },
    notFound: 'There is no such page',
    notFoundHint: 'The link may be mistyped, or from a later release.',
    home: 'Go to Translate',
  },

  player: {
    group: (label: string): string => `Player: ${label}`,
    play: 'Play',
    pause: 'Pause playback',
    back: 'Previous',
    forward: 'Next',
  },

  sentence: {
    label: 'Sentence to translate',
    placeholder: 'Type a sentence and press Enter',
    submit: 'Translate',
    examples: 'Examples',
  },

  examples: {
    points: {
      preposition: 'A phrase moves behind the adjective',
    },
  },

  model: {
    label: 'Model',
    shipped: { 'zh-en': 'Chinese → English' },
    numbered: (name: string, number: number): string => `${name} (${number})`,
    open: 'Open a model file',
    download: 'Download this model',
    builtIn: 'Comes with the app',
    local: 'In this tab only. Download it to keep it.',
    missing:
      'This link names a model that is not in this tab, so the built-in one is shown. Open that model’s file from the Model menu.',
    cannotFetch: (name: string): string =>
      `The model “${name}” could not be downloaded. Check the connection and reload.`,
    cells: { rnn: 'Plain RNN', gru: 'GRU', lstm: 'LSTM' },
    attentions: { none: 'None', dot: 'Dot', multiplicative: 'Multiplicative', additive: 'Additive' },
    wirings: { 'attend-first': 'Attend, then update', 'update-first': 'Update, then attend' },
    describe: (cell: string, attention: string, parameters: number, pairs: number, corpus: string): string =>
      `${cell}, ${attention === 'None' ? 'no' : attention.toLowerCase()} attention, ${count(parameters)} parameters. Trained on ${count(pairs)} pairs: ${corpus}.`,
  },

  backend: {
    names: {
      webgpu: 'WebGPU',
      simd: 'the CPU (WebAssembly SIMD)',
      reference: 'the reference (stock TensorFlow.js)',
    },
    reasons: {
      asked: 'the link asks for it',
      hardwareAdapter: 'this browser has a hardware GPU',
      softwareAdapter: 'this browser’s only GPU is a software one, which is slower',
      noAdapter: 'this browser offers no GPU',
      noWebGpu: 'this browser has no WebGPU',
      gpuFailed: 'the GPU did not start',
    },
    running: (name: string, adapter: string | undefined, reason: string): string =>
      `Running on ${name}${adapter ? ` (${adapter})` : ''}, because ${reason}.`,
    unknown: (asked: string): string => `There is no backend “${asked}”: use webgpu, simd or reference.`,
  },
};
