import type { SameWords } from '../../search/wording';
import { count, decimals, plural, tiny } from './format';
import { pages } from './pages';

const score = (value: number, digits = 2): string => (value === -Infinity ? '−∞' : decimals(value, digits));

const probability = (value: number): string => (value >= 0.001 ? value.toFixed(3) : tiny(value));
const hypotheses = (value: number): string => `${count(value)} ${value === 1 ? 'hypothesis' : 'hypotheses'}`;
const quoted = (words: string[]): string => words.map((word) => `“${word}”`).join(', ');
const scoreName = (normalize: boolean): string => (normalize ? 'score per token' : 'raw score');

export const search = {
  ...pages.search,
  intro:
    'The model scores one next word at a time. A beam of width k keeps the k best beginnings, so that one tempting word need not decide the sentence.',
  views: { label: 'Way of decoding', names: { beam: 'Beam search', sampling: 'Sampling' } },
  homeTitle: 'What else did it try?',
  homeLink: 'Open in Beam search',
  loading: 'Loading the model into your browser…',
  nothing: '(the empty sentence)',
  unfinished: 'no END',
  score,

  examples: {
    label: 'Try',
    lecture: 'The lecture’s example',
    kinds: { beamWins: 'Beam beats greedy', lengthMatters: 'Length changes the winner' },
  },

  lecture: {
    note: 'No model here: the same search code reads the lecture’s rounded scores from a table, which covers k up to 2 and has no END.',
    leave: 'Back to the model',
  },

  settings: {
    width: 'Beam width k',
    score: 'Winner by',
    scores: { normalized: 'Score per token', raw: 'Raw score' },
    greedy: 'Greedy path',
    limit: 'Step limit',
    finish: 'When one finishes',
    finishes: { narrow: 'The beam narrows by one', constant: 'The width stays, as in the lecture' },
    finishCount: 'Stop after this many finish',
    budget: 'Exhaustive search’s budget',
  },

  player: {
    label: 'Search step',
    expand: (step: number): string => `Step ${step}: expand`,
    prune: (step: number): string => `Step ${step}: prune`,
    done: (): string => 'Trace back',
  },

  tree: {
    title: 'What did the beam weigh?',
    label: 'Beam search tree',
    viewport: 'Beam search tree, scrollable',
    states: {
      candidate: 'candidate',
      kept: 'kept',
      pruned: 'pruned',
      finished: 'finished',
      outside: 'never in the beam',
    },
    winner: 'winner',
    stacks: {
      label: 'Stack search tree',
      merged: 'recombined',
      covered: 'source words covered',
    },
    samples: {
      label: 'Tree of samples',
      viewport: 'Tree of samples, scrollable',
      states: { kept: '×n: drawn by n samples', finished: 'finished, with its score', outside: 'not drawn' },
      winner: 'minimum Bayes risk',
      drawn: (draws: number): string => `drawn by ${plural(draws, 'sample')}`,
    },
    overlays: { greedy: 'greedy', reference: 'reference' },
    node: (label: string, step: number, total: number, state: string): string =>
      `${label}, step ${step}, score ${score(total)}, ${state}`,
    unfold: (hidden: number): string => `+${hidden} more`,
    fold: 'fewer',
    foldHint: (hidden: number, step: number): string =>
      `The worst ${plural(hidden, 'candidate')} of step ${step}`,
    hint: 'Each number is a sum of log probabilities. Select a word to see it.',
    keys: 'Arrow keys walk the tree. Drag to pan; Ctrl with the wheel, or a pinch, zooms.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    zoomReset: (percent: string): string => `${percent}: reset the zoom`,
    expanding: (live: number, candidates: number): string =>
      `Expand: the likeliest next tokens of ${hypotheses(live)} give ${plural(candidates, 'candidate')}, each scored as its parent’s score plus its own log probability.`,
    pruning: (kept: number, finished: number, pruned: number): string =>
      `Prune: ${count(kept)} kept, ${finished ? `${count(finished)} set aside as finished, ` : ''}${count(pruned)} dropped for good.`,
  },

  outcome: {
    wrote: (width: number): string => `A beam of ${width} wrote`,
    same: 'Greedy search wrote the same.',
    isGreedy: 'A beam of 1 is greedy search.',
    greedyWrote: 'Greedy search wrote',
    scores: (beam: number, greedy: number, normalize: boolean): string =>
      `(${scoreName(normalize)}: beam ${score(beam, 3)}, greedy ${score(greedy, 3)})`,
    cutOff: 'No hypothesis reached END within the step limit, so the best unfinished one is shown.',
  },

  addition: {
    before: 'so far',
    word: (label: string, chance: number): string => `log P(${label}), where P is ${probability(chance)}`,
    total: 'score',
  },

  selection: 'Where did the selected hypothesis look?',

  finalists: {
    title: 'Which hypothesis wins?',
    hypothesis: 'Hypothesis',
    length: 'Tokens',
    raw: 'Raw score',
    normalized: 'Per token',
    place: (place: number): string => `#${place}`,
    changes:
      'The winner changes. Every token, END too, costs something, so the raw score favours the shorter sentence.',
    respelt: 'The two scores choose the same sentence, spelt in different pieces.',
    holds: 'The same hypothesis wins by both scores.',
  },

  searches: {
    title: 'Would a wider search do better?',
    search: 'Search',
    output: 'Best by raw score',
    nodes: 'Nodes scored',
    greedy: 'Greedy',
    beam: (width: number): string => `Beam ${width}`,
    exhaustive: 'Exhaustive',
    best: 'best',
    none: '(none finished)',
    running: (nodes: number): string => (nodes ? `${count(nodes)} nodes` : 'Searching…'),
    method:
      'All three are compared by raw score, the one that exhaustive search can bound. A node is a prefix for which the model scored every next token.',
    optimal: 'By raw score, no sentence beats the beam’s.',
    respelt:
      'The beam wrote the best-scoring sentence, though another spelling of it in pieces scores higher.',
    soFar: (search: string): string => `${search} (best so far)`,
    missed: 'The beam missed the best-scoring sentence: a search error.',
    empty:
      'The best-scoring sentence is the empty one: ending at once costs less than any translation. Here a narrow search hides a fault of the model.',
    noneFinishes: 'No sentence can finish within the step limit.',
    ranOut: (budget: number): string =>
      `Exhaustive search ran out of its ${count(budget)} nodes, so its sentence is only the best so far. Raise the budget under More.`,
    stopped: 'Exhaustive search was stopped, so its sentence is only the best so far.',
  },

  reference: {
    title: 'Why not the right answer?',
    label: 'Reference translation',
    placeholder: 'Type a good translation and press Enter',
    submit: 'Score it',
    hint: 'Give the translation that you wanted. If the model scores it above the output, the search is at fault; if not, the model is.',
    overlay: 'Show in the tree',
    showStep: (step: number): string => `Go to step ${step}`,
    table: 'The reference, step by step',
    rows: { step: 'Step', token: 'Token', logProbability: 'log P', score: 'Score', cutoff: 'Worst kept' },
    verdicts: {
      found: 'No error.',
      sameWords: 'The same words.',
      searchError: 'Search error.',
      modelError: 'Model error.',
      impossible: 'Outside the vocabulary.',
      tooLong: 'Past the step limit.',
    },
    scores: (reference: number, output: number, normalize: boolean): string =>
      `By ${scoreName(normalize)}, the reference has ${score(reference, 3)} and the output ${score(output, 3)}.`,
    found: 'The search wrote the reference.',
    respelt:
      'The search wrote the reference, spelt in other pieces. The table scores the tokeniser’s own spelling of it.',
    sameWords: ({ punctuation, contractions }: SameWords): string =>
      `The output differs from the reference only ${[
        ...contractions.map(([written, wanted]) => `by “${written}” for “${wanted}”`),
        ...(punctuation ? [punctuation === 'fullStop' ? 'by a full stop' : 'in punctuation'] : []),
      ].join(' and ')}.`,
    oneOfMany: 'A reference is one right answer among many, so the output may be right too.',
    searchError: 'The model prefers the reference, but the search lost it.',
    cutOff: 'The search finished no sentence, though the reference fits within the step limit.',
    modelError: 'The model prefers its own output, so no better search would write the reference.',
    impossible: (words: string[]): string =>
      `The model has no entry for ${quoted(words)}, so no search can write this sentence, and its score is −∞.`,
    tooLong: (tokens: number, limit: number): string =>
      `It has ${tokens} tokens with END, and the search stops after ${limit}. Raise the step limit under More to judge it.`,
    stayed: 'It finished in the beam, and lost in the final ranking.',
    departures: {
      pruned: (step: number, token: string): string =>
        `It left the beam at step ${step}, where “${token}” was pruned.`,
      unlisted: (step: number, token: string, rank: number): string =>
        `It left the beam at step ${step}, where “${token}” was only the model’s choice number ${count(rank)}.`,
      stopped: (step: number): string =>
        `It was still in the beam when the search stopped, after step ${step}.`,
    },
    leftAtUnknown: (step: number): string => `It left the beam at step ${step}.`,
  },

  scan: {
    title: 'Where else does the search matter?',
    hint: 'Looks through a corpus, with the settings above, for more sentences on which beam beats greedy or length changes the winner.',
    corpus: 'Corpus',
    start: 'Scan the corpus',
    needsBeam: 'A beam of 1 is greedy search, so there is nothing to compare. Widen it first.',
    starting: 'Loading the corpus…',
    progress: (read: number, total: number): string => `Read ${count(read)} of ${plural(total, 'sentence')}.`,
    skipped: (skipped: number): string =>
      `Skipped ${count(skipped)} that are too long, or not in the language that this model reads.`,
    cancelled: 'Cancelled.',
    totals: { read: 'Sentences read', skipped: 'Skipped', total: 'Sentences to read' },
    found: (all: number, listed: number): string =>
      `on ${plural(all, 'sentence')}${all > listed ? `; these ${listed} end nearest to the corpus’s translation` : ''}`,
    sides: { beamWins: ['greedy', 'beam'], lengthMatters: ['raw', 'per token'] },
  },
};
