import { count, decimals, percent, plural } from './format';
import { pages } from './pages';

const quoted = (words: readonly string[]): string => words.map((word) => `“${word}”`).join(', ');

export const align = {
  ...pages.align,
  intro: 'Expectation-maximisation (EM) guesses the links, counts them, and guesses again.',
  view: 'View',
  views: {
    hand: 'By hand',
    scale: 'At scale',
    kinds: 'Kinds of link',
    story: 'Model 3’s story',
    attention: 'Against attention',
  },
  decimals,
  /** Three significant digits, however small. */
  chance: (value: number): string => {
    if (value === 0 || value >= 0.001) return String(Number(value.toPrecision(3)));
    const [digits, power] = value.toExponential(1).split('e-');
    return `${digits}×10⁻${power.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)])}`;
  },
  signed: (value: number): string => (value > 0 ? `+${value}` : decimals(value, 0)),
  null: 'NULL',
  models: {
    ibm1: 'Model 1',
    ibm2: 'Model 2',
    diagonal: 'Diagonal',
    hmm: 'HMM',
    ibm3: 'Model 3',
    ibm4: 'Model 4',
  },
  direction: 'Direction',
  directions: { forward: 'Forward', reverse: 'Reverse' },
  method: 'Links',
  methods: {
    product: 'Both directions agree',
    forward: 'Forward',
    reverse: 'Reverse',
    intersect: 'Intersection',
    union: 'Union',
    'grow-diag': 'Grow-diag',
    'grow-diag-final-and': 'Grow-diag-final-and',
  },

  charts: {
    links: 'Links between the words of a sentence pair',
    matrix: 'Link matrix: one row for each target word, one column for each source word',
    cell: (source: string, target: string, facts: string[]): string =>
      [`${source} – ${target}`, ...facts].join(', '),
    gold: { sure: 'sure link', possible: 'possible link' },
    chosen: 'IBM link',
    looks: {
      plain: 'link',
      sure: 'matches a sure link',
      possible: 'matches a possible link',
      wrong: 'wrong',
      missed: 'missed',
    },
    toNull: 'from NULL',
    nullKey: 'NULL stands for no word.',
    tooLarge: (limit: number): string =>
      `A matrix is drawn for at most ${count(limit)} cells, and this pair has more.`,
    linked: (word: string, others: string[]): string =>
      others.length ? `“${word}” is linked to ${quoted(others)}.` : `“${word}” has no link.`,
    linkCount: (links: number): string => `${plural(links, 'link')}. Point at a word to follow it.`,
    unseen: (words: string[]): string =>
      `The aligner never saw ${quoted(words.slice(0, 5))}${words.length > 5 ? ` and ${words.length - 5} more` : ''}: spelling and position decide.`,
  },

  home: {
    title: 'Which words pair up?',
    open: 'Compare IBM links with attention',
    training: 'Training an aligner on this model’s corpus…',
    loading: 'Loading the aligner…',
    none: (corpus: string): string =>
      `This browser has no aligner for ${corpus}. Train one on that corpus and keep it, and its links appear here.`,
    notYet: (corpus: string): string => `This browser has no aligner for ${corpus}.`,
    trainHere: 'Train one now',
    noCorpus: (corpus: string): string =>
      `The library has no corpus with the sentences of ${corpus}, which this model learned from. Add that corpus on the Data page, and try again.`,
    otherLanguages:
      'The built-in aligners link English with Chinese and with French, so there is none for this model’s languages.',
    get: 'Train an aligner',
    nothing: 'The model wrote no words, so there is nothing to link.',
  },

  aligner: {
    label: 'Aligner',
    here: 'Trained here',
    shipped: {
      'zh-en': 'Built in (Tatoeba)',
      'fr-en': 'Built in (Tatoeba French)',
      'en-zh': 'Built in (English to Chinese)',
      'en-fr': 'Built in (English to French)',
    },
    corpus: 'Corpus',
    pairsFrom: 'Corpus of the listed pairs',
    model: 'Alignment model',
    best: 'Most accurate (HMM by agreement)',
    iterations: 'Iterations a stage',
    pairs: 'Training pairs',
    allPairs: (pairs: number): string => `All ${count(pairs)}`,
    firstPairs: (pairs: number): string => `First ${count(pairs)}`,
    agree: 'Train by agreement',
    open: 'Open an aligner',
    download: 'Download',
    keep: 'Keep in library',
    kept: 'Kept',
    itemName: (model: string, corpus: string): string => `${model}, ${corpus}`,
    missing: 'This link names an aligner that is not in this browser, so one is trained here instead.',
    instead: 'An aligner is trained here instead.',
    describe: (model: string, pairs: number, corpus: string): string =>
      `Aligner: ${model}, trained on ${plural(pairs, 'pair')} of ${corpus}.`,
    describeShipped: (model: string, corpus: string, pairs?: number): string =>
      `Aligner: ${model}, trained on ${pairs ? `${count(pairs)} ` : ''}real pairs of ${corpus}.`,
    describeFile: (model: string): string => `Aligner: ${model}. Its file does not name its corpus.`,
    skipped: (pairs: number, limit: number): string =>
      `${plural(pairs, 'pair')} had a side that was empty or over ${limit} words, and took no part.`,
  },

  training: {
    start: 'Train',
    idle: (pairs: number): string => `Press Train to run EM on ${plural(pairs, 'pair')}.`,
    reading: 'Reading the corpus…',
    preparing: 'Preparing the aligner…',
    running: (model: string): string => `Training: ${model}`,
    abandoned: 'This training gave way to another.',
  },

  pair: {
    source: 'Source sentence',
    target: 'Its translation',
    submit: 'Align',
    number: (pairs: number): string => `Pair, of ${count(pairs)}`,
    of: (pairs: number): string => `of ${count(pairs)}`,
    previous: 'Previous pair',
    next: 'Next pair',
    mine: 'My pairs',
    remove: 'Remove the pair in view',
    removed: 'The pair was removed, with any links drawn on it.',
    tokenised:
      'This aligner’s corpus came already cut into words, so your pair is cut at its spaces, with punctuation set apart. Type a space wherever the corpus would have one.',
  },

  scale: {
    title: 'Which links does it believe in?',
    player: 'Iteration',
    entry: (model: string, iteration: number): string =>
      iteration === 0 ? 'Before training' : `${model}, iteration ${iteration}`,
    posterior: {
      forward: 'Chance that the target word comes from the source word, %',
      reverse: 'Chance that the source word comes from the target word, %',
      both: 'Chance of a link (geometric mean of both directions), %',
    },
    chosen: 'chosen link',
    watchReal: 'Watch it learn from real sentences',
    lastTables: 'This table and the next are those of the last iteration.',
    curve: 'Is it getting better?',
    curveLabel: 'Log-likelihood of the training pairs in each iteration',
    curveNote:
      'The log-likelihood says how well the model fits its training pairs: higher is better. Forward explains the target words by the source words, and reverse the other way round. Only plain EM on Models 1 and 2 and the HMM is sure to raise it.',
    noCurve: 'An aligner from a file keeps only its last iteration.',
    lookUp: 'What does a word translate to?',
    word: 'Word to look up',
    translations: (word: string, direction: 'forward' | 'reverse'): string =>
      direction === 'forward'
        ? `Chance that “${word}” is translated as each target word y: t(y | ${word}), %`
        : `Chance that “${word}” is translated as each source word x: t(x | ${word}), %`,
    noTranslations: (word: string): string => `Training never saw “${word}” on this side.`,
    adds: (model: string): string =>
      `What does ${model === 'HMM' ? 'the HMM' : model === 'Diagonal' ? 'the diagonal model' : model} add?`,
    about: {
      ibm1: 'Only the table t of word translations. Every position is equally likely, so word order counts for nothing.',
      ibm2: 'A position table: where a word’s partner tends to stand, for sentences of these two lengths.',
      diagonal: 'A fixed preference for links near the diagonal, in place of Model 2’s learned table.',
      hmm: 'Word order. This hidden Markov model (HMM) learns how far a link lands from the one before: +1 is the next word.',
      ibm3: 'Fertility: how many words a word makes. Distortion: where they go.',
      ibm4: 'Fertility as in Model 3, but each word is placed relative to the last one’s translations.',
    },
    others: 'Scrub back to the earlier stages, or choose another alignment model under More.',
    positions: {
      forward: 'Which source position each target position comes from, %',
      reverse: 'Which target position each source position comes from, %',
    },
    distortion: {
      forward: 'Distortion: which target position each source position goes to, %',
      reverse: 'Distortion: which source position each target position goes to, %',
    },
    jumps: (word: string | null): string =>
      `Jump width${word === null ? '' : ` after a link to “${word}”`}, %`,
    firstJump: 'First link’s position, %',
    fertility: (word: string | null): string => `Fertility of ${word === null ? 'any word' : `“${word}”`}, %`,
    insertion: (rate: number): string => `NULL inserts a word after ${percent(rate)} of words.`,
    head: 'Offset of a word’s first translation, %',
    tail: 'Offset of each later one, %',
    beyond: (width: string, isLow: boolean): string => `${isLow ? '≤' : '≥'}${width}`,
  },

  kinds: {
    preset: 'Example',
    names: {
      'one-to-many': 'One-to-many',
      'many-to-one': 'Many-to-one',
      'many-to-many': 'Many-to-many',
      'one-to-one': 'One-to-one',
      unlinked: 'Unlinked',
      reordering: 'Reordering',
    },
    title: 'What kinds of link are there?',
    about: 'A link joins a source word (above) to a target word (below).',
    columns: { kind: 'Kind', words: 'Words' },
    can: '✓ can',
    cannot: '✗ cannot',
    edit: 'Click a cell, or press Enter on it, to change the links.',
    extra: 'not in the example',
    oneWay: 'What can one direction say?',
    from: 'Directions',
    froms: { ideal: 'At their best', aligner: 'Built-in aligner' },
    rules: {
      forward: 'Forward: each target word has at most one link.',
      reverse: 'Reverse: each source word has at most one link.',
    },
    lost: (links: number): string => (links ? `It misses ${plural(links, 'link')}.` : 'It has every link.'),
    grow: 'How are the two joined?',
    joining: (method: string): string =>
      `Joining the two directions is called symmetrisation. This method is “${method}”.`,
    symmetrization: 'Symmetrisation',
    player: 'Symmetrisation step',
    step: (step: number, steps: number): string => `${step} of ${steps} added`,
    proposals: { both: 'F R', forward: 'F', reverse: 'R' },
    proposedKey: 'F, R: proposed by forward, reverse',
    taken: 'taken',
    intersect: (links: number): string =>
      `Start with the ${plural(links, 'link')} that both directions propose.`,
    union: (link: string): string => `Add ${link}: one direction is enough for the union.`,
    grown: (link: string, neighbour: string): string =>
      `Add ${link}: it touches ${neighbour}, and one of its words had no link.`,
    final: (link: string): string => `Add ${link}: neither of its words had a link.`,
    link: (source: string, target: string): string => `${source}–${target}`,
    result: (found: number, links: number, extra: number): string =>
      `That gives ${found} of the example’s ${plural(links, 'link')}${extra ? `, and ${extra} more` : ''}.`,
  },

  story: {
    title: 'How would one sentence give rise to the other?',
    label: 'The steps by which the model generates one sentence from the other',
    player: 'Story step',
    steps: ['Start', 'Fertility', 'NULL insertion', 'Translation', 'Distortion'],
    explanations: [
      'The model explains one sentence as made from the other in four steps. These are the likeliest choices that it found.',
      'Each word chooses how many words it will make. With none, it drops out.',
      'After each copy, NULL may slip in a word that translates nothing.',
      'Each copy becomes one word, by the table of word translations.',
      'Each word moves to its place, and NULL’s words fill the gaps.',
    ],
    copies: (copies: number): string => `×${copies}`,
    inserted: (words: number, chances: number, rate: number): string =>
      `Here it did so ${plural(words, 'time')} in ${plural(chances, 'chance')}, each of ${percent(rate)}.`,
    key: 'The number under a word is the probability of that choice.',
    orders: 'Orders of the copies',
    product: 'All five, multiplied',
    logProduct: 'Its logarithm',
    impossible:
      'The model cannot tell this pair: one side is too long for any fertilities, so some step has probability 0.',
  },

  against: {
    title: 'Do IBM and attention agree?',
    step: 'Read at',
    steps: { writing: 'The writing step', reading: 'The next step' },
    ibm: 'IBM links',
    attention: 'Attention',
    peakKey: 'strongest attention (shade: its weight)',
    ibmBy: (method: string): string => `IBM, ${method.toLowerCase()}`,
    strongest: 'strongest attention',
    how: {
      writing: 'Fed this translation, each word is linked to where the step that writes it looks most.',
      reading:
        'Fed this translation, each word is linked to where the next step, which reads it, looks most.',
    },
    verdict: (right: number, wrong: number, missed: number, aer: number): string =>
      `${right} right, ${wrong} wrong, ${missed} missed: AER ${aer.toFixed(1)}`,
    counts: ['Right', 'Wrong', 'Missed', 'AER'],
    difference: (shared: number, own: number): string => `${shared} shared, ${own} of its own`,
    noGoldLooks: { sure: 'in both', wrong: 'in this one only' },
    goldKey:
      'The links taken as right are called gold: each is sure, or only possible. AER is the alignment error rate against them, in percent.',
    measures:
      'Precision is the share of its links that are right. Recall is the share of the sure links that it found.',
    gold: 'Which links are right?',
    drawHint: 'Frames mark the gold links. Click a cell, or press Enter on it: sure, possible, none.',
    noGold: 'This pair has no gold links yet.',
    drawn: 'These are your links.',
    fromFile: (name: string): string => `These links are from ${name}.`,
    removed: 'This pair’s links were taken away.',
    copy: 'Copy an address with these links',
    carried: (pairs: number): string =>
      `This address brings links for ${plural(pairs, 'pair')}, shown in place of any that you have.`,
    keepCarried: 'Keep them',
    keptCarried: 'The links in the address are now in your library.',
    dropCarried: 'Leave them out',
    clear: 'Clear',
    restore: 'Undo my links',
    unknown: (tokens: number): string => `The network has no entry for ${plural(tokens, 'token')} here.`,
    corpus: 'Who is closer over the corpus?',
    over: (pairs: number, corpus: string): string =>
      `Over ${plural(pairs, 'pair')} with gold links, of ${corpus}. A lower alignment error rate (AER) is better.`,
    origins: (
      { drawn, imported, corpus }: Record<'drawn' | 'imported' | 'corpus', number>,
      file = '',
    ): string =>
      `The links are ${[imported && `from ${file} on ${count(imported)}`, drawn && `yours on ${count(drawn)}`, corpus && `the corpus’s own on ${count(corpus)}`].filter(Boolean).join(', and ')}.`,
    leftOut: (pairs: number): string => `${plural(pairs, 'pair')} too long for the network took no part.`,
    noCorpusGold: 'No pair of this corpus has gold links yet. Draw some, or import a link file.',
    columns: { system: 'Links', aer: 'AER', precision: 'Precision', recall: 'Recall', pairs: 'Pairs' },
    attentionAt: { writing: 'Attention, writing step', reading: 'Attention, next step' },
    scoring: 'Reading attention',
    otherModel: (corpus: string): string =>
      `The network learned from another corpus, ${corpus}, so this is no fair test of it.`,
    otherAligner: (corpus: string): string => `The aligner learned from another corpus, ${corpus}.`,
    unknownCorpus: 'one that its file does not name',
    trainHere: 'Train a network on this corpus',
    tatoeba: { 'zh-en': 'Tatoeba Chinese-English', 'fr-en': 'Tatoeba French-English' },
  },

  files: {
    title: 'Have links of your own?',
    scope: 'The file covers',
    scopes: { auto: 'Detect (export: all pairs)', corpus: 'All pairs, in order', pair: 'This pair' },
    format: 'Export as',
    formats: { '?': 'Pharaoh, 1?2 possible', p: 'Pharaoh, 1p2 possible', naacl: 'NAACL .wa' },
    base: 'Pharaoh counts from',
    bases: { auto: 'Detect (export: 0)', zero: '0', one: '1' },
    import: 'Import links',
    export: 'Export links',
    exportWords: 'Export the words',
    note: (listed: number, typed: number): string =>
      `Positions count the words shown here, in the ${count(listed)} listed pairs${typed ? ` and then ${plural(typed, 'typed pair')}` : ''}. “Detect” gives a file about one pair to the pair in view. Your links are kept in the library.`,
    nothingToExport: {
      pair: 'This pair has no gold links to export. Draw some first.',
      corpus: 'No pair has gold links to export. Draw some first.',
    },
    ambiguous: (name: string): string =>
      `The last sentence numbers of ${name} could be lines of the corpus or your typed pairs. If it was exported here, export it as Pharaoh; if not, remove the typed pairs first.`,
    itemName: (corpus: string): string => `Gold links, ${corpus}`,
    importedOne: (name: string): string => `${name} gave its links to the pair in view.`,
    replaced: (name: string, drawn: number, earlier?: string): string =>
      `${name} was imported${earlier ? ` in place of ${earlier}` : ''}.${drawn ? ` It replaced the links that you drew on ${plural(drawn, 'pair')}.` : ''}`,
    forgotten: (name: string): string => `The links of ${name} were forgotten.`,
    unreadable:
      'This corpus’s gold links in the library are damaged, or are from a newer version of the app. They were left as they are.',
    imported: (name: string, pairs: number): string =>
      `${name} gave gold links for ${plural(pairs, 'pair')}.`,
    forget: 'Forget them',
    tooLarge: (name: string, limit: number): string =>
      `${name} is too large: a link file may have ${limit} MB.`,
    damagedLink: 'The drawn links in this address are damaged, and were left out.',
  },
};
