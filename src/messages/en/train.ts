import { count, decimals, duration, plural } from './format';
import { pages } from './pages';

export const train = {
  ...pages.train,
  intro:
    'This model starts from random weights and sees only sentence pairs. Nobody tells it which words belong together.',
  start: 'Train',
  pause: 'Pause',
  resume: 'Resume',
  step: 'Step',
  stepHint: 'Learn from one batch',
  task: 'Task',
  swap: 'Swap sides',
  realCorpora: 'Get real sentences',
  ownFiles: 'Use your own file',
  drop: 'Drop a file of sentence pairs, or two files that match line by line',
  reading: 'Reading your sentences…',
  preparing: 'Learning the vocabulary…',
  locked: 'Reset to change the settings.',
  openOnData: 'Open it on the Data page',
  use: 'Use this model',
  download: 'Download',
  transformerName: (corpus: string): string => `${corpus}, Transformer`,
  runName: (corpus: string, attention: string): string =>
    `${corpus}, ${attention === 'None' ? 'no attention' : attention.toLowerCase()}`,
  modelName: (run: string, step: number): string => `${run}, step ${step}`,
  gpuLost: (step: number): string =>
    `The GPU was lost, so the run carries on from its checkpoint at step ${count(step)}, on the CPU.`,
  workerDied: (step: number): string =>
    `The background worker stopped, so the run carries on from its checkpoint at step ${count(step)}.`,
  rolledBack: (step: number): string => `The last good weights, from step ${count(step)}, are kept.`,
  saved: {
    restored: (step: number): string => `Restored from its checkpoint at step ${count(step)}.`,
    unfinished: (name: string, step: number, steps: number): string =>
      `“${name}” is saved at step ${count(step)} of ${count(steps)}.`,
    carryOn: 'Carry on',
    more: (runs: number): string => `${count(runs)} more in the Library`,
    missing:
      'This link names a run that is not saved in this browser. Its owner can export it from the Library page.',
    unreadable: (name: string): string => `The run “${name}” is damaged, or was saved by a newer release.`,
    noCorpus: (name: string, corpus: string): string =>
      `The run “${name}” needs the corpus “${corpus}”, which is no longer in this browser.`,
  },
  sizes: (sizes: Record<'train' | 'dev' | 'test', number>): string =>
    `${count(sizes.train)} pairs for training, ${count(sizes.dev)} held out and ${count(sizes.test)} for the test.`,
  batches: 'Each step learns from a batch of sentences, padded to one length.',
  seeBatch: 'See a padded batch',
  skippedLong: (pairs: number, limit: number): string =>
    `${plural(pairs, 'pair')} of over ${limit} tokens left out.`,
  skippedLines: (lines: number): string => `${plural(lines, 'line')} skipped`,
  skippedLine: (line: number, reason: string): string => `Line ${line}: ${reason}`,

  further: {
    from: 'Start from',
    random: 'Random weights',
    intro:
      'This model has been trained before. It keeps its vocabulary and its shape, and goes on learning from these sentence pairs.',
    missing:
      'This link starts from a model that is not in this browser, so the run starts from random weights.',
    deleted: (model: string): string =>
      `“${model}” was deleted from the library, so the run starts from random weights.`,
    poorCoverage: 'That is little: check the languages and their order, or start from random weights.',
    runName: (model: string, corpus: string): string => `${model} + ${corpus}`,
  },

  fusion: {
    runName: (corpus: string, sides: 'single' | 'dual'): string => `${corpus}, ${sides}-side fusion`,
    waiting: 'Waiting for the rule tags…',
    title: 'Does it learn the tags, or shrink them?',
    unitTitle: 'Does it learn the tags at unit length?',
    explanation:
      'Translation rules give each source word tags, and this model also learns a tag vector for each target word. The tag loss is the squared distance between that vector and the projected tags of the source word attended most. Vectors of length zero would satisfy it too, so read it beside their lengths.',
    unitExplanation:
      'Translation rules give each source word tags, and this model also learns a tag vector for each target word. The tag loss is the squared distance between that vector and the projected tags of the source word attended most. This run holds the tags to unit length, our addition to the method of the Soochow University paper that the Rules page cites, so they cannot shrink. A low loss may still mean that they all point the same way. Source tags are shorter than 1 only where a sentence has fewer than five tag sequences.',
    losses: 'Both loss terms, on held-out sentences',
    norms: 'Mean length of the tag vectors',
    curves: {
      words: 'translation loss',
      tags: 'tag loss',
      source: 'attended source tags',
      target: 'target tag vectors',
    },
    stats: { loss: 'Tag loss', sourceNorm: 'Length of source tags', targetNorm: 'Length of target tags' },
  },

  measure: {
    start: 'Measure this device',
    pauseFirst: 'Pause the run first, so that it does not slow the measurement.',
    measuring: 'Timing each backend…',
    copy: 'Copy the result',
    copied: 'Copied',
    heading: 'Attention Lab, one training step (batch 64, 10 + 10 tokens, size 128, vocabularies of 4,000)',
    backends: { simd: 'SIMD', webgpu: 'WebGPU', reference: 'Stock TensorFlow.js' },
    line: (backend: string, threads: number | undefined, adapter: string | undefined, ms: number): string =>
      `${backend}${threads ? `, ${plural(threads, 'thread')}` : ''}${adapter ? `, ${adapter}` : ''}: ${ms < 100 ? ms.toFixed(1) : count(ms)} ms`,
    device: (cores: number, browser: string): string => `${plural(cores, 'core')}; ${browser}`,
  },

  probe: {
    title: 'Where does it look while it learns?',
    source: 'Sentence to watch',
    target: 'Its translation',
    targetHint: 'Its translation, to hold the rows still',
    another: 'Another',
    watch: 'Watch',
    nowSays: 'On its own it says',
    thenSaid: (step: number): string => `At step ${count(step)} it said`,
    tooLongForHeads: 'This pair is too long to keep every head of. Watch a shorter one to see them all.',
    replay: 'Replay training',
    step: (step: number): string => `step ${count(step)}`,
  },

  beam: {
    title: 'What else does it try as it learns?',
    caption: (step: number, width: number, score: number, isFinished: boolean): string =>
      `At step ${count(step)}, a beam of ${width} ${isFinished ? 'chooses a translation with' : 'reaches the length limit before any translation ends. The best has'} log P ${decimals(score, 2)}.`,
    none: (step: number): string =>
      `Step ${count(step)} was saved by an earlier release, which kept no beam.`,
  },

  weights: {
    of: (step: number): string => `Weights of step ${count(step)}`,
    newest: 'The newest weights',
    none: (step: number): string => `Step ${count(step)} kept no weights.`,
    kept: (kept: number, all: number, isOne: boolean): string =>
      `${kept} of ${all} moments kept their weights${isOne ? ', and this is one.' : '. This one did not.'}`,
    goTo: (step: number): string => `Go to step ${count(step)}`,
  },

  learning: {
    title: 'Is it getting better?',
    parameters: (parameters: number): string => `${count(parameters)} parameters`,
    position: (step: number, steps: number, epoch: number, epochs: number): string =>
      `Step ${count(step)} of ${count(steps)}, epoch ${Math.max(1, epoch)} of ${epochs}`,
    stopped: 'Stopped',
    loss: 'Loss',
    heldOutLoss: 'Held-out loss',
    bleu: 'BLEU',
    speed: 'Tokens/s',
    left: 'Time left',
    timeLeft: duration,
    done: 'Done',
    chart: 'Loss per token against training steps',
    steps: 'step',
    trainCurve: 'loss on training batches',
    heldOutCurve: 'loss on held-out sentences',
    correct: (correct: number, all: number): string =>
      `${correct} of ${all} held-out sentences exactly right`,
    samples: 'Some held-out sentences',
    reference: (reference: string): string => `Reference: ${reference}`,
    right: 'Right',
    wrong: 'Wrong',
    test: (correct: number, all: number, bleu: number, isFurther: boolean): string =>
      `On the test set, which ${isFurther ? 'its earlier training may have included' : 'it never saw'}: ${count(correct)} of ${count(all)} exactly right (${((100 * correct) / all).toFixed(1)}%), BLEU ${bleu.toFixed(1)}.`,
  },

  picture: {
    title: 'Which network is it?',
    label: (family: string, encoder: number, decoder: number, detail: string): string =>
      `${family} of ${encoder} + ${decoder} layers. ${detail}`,
    cross: 'cross-attention',
    attention: 'attention',
    oneVector: 'one vector',
    heads: (heads: number, size: number): string =>
      `${plural(heads, 'head')} a layer, states of ${size} numbers`,
    cell: (cell: string, size: number): string => `${cell} layers, states of ${size} numbers`,
  },
  settings: {
    title: 'All settings',
    preset: 'Preset',
    presets: {
      quick: 'Quick: generated corpora',
      characters: 'Characters: dates',
      reversal: 'Reversal: dot attention',
      standard: 'Standard: real sentences',
      classic: 'Classic: attends first, slower',
      large: 'Large: better, and slower',
      transformer: 'Transformer: real sentences',
      'quick-transformer': 'Quick Transformer: generated corpora',
    },
    custom: 'Custom',
    network: 'Network',
    training: 'Training',
    text: 'Text',
    family: 'Network',
    families: { recurrent: 'RNN', transformer: 'Transformer' },
    encoderLayers: 'Encoder layers',
    decoderLayers: 'Decoder layers',
    heads: 'Heads',
    feedForwardSize: 'Feed-forward size',
    norm: 'Norm',
    positions: 'Positions',
    cell: 'Cell',
    attention: 'Attention',
    wiring: 'Decoder wiring',
    rules: 'Rule tags',
    ruleSides: { none: 'None', single: 'Encoder only (single-side)', dual: 'Decoder too (dual-side)' },
    unitTags: 'Unit-length tags (our addition)',
    bidirectional: 'Bidirectional encoder',
    inputFeeding: 'Input feeding',
    tiedOutput: 'Tied output weights',
    embeddingSize: 'Embedding size',
    hiddenSize: 'State size',
    epochs: 'Epochs',
    batchTokens: 'Tokens a batch',
    learningRate: 'Learning rate',
    optimizer: 'Optimiser',
    optimizers: { adam: 'Adam', muon: 'Muon' },
    schedule: 'Rate schedule',
    schedules: { decay: 'Warm up, then decay', constant: 'Constant' },
    dropout: 'Dropout',
    wordDropout: 'Word dropout',
    weightDecay: 'Weight decay',
    sampledWords: 'Sampled words (0 for all)',
    labelSmoothing: 'Label smoothing',
    clipNorm: 'Clip gradient at',
    seed: 'Seed',
    sourceTokens: 'Source tokens',
    targetTokens: 'Target tokens',
    sourceVocabulary: 'Source vocabulary',
    targetVocabulary: 'Target vocabulary',
    tokenizers: { bpe: 'Words, cut by BPE', words: 'Whole words', characters: 'Characters' },
  },
};
