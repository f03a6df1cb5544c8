import { compareReport } from './compare-report';
import { count, duration, plural } from './format';
import { pages } from './pages';

const budget = (corpus: string, sentences: number, epochs: number): string =>
  `${corpus}, ${plural(epochs, 'epoch')}, ${plural(sentences, 'test sentence')}.`;

const against = (names: string[]): string => names.join(' against ');

export const compare = {
  ...pages.compare,
  intro:
    'Every system translates the same test sentences. One score says which is ahead; the rest says where, and how sure that is.',
  mode: 'What to compare',
  modes: { experiments: 'Experiments', systems: 'Models and files', errors: 'Error analysis' },
  testSetOf: (corpus: string): string => `The test set of ${corpus}`,
  ...compareReport,

  variant: {
    labels: {
      attention: 'Attention',
      cell: 'Cell',
      wiring: 'Wiring',
      size: 'Size',
      vocabulary: 'Target vocabulary',
      data: 'Training data',
      width: 'Search',
      rules: 'Rule tags',
      family: 'Network',
      layers: 'Layers a side',
      heads: 'Heads',
      positions: 'Positions',
    },
    values: {
      attention: {
        none: 'No attention',
        dot: 'Dot attention',
        multiplicative: 'Multiplicative attention',
        additive: 'Additive attention',
      },
      cell: { rnn: 'Plain RNN', gru: 'GRU', lstm: 'LSTM' },
      wiring: { 'attend-first': 'Attend first (Bahdanau)', 'update-first': 'Update first (Luong)' },
      size: { half: 'Half size', usual: 'Usual size', double: 'Double size' },
      vocabulary: { full: 'Full vocabulary', words: 'Few whole words', bpe: 'Few BPE pieces' },
      data: { 2: '2% of the data', 10: '10% of the data', 25: '25% of the data', 100: 'All the data' },
      width: { 1: 'Greedy', 2: 'Beam 2', 4: 'Beam 4', 8: 'Beam 8', 16: 'Beam 16' },
      rules: { none: 'Baseline', single: 'Single-side', dual: 'Dual-side' },
      family: { recurrent: 'RNN', transformer: 'Transformer' },
      layers: { 1: '1 layer', 2: '2 layers', 3: '3 layers', 4: '4 layers' },
      heads: { 1: '1 head', 2: '2 heads', 4: '4 heads', 8: '8 heads' },
      positions: {
        sinusoidal: 'Sinusoidal',
        learned: 'Learned positions',
        rotary: 'Rotary',
        none: 'No positions',
      },
    },
    join: (parts: string[]): string => parts.join(' · '),
  },

  experiment: {
    label: 'Experiment',
    corpus: 'Corpus to run it on',
    run: 'Run it here',
    queue: 'Add to the queue',
    origin: 'Which results to show',
    origins: { live: 'Your run', recorded: 'Recorded run' },
    recorded: (corpus: string, sentences: number, epochs: number, seconds: number): string =>
      `${budget(corpus, sentences, epochs)} It took ${duration(seconds)} of CPU.`,
    recordedReal: (corpus: string, sentences: number, epochs: number, pairs: number): string =>
      `${budget(corpus, sentences, epochs)} Each model learned from ${plural(pairs, 'real pair')}.`,
    withheld:
      'This recording holds scores, curves and buckets, and no sentences. To read the outputs, get the corpus on the Data page and run the experiment here.',
    live: (corpus: string, sentences: number, epochs: number, seconds: number): string =>
      `${budget(corpus, sentences, epochs)} It took ${duration(seconds)} in this browser.`,
    alsoRecorded: (corpus: string): string => `See it on ${corpus}`,
    cannotFetch:
      'The recorded run could not be loaded. Check the connection and reload, or press “Run it here”.',
    presets: {
      bottleneck: {
        name: 'The bottleneck: attention or none',
        setUp:
          'Without attention, the whole source must pass through one vector. Long generated sentences follow a few patterns, which eases that; real sentences follow many, and a row of random letters none.',
      },
      attention: {
        name: 'Three kinds of attention',
        setUp:
          'Three ways to score a source word against the decoder’s state. The budget is short, so this shows mostly which learns sooner.',
      },
      cells: {
        name: 'Three cells',
        setUp:
          'A plain RNN, a GRU and an LSTM with states of one size, so the gated cells have more parameters. All have attention and the same learning rate.',
      },
      vocabulary: {
        name: 'Words against BPE',
        setUp:
          'Both get the same target vocabulary size, on purpose too small to hold all the words. One keeps the commonest words and can write no other; BPE spells words from pieces, and so takes more steps over the same pairs.',
      },
      data: {
        name: 'Little data against more',
        setUp: 'Each model sees equally many pairs in all. With less data, it sees the same ones more often.',
      },
      beam: {
        name: 'Beam width',
        setUp:
          'One model for each seed, trained briefly so that it still makes mistakes, translates the test set at four beam widths.',
      },
      rules: {
        name: 'Do hierarchical rules help?',
        setUp:
          'Hiero’s rules give each source word tags, as the Rules page shows. The baseline reads none. In the single-side model the encoder reads them, and the dual-side one also trains its decoder to match them. A Soochow University paper on rule information in neural translation gained 0.74 and 1.12 BLEU so, on 1.25 million real pairs. The budget here is short, so this shows mostly which learns sooner.',
      },
      families: {
        name: 'RNN against Transformer',
        setUp:
          'A GRU with attention, and a Transformer of 2 + 2 layers with states of the same size. They see the same pairs equally often, each at its own preset’s learning rate.',
      },
      heads: {
        name: 'Number of heads',
        setUp:
          'The heads share one state between them, so these Transformers have equally many parameters. More heads means smaller ones.',
      },
      depth: {
        name: 'Depth',
        setUp:
          'Transformers with more layers on each side. A deeper one also has more parameters, and takes longer over the same pairs.',
      },
      positions: {
        name: 'Kinds of position',
        setUp:
          'Four ways to tell a Transformer the order of the words. With none, its encoder sees a bag of words, and only the causal mask tells its decoder anything of order. In the generated sentences the words nearly decide their own order; in a row of random letters they do not.',
      },
      own: {
        name: 'Your own runs',
        setUp: 'Choose what differs between the runs. Every run gets the same corpus, seeds and budget.',
      },
    },
  },

  editor: {
    title: 'What should differ?',
    run: (number: number): string => `Run ${number}`,
    add: 'Add a run',
    remove: (number: number): string => `Remove run ${number}`,
    epochs: 'Epochs',
    seeds: 'Seeds',
    total: (models: number): string => `${plural(models, 'model')} to train.`,
    twins: (first: number, second: number): string =>
      `Runs ${first} and ${second} are the same. Change or remove one of them.`,
  },

  jobs: {
    label: 'Queue',
    against,
    own: (names: string[], epochs: number, seeds: number): string =>
      `${against(names)}, ${plural(epochs, 'epoch')}, ${plural(seeds, 'seed')}`,
    title: (what: string, corpus: string): string => `${what}, on ${corpus}`,
    line: (title: string, state: string): string => `${title}. ${state}`,
    starting: 'Starting…',
    running: (
      seed: number,
      seeds: number,
      training: string | undefined,
      secondsLeft: number | undefined,
    ): string =>
      `Seed ${seed} of ${seeds}: ${training ? `training “${training}”` : 'testing'}${secondsLeft ? `, about ${duration(secondsLeft)} left` : ''}.`,
    finished: 'Finished, and kept in the library.',
    show: 'Show',
  },

  reports: {
    scoring: 'Scoring…',
    kept: (name: string): string => `This is the report “${name}” from your library.`,
    missing:
      'This link names a report that is kept in another browser. Ask the sender to export it from the Library.',
    leave: 'Make another comparison',
    damaged: (name: string): string => `${name} is damaged, or is not an Attention Lab report.`,
  },

  systems: {
    title: 'What is compared?',
    setUp:
      'Tick models and statistical systems, or drop files of outputs, one sentence a line. To use a test set of your own, drop its reference and source files too.',
    drop: 'Drop models, systems, or files of outputs, references and sources',
    add: 'Add files',
    width: 'Beam width',
    testSet: 'Test set',
    trainOn: 'Corpus to train on',
    missing: 'This link names a model or a system that this browser lacks, so it is left out.',
    download: 'Download the test set',
    sides: { source: 'Its sources', reference: 'Its references' },
    roles: { output: 'is a system’s output', reference: 'is a reference', source: 'is the source' },
    remove: (name: string): string => `Remove ${name}`,
    origin: (name: string, sentences: number): string =>
      `Tested on ${plural(sentences, 'sentence')} of ${name}.`,
    working: 'Translating and scoring…',
    deleted: 'The report of this comparison was deleted from the library.',
    again: 'Compare again',
    tooFew: 'A comparison needs two systems. Tick another, add a model file or a file of outputs, or',
    train: 'train a model and press “Use this model”.',
    tooMany: (systems: number, limit: number): string =>
      `There are ${systems} systems, and at most ${limit} can be compared. Untick a model or remove a file.`,
    tooLarge: (name: string, megabytes: number): string =>
      `${name} is larger than the limit of ${megabytes} MB.`,
    tooManyLines: (name: string, limit: number): string =>
      `${name} has more than the limit of ${count(limit)} lines.`,
    twoSources: (first: string, second: string): string =>
      `${first} and ${second} are both marked as the source. A test set has one.`,
    needsReference: (source: string): string =>
      `${source} is the source, but no file is a reference. Add its translations, or mark them as a reference.`,
    needsSource:
      'A model needs the source sentences of your reference. Add that file and mark it as the source, or untick the models.',
  },
};
