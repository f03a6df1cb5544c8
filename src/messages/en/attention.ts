import { count, decimals, percent, plural, tiny } from './format';
import { pages } from './pages';

const decimal = (value: number): string => decimals(value, 2);

/** Tells a small probability from none. */
const finePercent = (share: number): string =>
  share >= 0.095 ? percent(share) : share >= 0.0005 ? `${(100 * share).toFixed(1)}%` : '<0.1%';

/** Two significant digits, over the many orders of magnitude that a gradient spans. */
const magnitude = (value: number): string =>
  value >= 10 ? count(value) : value >= 0.001 ? value.toPrecision(2) : tiny(value);

const quoted = (word: string): string => `“${word}”`;

export const attention = {
  ...pages.attention,
  intro:
    'Press → to follow one word from the tokens to the output. Then drag a weight, and see what follows.',
  decimal,
  finePercent,
  magnitude,
  /** What the captions below are given as `source`. */
  sourceWord: (word: string, gloss: string): string => quoted(word) + (gloss && ` (${gloss})`),

  stages: {
    states: 'States',
    scores: 'Scores',
    softmax: 'Softmax',
    sum: 'Weighted sum',
    update: 'Update',
    output: 'Output',
    tokens: 'Embedding',
    project: 'Q, K and V',
    residual: 'Residual',
    feedForward: 'Feed-forward',
  },
  player: 'Part of a decoder step',
  moment: (step: number, steps: number, stage: string): string => `step ${step} of ${steps}: ${stage}`,

  diagram: {
    title: 'How is this word written?',
    label: 'The unrolled encoder and decoder, with the attention of one step',
    bottleneckLabel: 'The unrolled encoder and decoder, joined only by the decoder’s first state',
    rows: {
      source: 'source',
      embedding: 'embedding',
      encoder: 'encoder',
      scores: 'scores',
      weights: 'weights',
      context: 'context',
      decoder: 'decoder',
      written: 'written',
      candidates: 'likeliest',
    },
    query: 'query',
    masked: 'masked',
    bottleneck: (size: number): string => `the bottleneck: ${count(size)} numbers`,
    weightOn: (word: string, position: number): string => `Attention on ${word}, position ${position}`,
    choose: (word: string, probability: number): string => `Write ${word} (${finePercent(probability)})`,
    stripKey: (shown: number): string =>
      `A box is a vector. Its bars are up to ${shown} of its numbers, from −1 to 1, or scaled to fit in an embedding.`,
    ownWeightKey: 'weight before your change',
    givenKey: 'word given by you',
  },

  captions: {
    tokens: (tokens: number, size: number, fed: string): string =>
      `Each of the source’s ${plural(tokens, 'token')} becomes an embedding of ${count(size)} numbers, and so does ${quoted(fed)}, which the decoder is fed.`,
    states: (tokens: number, size: number): string =>
      `The encoder has read the ${plural(tokens, 'embedding')} into states of ${count(size)} numbers each, and started the decoder.`,
    bottleneck: (size: number): string =>
      `With no attention, all that the decoder knows of the source came through ${count(size)} numbers.`,
    scores: (source: string, score: number): string =>
      `The decoder’s state is compared with every encoder state. ${source} scores highest: ${decimal(score)}.`,
    softmax: (source: string, weight: number): string =>
      `The scores become weights that add up to 1. ${source} gets ${percent(weight)}.`,
    sum: (source: string, weight: number): string =>
      `The encoder states are mixed by those weights into one context, ${percent(weight)} of it from ${source}.`,
    allMasked: 'Every source word is masked, so all weights are 0, and so is the context.',
    update: (fed: string, withContext: boolean): string =>
      `The decoder updates its state from its last state${withContext ? ', the context' : ''} and ${quoted(fed)}.`,
    looked: (source: string, weight: number): string =>
      `With ${percent(weight)} of its attention on ${source}, the`,
    /** `opening` is `looked`, for a model with attention. */
    output: (word: string, probability: number, forced: boolean, opening = 'The'): string =>
      `${opening} model gives ${word} a probability of ${finePercent(probability)}${forced ? ', and you make it write that' : ' and writes it'}.`,
  },

  formulas: {
    title: 'Which numbers?',
    position: (token: string, position: number): string =>
      `The numbers are for token ${position}, ${token}. Point at another.`,
    earlier: 'The earlier symbols',
  },

  /** Each follows its symbol in a legend. */
  symbols: {
    position: 'a position in the source, from 1',
    sourceToken: 'the token there: a word, or a piece of one',
    fed: (step: number): string =>
      step ? 'the token that the decoder wrote last' : 'START, as nothing is written yet',
    tables: (size: number): string => `learned tables, with a row of ${count(size)} numbers for each token`,
    embeddings: 'the two tokens’ rows, called their embeddings',
    taggedEmbeddings: {
      single: 'the two tokens’ rows, called their embeddings. The source’s is read with its rule tags',
      dual: 'the two tokens’ rows, called their embeddings. Each is read with a vector for its rule tags',
    },
    cell: 'a recurrent cell, which updates a state with each vector that it reads',
    joined: 'joins vectors end to end',
    encoderState: (bidirectional: boolean, layers: number): string =>
      `the encoder’s state at position j, read ${bidirectional ? 'from both ends' : 'from the left'}${layers > 1 ? ` by ${layers} layers` : ''}`,
    decoderState: (step: number): string =>
      step
        ? `the decoder’s state after ${plural(step, 'step')}`
        : 'the decoder’s first state, made from the encoder’s last',
    score: 'the score: how well position j suits the decoder’s state, which is the query',
    matrix: 'a learned matrix',
    additive: 'two learned matrices and a learned vector',
    tanh: 'squeezes each number to between −1 and 1',
    dot: 'multiplies two vectors number by number, and adds up',
    weight: 'the attention weight: position j’s share of the whole',
    everyPosition: 'each position that can be seen, in turn',
    unmasked: 'each position that you have not masked, in turn',
    context: 'the context: the encoder’s states, mixed by their weights',
    newState: 'the decoder’s new state',
    fedBack: (step: number): string =>
      step ? 'the vector from which the last word was chosen' : 'zeros, as no word has been chosen yet',
    below: 'the new state of the layer under the top one',
    readOut: 'the vector from which the word is chosen',
    outputWeights: 'learned matrices and biases. U has a row for each token that can be written',
    softmax: 'turns scores into shares that add up to 1',
    probability: 'the probability of the token that is written',
  },

  /** A Transformer's. */
  headSymbols: {
    table: (size: number, scaled: boolean): string =>
      `a learned table with a row of ${size} numbers for each token: its embedding${scaled ? `, here scaled by √${size}` : ''}`,
    position: 'a vector that stands for the token’s position',
    firstState: 'the decoder’s state before its first layer',
    input: (isPre: boolean): string =>
      `the decoder’s state as it reaches this head${isPre ? ', rescaled' : ''}`,
    encoded: 'the encoder’s output at source position j',
    earlier: 'the u of the token at position j, among those so far',
    projections: (hasBias: boolean): string =>
      `this head’s learned matrices${hasBias ? '. Every matrix also adds a bias' : ''}`,
    rotations: 'rotations by this token’s position t, and by j',
    query: 'the query: what this token looks for',
    key: 'the key: what token j can be found by',
    value: 'the value: what token j hands over',
    score: 'the score: the query and key j, multiplied number by number and added up',
    root: (size: number): string =>
      `d = ${size} is the size of a key. A sum of d products spreads √d times as widely as one, and the division undoes that`,
    distance: 'a learned number for the distance from this token’s position t to j',
    headOutput: 'the head’s output: the values, mixed by their weights',
    aroundAttention: 'the decoder’s state before this attention, and after it',
    merge: (heads: number): string =>
      `a learned matrix that ${heads > 1 ? `mixes the outputs of the ${heads} heads` : 'projects the head’s output'}`,
    norm: (rms: boolean): string =>
      rms
        ? 'divides a vector by its root mean square, with a learned gain'
        : 'gives a vector mean 0 and spread 1, then a learned gain and shift',
    afterCross: 'the state after cross-attention has added to it too',
    feedForward: (units: number): string => `learned matrices, to ${units} hidden units and back`,
    relu: 'sets each negative number to 0',
    smooth: 'pushes each negative number smoothly towards 0',
    gate: 'a third matrix, whose result is multiplied in number by number',
    layerOutput: 'the state that leaves this layer',
    lastState: 'the state after the last layer',
    vocabulary: 'a learned matrix that scores each token that can be written',
  },

  views: {
    label: 'Experiments',
    names: {
      whatif: 'What if',
      forcing: 'Teacher forcing',
      gradient: 'Gradient',
      pair: 'Side by side',
      sentences: 'Training sentences',
      order: 'Word order',
    },
  },

  padding: {
    heading: 'Why does a batch need a mask?',
    intro:
      'Switch the mask off and lengthen the batch: the result comes to depend on how long the other sentences are.',
    title: 'What if the padding is not masked?',
    why: 'A network learns from many sentences at once. PAD fills each up to the longest, and a mask marks what is real.',
    fitted: 'Here the other sentences are cut, or the longest is repeated, to reach this length.',
    mask: 'Padding mask',
    switch: { on: 'Mask on', off: 'Mask off' },
    longest: 'Longest sentence',
    tokens: (tokens: number): string => plural(tokens, 'token'),
    mates: 'Other sentences',
    matesHint: 'The batch’s other sentences, one a line',
    apply: 'Make the batch',
    tooMany: (mates: number, most: number): string =>
      `The batch has ${count(mates)} other sentences, and this view takes at most ${most}.`,
    grid: {
      title: 'The batch',
      label: (rows: number, columns: number): string =>
        `A batch of ${rows} sentences, each padded to ${columns} tokens`,
      position: 'Position',
      sentence: 'this sentence',
      mask: 'its mask',
      mate: (row: number): string => `sentence ${row}`,
    },
    outcomes: 'The three translations',
    run: 'Run',
    onPadding: 'Share of attention on padding',
    cases: { alone: 'Alone', masked: 'In the batch, mask on', unmasked: 'In the batch, mask off' },
    measures: (logProbability: number, share?: number): string =>
      `log P ${decimal(logProbability)}${share === undefined ? '' : ` · ${share ? finePercent(share) : '0%'} of attention on padding`}`,
    noPadding: 'No sentence of the batch is longer than this one, so it has no padding to mask.',
    hides: (pads: number): string => `The mask hides ${plural(pads, 'PAD')}`,
    leaks: (pads: number, share?: number): string =>
      share === undefined
        ? `The encoder reads ${plural(pads, 'PAD')}`
        : `${finePercent(share)} of the attention falls on ${plural(pads, 'PAD')}`,
    verdict(cause: string, isSame: boolean, alone: number, batched: number): string {
      if (!isSame) return `${cause}, and the translation changes.`;
      return decimal(alone) === decimal(batched)
        ? `${cause}, and the translation is the same as alone.`
        : `${cause}. The words stay the same, but their log P goes from ${decimal(alone)} to ${decimal(batched)}.`;
    },
    meaning: {
      recurrent:
        'With the mask off, the encoder reads each PAD as a word, which changes its states and the decoder’s first state, and any attention can look at it.',
      transformer:
        'With the mask off, every head of the encoder and of cross-attention can look at each PAD, so the real words’ states change too. The causal mask stays on.',
    },
  },

  whatIf: {
    title: 'What if it had looked, or begun, differently?',
    hint: 'Step the diagram on to Output. There, drag a weight’s bar (or focus it and press ↑ or ↓), or click another of the likeliest words. The decoder goes on from your change.',
    hintNoAttention:
      'Step the diagram on to Output, click another of the likeliest words, and the decoder goes on from there. This model has no attention to change.',
    prefix: 'Begin the translation with',
    applyPrefix: 'Decode on',
    unknownWords: (words: string[]): string =>
      `The model does not know ${words.map(quoted).join(', ')}, so it is fed its unknown-word token there.`,
    temperature: 'Attention temperature',
    mask: 'Mask source words',
    maskWord: (word: string, position: number): string => `Mask ${word}, position ${position}`,
    undo: 'Undo all changes',
    before: 'On its own',
    after: 'With your changes',
    nothingYet: 'Nothing is changed yet.',
    nothingWritten: '(nothing)',
  },

  forcing: {
    title: 'What does training see, and what happens in use?',
    intro:
      'In training, each step is fed the reference’s previous word, whatever the model guessed. In use it is fed its own guess, so one slip can spoil the steps after it.',
    reference: 'Reference translation',
    score: 'Score',
    needsReference: 'Type a correct translation of the sentence to score it.',
    label: 'Each reference token’s loss under teacher forcing and under free running',
    runs: { forced: 'Teacher forcing', free: 'Free running' },
    rows: { reference: 'reference', fed: 'fed', guess: 'guess', loss: 'loss' },
    mean: (tokens: number): string => `Mean loss over ${plural(tokens, 'token')}`,
    wrongKey: 'guess that is not the reference',
    agree:
      'The model guesses every word of this reference, so both runs are fed the same words and their losses are equal. Reword the reference to part them.',
    part: (step: number, guess: string, wanted: string): string =>
      `The runs part after step ${step}, where the model guesses ${quoted(guess)} and the reference has ${quoted(wanted)}.`,
    respelt: 'Free running still writes the reference, spelt in other pieces.',
    cutOff: 'Free running reached its step limit before the reference ended.',
  },

  gradient: {
    title: 'Does attention show what the word depends on?',
    intro:
      'The gradient says how much a nudge to each source word would change one output word’s loss. Attention gives it a shortcut to distant words, but each encoder state also holds its neighbours, so the two need not agree.',
    label: 'One output word’s attention and gradient at each source position',
    rows: { word: 'loss of', attention: 'attention', share: 'gradient', norm: 'its length' },
    key: 'Click a word of a translation for its gradient. A bar is that position’s share of the summed lengths. These are the models’ own translations, without your changes.',
    loss: (word: string, loss: number): string => `${quoted(word)} has loss ${magnitude(loss)}.`,
    samePeak: (source: string, share: number, weight: number): string =>
      `Both peak at ${source}, which has ${percent(share)} of the gradient and ${percent(weight)} of the attention.`,
    otherPeak: (source: string, share: number, looked: string, weight: number): string =>
      `The gradient peaks at ${source} with ${percent(share)}, but attention at ${looked} with ${percent(weight)}.`,
    noShortcut: (source: string, weakest: string, ratio: number): string =>
      `With no attention, the gradient has only the chain of states to travel along. It peaks at ${source}, and at ${weakest} it is ${finePercent(ratio)} of that.`,
    flat: 'The model is so sure of this word that the gradient is 0 everywhere.',
  },

  contrast: {
    label: 'What to look at',
    modes: { step: 'One step', contrast: 'With and without attention', padding: 'Padding' },
    heading: 'What does attention buy?',
    intro:
      'Two small models learned from the same data in the same way, and differ in one thing. Give them the same sentence, and see what each keeps.',
    title: 'How much of the sentence gets through?',
    tryLong: 'Try a long Chinese sentence',
    backToMine: 'Back to my sentence',
    onlyChinese: 'These two small models read only Chinese, whichever model is current.',
    top: 'First model',
    bottom: 'Second model',
    names: {
      'zh-en-none': 'No attention',
      'zh-en-dot': 'Dot attention',
      'zh-en-multiplicative': 'Multiplicative attention',
      'zh-en-additive': 'Additive attention',
      'zh-en-rules': 'Additive, with rule tags',
    },
    subjects: {
      'zh-en-none': 'with no attention',
      'zh-en-dot': 'with dot attention',
      'zh-en-multiplicative': 'with multiplicative attention',
      'zh-en-additive': 'with additive attention',
      'zh-en-rules': 'with rule tags',
    },
    reference: 'A right translation',
    check: 'Mark the words',
    kept: (first: string, firstKept: number, second: string, secondKept: number, words: number): string =>
      `The model ${first} writes ${firstKept} of the right translation’s ${plural(words, 'word')}, and the one ${second} writes ${secondKept}.`,
    same: 'The two models write the same translation. Try a longer sentence.',
    sameWords:
      'The two models write the same words, but for punctuation or a contraction. Try a longer sentence.',
    measures: { kept: 'Its words that were written', of: 'Its words', size: 'Numbers in the one vector' },
    parted: (words: number): string =>
      `The two translations ${words ? `agree for ${plural(words, 'word')}, then part` : 'differ from the first word'}. Type a right translation to see which keeps more of it.`,
    noLookingBack: 'It cannot look back at the source. All that it knows of it came through one vector.',
    bottleneck: 'Every source word passes through one vector',
    vector: (size: number): string => `one vector of ${size} numbers`,
    method: (pairs: number, width: number): string =>
      `Both read Chinese, were trained on ${plural(pairs, 'pair')}, and search with a beam of ${width}. A thicker line is more attention.`,
  },

  pair: {
    title: 'How do two sentences, or two models, differ?',
    model: 'Second model',
    sentence: 'Second sentence',
    show: 'Compare',
    needsSecond: 'Type a second sentence, or choose a second model.',
    sides: { first: 'First', second: 'Second' },
    side: (side: string, model: string): string => `${side} (${model})`,
    useNoAttention: (name: string): string => `Compare with ${name}, which has no attention`,
    useShipped: 'Compare with the small model that has no attention',
    noPlainModel:
      'To compare with a model that has no attention, set Attention to None, train, and press “Use this model” on',
    train: 'the Train page',
  },

  sentences: {
    title: 'Where did it see these words in training?',
    hint: 'Choose a word on either side. For a phrase, shift-click its other end, or set the number of words.',
    length: 'Words in the phrase',
    sides: { source: 'Source words', target: 'Words written' },
    searching: 'Searching the corpus…',
    notLoaded: (name: string, pairs: number): string =>
      `This model was trained on ${plural(pairs, 'pair')} of ${name}, which are not loaded. To search them, open their file with “Use your own file”, under More on`,
    borrow: (name: string): string => `Search ${name} instead`,
    otherCorpus: (searched: string, trained: string, pairs: number): string =>
      `These pairs are from ${searched}, which is not the same as this model’s training data (${plural(pairs, 'pair')} of ${trained}). It may not have seen them.`,
    /** `other` names a corpus that is not the model's own. */
    found: (total: number, pairs: number, phrase: string, other?: string): string =>
      `${quoted(phrase)} is in ${total ? count(total) : 'none'} of the ${count(pairs)} ${other ? `pairs searched in ${other}` : 'pairs that this model was trained on'}.`,
    shortest: (shown: number): string => `These are the ${count(shown)} shortest.`,
    more: 'Show more',
    columns: { source: 'Source', target: 'Translation' },
  },
};
