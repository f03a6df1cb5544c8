import { count, plural, tiny } from './format';
import { pages } from './pages';

/** A value too small for its decimals keeps two digits, so that only 0 reads as 0. */
const decimals = (value: number, places: number): string =>
  value > 0 && value < 10 ** -places ? tiny(value) : value.toFixed(places);

const times = (value: number): string => ['never', 'once', 'twice'][value] ?? `${value} times`;
const grams = (order: number): string => `${order}-grams`;
const candidate = (index: number): string => `Candidate ${'AB'[index]}`;

export const bleu = {
  ...pages.bleu,
  intro:
    'BLEU counts the runs of words that a translation shares with human ones, and penalises it for being short.',
  mode: 'What to score',
  modes: { sentence: 'Sentence', practice: 'Practice', corpus: 'Corpus' },
  decimals,
  grams,

  texts: {
    presets: 'Presets',
    fromModel: 'Use the model’s translation',
    fromSystem: 'Use a statistical system’s',
    bySystem: (name: string, corpus: string): string =>
      `The first candidate is by “${name}”, trained on ${corpus}.`,
    missingSystem:
      'This link names a statistical system that is saved in another browser, so you see the model’s translation. Import its file in the Library, and choose it here.',
    translating: 'Translating…',
    candidates: 'Candidates',
    references: 'References',
    candidate: (index: number, all: number): string => (all > 1 ? candidate(index) : 'Candidate'),
    reference: (number: number): string => `Reference ${number}`,
    useReference: (number: number): string => `Use reference ${number}`,
    remove: (name: string): string => `Remove ${name}`,
    addCandidate: 'Second candidate',
    addReference: 'Add a reference',
    candidateHint: 'The translation to score',
    referenceHint: 'A human translation',
    askReference: 'Type a reference, or turn one on, to get a score.',
    blankCounts: 'A blank line of a reference file counts as a reference of length 0, as in sacreBLEU.',
    tooLong: (limit: number): string =>
      `A candidate or reference can have up to ${count(limit)} characters here. Score longer text as files, under Corpus on the BLEU page.`,
    tooMany: (limit: number): string => `A sentence can have up to ${limit} references here.`,
    tooMuch: (limit: number): string =>
      `The candidates and references can have up to ${count(limit)} tokens in all here. Score more as files, under Corpus.`,
    ranking: (winner: number | undefined, high: string, low: string): string =>
      winner === undefined
        ? `The candidates tie at ${high}.`
        : `${candidate(winner)} wins, ${high} to ${low}.`,
  },

  settings: {
    scheme: 'Weights and smoothing',
    schemes: { standard: 'As sacreBLEU', byHand: 'By hand' },
    schemeNotes: {
      standard: 'Four orders, ¼ each, with smoothing',
      byHand: 'Weights ½, ½, 0, 0 and no smoothing',
      custom: 'Your own weights or smoothing',
    },
    weight: (order: number): string => `λ${'₁₂₃₄₅₆₇₈'[order - 1]} ${grams(order)}`,
    weightsNote: 'The weights belong to n-gram orders, not to references. They add up to 1.',
    addOrder: 'Add an order',
    removeOrder: 'Remove the highest order',
    equalWeights: 'Equal weights',
    tokenizer: 'Tokeniser',
    tokenizers: {
      '13a': '13a: words, punctuation',
      zh: 'zh: Chinese',
      char: 'char: characters',
      none: 'none: at spaces',
    },
    smoothing: 'Smoothing',
    smoothings: { none: 'none', floor: 'floor', 'add-k': 'add-k', exp: 'exp' },
    lowercase: 'Ignore case',
    effectiveOrder: 'Effective order: skip orders that the candidate is too short for',
    useTokenizer: (name: string): string => `Use ${name}`,
  },

  score: {
    title: 'How is the score put together?',
    titleFor: (index: number): string => `How does candidate ${'AB'[index]} score?`,
    bleu: 'BLEU, out of 100',
    unit: 'BLEU, out of 1',
    chrf: 'chrF, out of 100',
    precisions: 'Precisions',
    bars: (fractions: string[]): string => `Precision of each n-gram order: ${fractions.join(', ')}`,
    weights: 'The weights λ belong to orders, not to references.',
    leftOut: 'left out',
    chooseOrder: 'Choose a bar, or its term in the formula, to see its n-grams.',
    term: (order: number): string => `The term for ${grams(order)}`,
    smoothed: {
      floor: 'Smoothing (floor) grants 0.1 of a match to an order with none.',
      'add-k': 'Smoothing (add-k) adds 1 above and below the line, from 2-grams up.',
      exp: 'Smoothing (exp) grants ½ of a match to the first order with none, ¼ to the next, and so on.',
    },
    skipped: (orders: number[]): string =>
      `There are no ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(orders.map(grams))}, so the effective order gives their weight to the rest.`,
    penalty: 'Brevity penalty',
    curve: (length: number, reference: number, penalty: string): string =>
      `Brevity penalty by candidate length: ${penalty} at length ${length}, against a reference length of ${reference}`,
    length: 'length',
    lengths: (length: number, reference: number): string =>
      `The candidate has c = ${plural(length, 'token')} and the reference r = ${count(reference)}.`,
    closest: (length: number, lengths: number[], number: number, tie: boolean): string =>
      `The references have ${new Intl.ListFormat('en-GB').format(lengths.map(count))} tokens. Reference ${number} is ${tie ? 'the shorter of the closest' : 'closest'} to c = ${count(length)}, so it gives r.`,
    summedLengths: 'c sums the lengths of the candidates, and r those of their closest references.',
    signature: 'Signature',
  },

  chrf: {
    name: 'chrF',
    signature: 'chrF signature',
    inCandidate: 'In the candidate',
    inReference: 'In the reference',
    summary: 'How is chrF put together?',
    about:
      'chrF matches runs of 1 to 6 characters, so it gives credit for part of a word. P and R are the means of these rows, over the lengths that both sides have, against the reference that scores best.',
    order: 'Characters',
    precision: 'Precision',
    recall: 'Recall',
  },

  ngrams: {
    title: 'Which n-grams match?',
    titleFor: (index: number): string => `Which n-grams of ${'AB'[index]} match?`,
    order: 'Order',
    statuses: { matched: 'matched', clipped: 'clipped', missed: 'missed' },
    empty: '(empty)',
    none: (order: number): string => `The candidate is too short to have ${grams(order)}.`,
    hint: 'Point at an n-gram to find it in every sentence. Click to pin it, and press Escape to let go.',
    caption: (ngram: string, own: number, most: number, reference: number | undefined): string => {
      if (reference === undefined) return `“${ngram}” is in no reference, so it earns nothing.`;
      const found = `“${ngram}” occurs ${times(own)}, and reference ${reference} has it ${times(most)}`;
      return own > most
        ? `${found}. None has it more often, so the count is clipped to ${most}.`
        : `${found}, so it earns ${own}.`;
    },
    table: (order: number): string => `The candidate’s ${grams(order)}`,
    ngram: (order: number): string => `${order}-gram`,
    count: 'Count',
    inReference: (number: number): string => `In ref. ${number}`,
    largest: 'Largest',
    clipped: 'Clipped count',
    supplier: 'Supplied by',
    sum: 'Sum',
  },

  practice: {
    title: 'Can you work it out by hand?',
    seed: 'Exercise',
    another: 'Another exercise',
    share: 'The link names the exercise, so everyone who opens it gets the same one.',
    method:
      'Use 1-grams and 2-grams with weights ½ and ½, and no smoothing. c is the candidate’s length, and r the closest reference length.',
    answers: 'What do you get?',
    steps: {
      unigrams: '1-gram precision p₁',
      bigrams: '2-gram precision p₂',
      brevityPenalty: 'Brevity penalty BP',
      score: 'BLEU',
    },
    forms: 'Enter fractions such as 3/5, or at least two decimals. BLEU may be out of 1 or out of 100.',
    check: 'Check',
    right: '✓ right',
    wrong: '✗ look here',
    firstWrong: (step: string, diagnosis: string): string => `${step}: ${diagnosis}`,
    correct: (unit: string, score: string): string =>
      `All four are right. BLEU is ${unit}, which tools print as ${score}.`,
    show: 'Show the working',
    hide: 'Hide the working',
  },

  corpus: {
    output: 'System output',
    references: 'References',
    chooseOutput: 'Choose the output',
    addReferences: 'Add references',
    makeOutput: (name: string): string => `Use ${name} as the output`,
    drop: 'Drop each file on “System output” or “References”, one sentence a line',
    oneOutput: (files: number): string =>
      `There is one output, and ${files} files were dropped on it. Drop the references on “References”.`,
    sample:
      'This is a small model-written sample. Drop your own files here: plain text, one sentence a line.',
    needOutput: 'Now choose or drop the system’s output.',
    needReferences: 'Now add or drop one or more reference files, with a line for each line of the output.',
    tooLarge: (megabytes: number): string => `The files can have up to ${megabytes} MB in all.`,
    unreadable: (name: string): string => `${name} could not be read. Choose a text file, not a folder.`,
    tooManyLines: (name: string, lines: number, limit: number): string =>
      `${name} has ${count(lines)} lines. This page scores up to ${count(limit)}; the command line takes more.`,
    longLine: (name: string, line: number, limit: number): string =>
      `Line ${count(line)} of ${name} has over ${count(limit)} characters. Put one sentence on each line.`,
    scoring: 'Scoring…',

    meanTitle: 'Why is it not the mean of the sentences?',
    corpusBleu: 'Corpus BLEU',
    mean: 'Mean of sentence BLEU',
    sentences: 'Sentences',
    histogram: 'The number of sentences in each band of sentence BLEU',
    whyNot:
      'Corpus BLEU adds up the counts of all sentences and scores once, so a long sentence has more say than a short one. The mean gives each the same.',
    unmatched: (sentences: number, all: number): string =>
      `${count(sentences)} of ${count(all)} ${sentences === 1 ? 'has' : 'have'} an order with no match. Alone, that means 0 or smoothing; in the corpus it only adds to a denominator.`,
    short: (sentences: number, all: number, penalty: string): string =>
      `${count(sentences)} of ${count(all)} ${sentences === 1 ? 'pays' : 'pay'} a brevity penalty alone. The corpus has one penalty, ${penalty}, in which long sentences make up for short ones.`,

    unmatchedCount: 'Sentences with an unmatched order',
    shortCount: 'Sentences with a brevity penalty',

    listTitle: 'What does each sentence add?',
    listNote: 'Open a sentence to see its n-grams. Sentence scores use the effective order.',
    columns: { line: 'Line', length: 'c', bleu: 'BLEU', chrf: 'chrF' },
    text: 'Output, and its references',
    referenceLength: 'r',
    matchesOf: (order: number): string => `${order}-gram matches`,
    referenceIn: (file: string): string => `Reference (${file})`,
    whole: 'Whole corpus',
    range: (first: number, last: number, all: number): string =>
      `${count(first)}–${count(last)} of ${count(all)}`,
    page: 'Page',
    previous: 'Previous page',
    next: 'Next page',
  },

  home: {
    title: 'How close to a human?',
    reference: 'Reference',
    placeholder: 'Type a human translation',
    ask: 'BLEU needs a reference. Type how a person would translate this sentence.',
    waiting: 'Waiting for the new translation…',
    open: 'See the working',
    penalty: 'Brevity penalty',
    smoothed: '→ smoothed',
    lowercase: 'Case is ignored',
  },
};
