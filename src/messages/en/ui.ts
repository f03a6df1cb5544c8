import { plural, count, percent } from './format';

export const ui = {
  appName: 'Attention Lab',
  description: 'Train a small translation model in your browser and see how it works.',
  otherLanguage: {
    short: '中文',
    switchTo: '切换到中文',
    failed:
      '中文界面未能下载，请检查网络后刷新。Chinese could not be downloaded: check the connection and reload.',
  },
  /** How to show a name or credit that is stored, which is in English wherever the app wrote it. */
  storedName: (stored: string): string => stored,
  cancel: 'Cancel',
  reset: 'Reset',
  more: 'More',
  explain: 'Explain the jargon',
  loading: 'Loading…',
  theme: 'Switch between light and dark',
  cannotShow: (detail: string): string => `This could not be shown: ${detail}`,
  workerFailed: (detail = 'it was closed'): string =>
    `The background worker stopped: ${detail}. Try again, or reload the page.`,
  numberWanted: (least: number, most: number, step: number | 'any'): string =>
    `${step === 1 ? 'A whole number' : step === 2 ? 'An even number' : 'A number'} from ${least} to ${most}`,
  count,
  percent,

  job: {
    retry: 'Try again',
    cancelled: 'Cancelled.',
    again: 'Start again',
    waiting: 'Waiting its turn…',
    timedOut: (seconds: number): string => `There was no answer for ${count(seconds)} seconds.`,
  },
  undo: 'Undo',
  dismiss: 'Dismiss',

  /** The heading of what a lecturer has bundled. */
  bundled: 'From this site',
  corpusInstead: 'A generated corpus is used in its place.',
  missingCorpus:
    'This link names a corpus that is not in this browser, so a generated one is used. Add its file on the Data page.',

  navigation: {
    label: 'Pages',
    explore: 'Explore',
    groups: {
      neural: 'Neural',
      statistical: 'Statistical',
      evaluation: 'Evaluation',
      data: 'Data',
      course: 'For the course',
    },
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

  boxFull: (limit: number): string => `This box is full: it holds ${count(limit)} characters.`,
  exportWork: 'Export my work',

  fold: {
    units: { words: 'Words', stacks: 'Stacks', rows: 'Rows', sentences: 'Sentences' },
    shown: (unit: string, first: number, last: number, total: number): string =>
      `${unit} ${count(first)} to ${count(last)} of ${count(total)}`,
    earlier: 'Show the ones before',
    later: 'Show the ones after',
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
      timeAndPlace: 'Time and place go from before the verb to the end',
      relativeClause: 'A 的 clause comes before its noun',
      comparison: '“Than me” comes before “taller”',
      object: '把 puts the object before the verb',
      passive: 'A passive with 被',
      existence: 'The place comes first, and English adds “there are”',
      question: 'The word that makes it a question, 吗, comes last',
      together: '“With you” comes before “go”',
      measureWord: 'Several Chinese words have no English partner',
      omission: 'A failure: the model drops the glasses',
      idiom: 'A failure: an idiom is read piece by piece',
      long: 'Too much for one vector to hold',
      adjective: 'An adjective moves before its noun',
      pronoun: 'An object pronoun moves behind its verb',
      twoPronouns: 'Two pronouns move behind the verb',
      negation: 'Two words, “ne … jamais”, become one',
      possession: '“The car of my uncle” turns round',
      adverb: 'An adverb moves before its verb',
      age: 'French has years, and English is years old',
      ago: '“Il y a” comes first, and “ago” last',
      inversion: '“Est-ce que” asks the question, as “does” does',
      missing: 'With “manquer”, subject and object change places',
      twoSenses: 'A failure: “avocat” has two senses, and the model eats a lawyer',
      frenchIdiom: 'A failure: an idiom is read word by word',
      phraseFirst: 'A phrase moves before the adjective',
      timeFirst: 'Time and place move before the verb',
      clauseFirst: 'A clause moves before its noun',
      thanFirst: '“Bigger” moves to the end',
      objectFirst: '把 brings the object before the verb',
      passiveMarker: 'The passive takes 被',
      placeFirst: 'The whole sentence turns round',
      whereStays: '“Where” goes where its answer would be',
      measureAdded: 'Books and cats take different measure words',
      copiedName: 'A new name is copied letter by letter',
      wrongSense: 'A failure: “light” has two senses',
      englishIdiom: 'A failure: an idiom is read word by word',
    },
  },

  model: {
    label: 'Model',
    shipped: {
      'zh-en': 'Chinese → English',
      'fr-en': 'French → English',
      'en-zh': 'English → Chinese',
      'zh-en-transformer': 'Chinese → English, Transformer',
      'zh-en-none': 'Small Chinese → English, no attention',
      'zh-en-dot': 'Small Chinese → English, dot',
      'zh-en-multiplicative': 'Small Chinese → English, multiplicative',
      'zh-en-additive': 'Small Chinese → English, additive',
      'zh-en-rules': 'Small Chinese → English, rule tags',
    },
    shippedSystems: {
      'zh-en-words': 'Word-based, Chinese → English',
      'zh-en-hiero': 'Hiero, Chinese → English',
    },
    groups: {
      main: 'Main models',
      siblings: 'Small Chinese models, trained alike',
      own: 'Yours, in this browser',
    },
    siblings: {
      'zh-en-none': { name: 'No attention', contrast: 'one vector holds it all' },
      'zh-en-dot': { name: 'Dot', contrast: 'a score with no weights' },
      'zh-en-multiplicative': { name: 'Multiplicative', contrast: 'a score through a matrix' },
      'zh-en-additive': { name: 'Additive', contrast: 'a score from a small network' },
      'zh-en-rules': { name: 'Rule tags', contrast: 'additive, and reads a grammar' },
    },
    about: 'About this model',
    open: 'Open a model file',
    numbered: (name: string, number: number): string => `${name} (${number})`,
    download: 'Download this model',
    builtIn: 'Comes with the app',
    local: 'Yours, in this browser',
    instead: 'The built-in model is shown in its place.',
    missing: 'This link names a model that is not in this browser, so the built-in one is shown.',
    cells: { rnn: 'Plain RNN', gru: 'GRU', lstm: 'LSTM' },
    attentions: { none: 'None', dot: 'Dot', multiplicative: 'Multiplicative', additive: 'Additive' },
    /** The same, with who proposed each score. */
    scores: {
      none: 'None',
      dot: 'Dot (Luong)',
      multiplicative: 'Multiplicative (Luong)',
      additive: 'Additive (Bahdanau)',
    },
    wirings: {
      'attend-first': 'Attend, then update (Bahdanau)',
      'update-first': 'Update, then attend (Luong)',
    },
    norms: { pre: 'Norm before', post: 'Norm after' },
    positions: { sinusoidal: 'Sinusoidal', learned: 'Learned', rotary: 'Rotary', none: 'None' },
    describeTransformer: (
      encoder: number,
      decoder: number,
      heads: number,
      parameters: number,
      pairs: number,
      corpus: string,
    ): string =>
      `Transformer, ${encoder} + ${decoder} layers of ${plural(heads, 'head')}, ${count(parameters)} parameters. Trained on ${count(pairs)} pairs: ${corpus}.`,
    describe: (cell: string, attention: string, parameters: number, pairs: number, corpus: string): string =>
      `${cell}, ${attention === 'None' ? 'no' : attention.toLowerCase()} attention, ${count(parameters)} parameters. Trained on ${count(pairs)} pairs: ${corpus}.`,
    before: (corpora: string[]): string => `Before that: ${corpora.join('; ')}.`,
    lastStage: (stages: number): string => `That was the last of ${stages} stages.`,
  },

  card: {
    rows: {
      network: 'Network',
      size: 'Size',
      data: 'Data',
      credit: 'Credit',
      training: 'Training',
      score: 'Held-out score',
      limits: 'Limits',
    },
    network: (cell: string, bidirectional: boolean, size: number): string =>
      `${cell} encoder and decoder with states of ${size} numbers. The encoder reads ${bidirectional ? 'in both directions' : 'from left to right'}.`,
    attention: (attention: string, wiring: string, inputFeeding: boolean): string =>
      `Its attention is “${attention}”, and its wiring is “${wiring}”${inputFeeding ? ', with input feeding' : ''}.`,
    transformer: (size: number, heads: number, feedForward: number): string =>
      `Transformer with states of ${size} numbers, ${plural(heads, 'head')} in each attention, and feed-forward layers of ${feedForward}.`,
    layers: (encoder: number, decoder: number): string =>
      `The encoder has ${plural(encoder, 'layer')}, and the decoder ${decoder}.`,
    norms: { pre: 'A norm stands before each part.', post: 'A norm follows each residual sum.' },
    positions: {
      sinusoidal: 'Positions are sinusoidal.',
      learned: 'Positions are learned.',
      rotary: 'Positions are rotary.',
      relative: 'Self-attention adds a learned number for each distance.',
      none: 'It is given no positions.',
    },
    noAttention: 'It has no attention.',
    fused: 'Beside each word it reads tags from translation rules, as the Rules page shows.',
    size: (parameters: number, source: number, target: number): string =>
      `${count(parameters)} parameters. It reads ${count(source)} kinds of token and writes ${count(target)}.`,
    file: (megabytes: number): string => `Its file is ${megabytes.toFixed(1)} MB.`,
    data: (pairs: number, corpus: string): string => `${count(pairs)} sentence pairs: ${corpus}.`,
    training: (steps: number, stages: number): string =>
      `${count(steps)} steps${stages > 1 ? `, in ${stages} stages` : ''}.`,
    score: (bleu: number, sentences: number, correct: number): string =>
      `BLEU ${bleu.toFixed(1)} by greedy decoding, on ${count(sentences)} sentences that it did not train on. It got ${count(correct)} exactly right.`,
    noScore: 'None was measured.',
    limits: {
      real: 'It knows only sentences like those of its data. It drops or invents words in long ones, and stumbles on rare words, names and idioms. Do not rely on its output.',
      generated: 'It knows only the words and patterns of its generated corpus.',
      noAttention: 'The whole sentence must pass through one vector, so long sentences suffer most.',
    },
  },

  backend: {
    label: 'Processor',
    automatic: 'Automatic',
    reference: 'Reference',
    names: {
      webgpu: 'WebGPU',
      simd: 'the CPU (WebAssembly SIMD)',
      reference: 'the reference (stock TensorFlow.js)',
    },
    reasons: {
      asked: 'it was chosen',
      untried: 'the GPU has not been tried yet',
      softwareAdapter: 'this browser’s only GPU is a software one, which is slower',
      noAdapter: 'this browser offers no GPU',
      noWebGpu: 'this browser has no WebGPU',
      gpuLost: 'the GPU was lost',
      gpuFailed: 'the GPU did not start',
      gpuWrong: 'the GPU gave wrong results in a trial',
    },
    measured: (speedUp: number, onGpu: boolean): string =>
      `it measured ${speedUp.toFixed(1)} times as fast as the ${onGpu ? 'CPU' : 'GPU'}`,
    running: (name: string, adapter: string | undefined, threads: number, reason: string): string =>
      `Running on ${name}${adapter ? ` (${adapter})` : ''}${threads > 1 ? ` with up to ${threads} threads` : ''}, because ${reason}.`,
    unknown: (asked: string): string => `There is no backend “${asked}”: use webgpu, simd or reference.`,
  },
};
