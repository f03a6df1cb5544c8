import { count, decimals, percent, plural, tiny } from './format';
import { pages } from './pages';

interface Counted {
  word: string;
  count: number;
  ibm: number;
}

interface Disagreement {
  source: string;
  own: string;
  ibm: string;
  times: number;
  bleu: number;
}

const score = (value: number): string => decimals(value, 2);
const chance = (value: number): string => (value > 0 && value < 0.005 ? '<0.01' : decimals(value, 2));
const fineChance = (value: number): string =>
  value === 0 || value >= 0.0095 ? decimals(value, 2) : value >= 0.00095 ? decimals(value, 3) : tiny(value);
const times = (value: number): string => (value === 1 ? 'once' : `${count(value)} times`);
const hypotheses = (value: number): string => `${count(value)} ${value === 1 ? 'hypothesis' : 'hypotheses'}`;
/** A ratio, given as its power of ten. */
const ratio = (power: number): string =>
  power < 1
    ? decimals(10 ** power, 2)
    : power < 9
      ? count(Number((10 ** power).toPrecision(2)))
      : `10${String(Math.round(power)).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)])}`;

export const statistical = {
  ...pages.statistical,
  intro:
    'Build a translator one idea at a time, all from the same sentence pairs. Choose a stage to look inside it.',
  count,
  score,
  chance,
  fineChance,
  bleu: (value?: number): string => (value === undefined ? '–' : decimals(value, 1)),
  corpus: 'Corpus',
  testCorpus: 'Corpus to test on',
  emptySentence: '(no words)',
  blank: 'Type a sentence and press Enter, or choose an example.',
  unknown: (first: string[], all: number): string =>
    `Training never saw ${first.map((word) => `“${word}”`).join(', ')}${all > first.length ? ` or ${count(all - first.length)} more` : ''}. An unknown word passes through unchanged.`,
  otherCorpus: (learned: string, tested: string, seen?: number): string =>
    `This system learned from “${learned}”, but the test scores here are on another corpus, “${tested}”.${seen === undefined ? ' Its file does not say whether it has seen these sentences.' : seen ? ` They leave out ${plural(seen, 'sentence')} that it has seen.` : ''}`,
  provenance: (pairs: number, isTuned: boolean, tested: number): string =>
    `Learned from ${plural(pairs, 'sentence pair')}, with weights ${isTuned ? 'tuned on the dev set' : 'left untuned for want of a dev set'}. ${tested ? `BLEU is lower-cased, on ${plural(tested, 'test sentence')}.` : 'The corpus has no test sentences, so there is no BLEU.'}`,
  recorded: (pairs: number, tested: number): string =>
    `This built-in system learned from ${plural(pairs, 'sentence pair')}. Its lower-cased BLEU and its perplexities were recorded on ${count(tested)} test sentences of Tatoeba. To train your own, open the System menu.`,
  notFrom: (corpus: string): string => `This built-in system learned from Tatoeba, not from “${corpus}”.`,
  trainOnIt: 'Train one on that corpus',
  gap: {
    change: (from: number, to: number): string =>
      `Why does BLEU ${to < from ? 'fall' : 'rise'} from ${decimals(from, 1)} to ${decimals(to, 1)}?`,
    level: (both: number): string => `Why does BLEU stay at ${decimals(both, 1)}?`,
    why: 'Stage 2 steps back to learn a simpler dictionary, by counting and then by IBM Model 1. The other stages have one that was learned with word order, and can give several words for one.',
    differ: (share: number): string =>
      share === 0
        ? 'The two agree on every word of the test set.'
        : `The two differ on ${share < 0.01 ? 'under 1%' : percent(share)} of the test set’s words.`,
    phrases: (bleu: number): string =>
      `Lent just those entries of several words, Model 1’s dictionary would score ${decimals(bleu, 1)}.`,
    example: ({ source, own, ibm, times: met, bleu }: Disagreement): string =>
      `Model 1 turns “${source}” into “${ibm}” ${times(met)}, where stage 1 writes “${own}”: with that one entry changed, it would score ${decimals(bleu, 1)}.`,
  },
  errors: {
    tooLong: (words: number, most: number): string =>
      `This sentence has ${count(words)} words, and the word-based system takes up to ${count(most)}.`,
  },

  training: {
    invitation:
      'Training links the words of each pair, counts a dictionary and a language model, and tunes their weights. 30,000 short pairs take about 15 seconds.',
    train: 'Train',
    open: 'Open',
    opening: 'Opening the system',
    phases: {
      reading: 'Cutting sentences into words',
      aligning: 'Linking words by EM',
      counting: 'Counting the dictionary and the language model',
      tuning: 'Tuning the weights on the dev set',
    },
  },

  stagesLabel: 'Stages',
  stages: {
    words: 'Word for word',
    dictionary: 'Learning a dictionary',
    lattice: 'The lattice',
    language: 'The language model',
    channel: 'The noisy channel',
  },
  methods: {
    words: 'Each word’s likeliest translation, in the source’s order',
    ibm: 'The same, with a dictionary by counting, and then by EM',
    lattice: 'Each column’s likeliest candidate, which may be nothing',
    language: 'The language model helps to choose, still in the source’s order',
    channel: 'Words are also reordered and inserted',
  },

  words: {
    title: 'What if we just look up each word?',
    explanation:
      'Each word gets the likeliest translation in a dictionary learned from the corpus. No word looks at its neighbours, and none can move or vanish.',
    figure: 'Analysis, transfer and generation',
    analysis: { name: 'Analysis', does: 'Cut into words' },
    transfer: { name: 'Transfer', does: 'Look each one up' },
    generation: { name: 'Generation', does: 'Join the likeliest' },
    wrote: 'Word for word gives',
    reference: 'The reference is',
  },

  dictionary: {
    title: 'Which words occur together?',
    figure: 'Source words against target words',
    table: 'Table',
    tables: { pair: 'This pair', corpus: 'Whole corpus', ibm: 'IBM 1' },
    asShares: 'Probabilities',
    share: fineChance,
    target: 'Translation to pair it with',
    noTarget: 'Type a translation to pair the sentence with.',
    cell: (source: string, target: string, value: string): string => `${source} and ${target}: ${value}`,
    player: 'Cell',
    place: (cell: number, cells: number): string => `Cell ${count(cell)} of ${count(cells)}`,
    cut: (most: number): string => `Only the first ${most} different words of each side are shown.`,
    shades: {
      pair: 'One pair cannot tell which words belong together: every word meets every other.',
      corpus: 'The strongest shade marks the largest number in each column.',
      ibm: 'A stronger shade is a higher probability, from 0 to 1.',
    },
    sums: {
      pair: (source: string, target: string, left: number, right: number, total: number): string =>
        `“${source}” occurs ${times(left)} and “${target}” ${times(right)}, so c = ${left} × ${right} = ${left * right}. All cells add up to ${count(total)}, so P(${source} ↔ ${target}) = ${left * right} / ${count(total)} = ${fineChance((left * right) / total)}.`,
      corpus: (source: string, target: string, met: number, total: number): string =>
        `Summed over the training pairs, “${source}” meets “${target}” ${times(met)}. There are ${count(total)} meetings in all, so P(${source} ↔ ${target}) = ${count(met)} / ${count(total)} = ${fineChance(met / total)}.`,
      ibm: (source: string, target: string, value: number, met: number): string =>
        `“${source}” meets “${target}” ${times(met)}, but EM counts a meeting only as far as no other word explains it. After five rounds, t(${target} | ${source}) = ${fineChance(value)}.`,
    },
    contestTitle: (word: string): string => `What does “${word}” mean?`,
    contestFigure: 'Translations by counting and by EM',
    byCounting: 'By counting',
    byEm: 'By EM',
    asDictionary: 'As a dictionary',
    contest: {
      unknown: (word: string): string => `Training never saw “${word}”, so there is nothing to count.`,
      overturned: (word: string, rival: Counted, chosen: Counted): string =>
        `“${word}” meets “${rival.word}” ${times(rival.count)} and “${chosen.word}” only ${times(chosen.count)}: a common word meets everything. EM finds that other words explain “${rival.word}”, and gives it ${fineChance(rival.ibm)} against ${fineChance(chosen.ibm)}.`,
      agreed: (word: string, chosen: string, share: number, ibm: number): string =>
        `No word meets “${word}” more often than “${chosen}” does. Counting shares the credit with every bystander and gives it ${fineChance(share)}; EM gives it ${fineChance(ibm)}.`,
    },
  },

  lattice: {
    title: 'Can you find a better path?',
    explanation:
      'Click one candidate in every column, in the order in which you would write them. Each shows its probability; φ drops the word, and + marks an inserted one.',
    figure: 'The lattice of candidates',
    candidate: (source: string, target: string, value: number, own: number, best: number): string =>
      `${source} as ${target}, ${chance(value)}${own ? `, your step ${own}` : ''}${best ? `, the decoder’s step ${best}` : ''}`,
    which: 'Lattice',
    presets: { sentence: 'This sentence', book: 'The book’s example' },
    showBest: 'Decoder’s path',
    showAll: 'All candidates',
    owners: { own: 'Your path', best: 'Decoder' },
    insert: 'Insert before the last step',
    nothing: 'nothing',
    undo: 'Undo',
    clear: 'Clear',
    verdicts: {
      empty: 'Start with the candidate that should come first.',
      partial: (left: number): string => `${plural(left, 'column')} to go.`,
      tie: 'Your path scores as well as the decoder’s.',
      behind: (gap: number): string =>
        `The decoder’s path scores ${score(gap)} higher. The table shows where it gains.`,
      ahead: (gap: number): string =>
        `You beat the decoder by ${score(gap)}: its search is pruned, and never finished your path.`,
    },
    scoreTitle: 'How is a path scored?',
    scoreNote:
      'The noisy channel asks two things of a translation y: would it have produced this source x, and is it a likely sentence? Each row is multiplied by its weight, and the highest sum wins.',
    bookNote:
      'These probabilities are counted from a few model-written pairs with given links. The score is the plain noisy channel, ln P(x | y) + ln P(y), with a 2-gram language model.',
  },

  features: {
    channel: 'ln P(x | y): the words',
    jumps: 'ln P(x | y): their order',
    direct: 'ln of the lattice’s probabilities',
    inserted: 'Words inserted',
    dropped: 'Words dropped',
    language: 'ln P(y): the language model',
    length: 'Words written',
  },

  language: {
    title: 'Which order sounds right?',
    order: 'Order of the language model',
    gram: (order: number): string => (order === 0 ? 'unknown' : `${order}-gram`),
    figure: 'The probability of each word',
    figureOf: (side: string): string => `${side}: the probability of each word`,
    sides: { first: 'Sentence A', second: 'Sentence B' },
    logProbability: 'ln P(y)',
    perplexity: 'Perplexity',
    perplexityValue: (value: number): string => (value < 1000 ? decimals(value, 1) : count(value)),
    legend:
      'A bar is P(word | the words before), on a log scale. Below it is the longest n-gram that training saw ending there; a grey bar had to back off to a shorter one.',
    verdicts: {
      first: (power: number): string => `The model finds A ${ratio(power)} times as likely as B.`,
      second: (power: number): string => `The model finds B ${ratio(power)} times as likely as A.`,
      tie: 'The model finds A and B equally likely.',
      blind: 'A and B are equally likely: a 1-gram model cannot see word order.',
    },
    perplexityTitle: 'How much does context help?',
    perplexityNote:
      'Perplexity on the test set: as if choosing among this many words at each step. Lower is better.',
    noTest: 'The corpus has no test sentences.',
    samplesTitle: 'What does it write by itself?',
    sample: 'Sampled sentence',
    again: 'Sample again',
  },

  channel: {
    sliders: { tm: 'Translation model P(x | y)', lm: 'Language model P(y)' },
    scale: (percent: number): string => (percent === 0 ? 'off' : `${percent}%`),
    stackSize: 'Stack size',
    reach: 'Reordering window (1 keeps the order)',
    switches: {
      insert: 'Insert words',
      recombine: 'Recombine hypotheses',
      future: 'Estimate the future cost',
    },
    moods: {
      both: 'Meaning and fluency together. Slide either to the left to lose it.',
      noLanguage: 'With no language model, nothing asks for fluency.',
      noTranslation: 'With no translation model, nothing asks for the meaning, so short and safe wins.',
      neither: 'With both models off, every path scores 0.',
    },
    nBestTitle: 'What came close?',
    translation: 'Translation',
    parts: ['Faithful', '+ Fluent', '+ Other', '= Score'],
    nBestNote: (beam: number): string =>
      `Faithful is ln P(x | y) and fluent is ln P(y), with their weights. The other terms count words and dictionary scores. Stacks held ${beam}, and the best of each column is bold.`,
    nBestHint: 'Select a translation to see every term.',
    writtenBleu: (sentences: number): string => `BLEU on ${count(sentences)} model-written sentences`,
    scoreTitle: 'How does its score add up?',
    rank: (rank: number): string => `No. ${rank}`,
  },

  tree: {
    title: 'What did the decoder weigh?',
    expanding: (step: number, made: number): string =>
      `Expand: each kept hypothesis translates one more word, giving ${hypotheses(made)} with ${plural(step, 'word')} covered. The best are drawn.`,
    pruning: (kept: number, merged: number, pruned: number): string =>
      `Prune: ${count(kept)} kept, ${count(merged)} recombined into a kept one that has the same future, ${count(pruned)} dropped for good.`,
    found: (size: number, text: string): string =>
      `Column k is the stack of hypotheses that cover k source words. Keeping ${size} in each was enough to find “${text}”`,
    missed: (size: number, text: string, beam: number, gap: number): string =>
      `Keeping ${size} in each stack found “${text}” That is a search error: keeping ${beam} scores ${score(gap)} higher.`,
    before: 'so far',
    step: (source: string, target: string): string => `“${source}” → “${target}”`,
    future: 'future cost',
    lostTo: (target: string): string => `recombined into “${target}”`,
  },

  columns: {
    source: 'Source word',
    candidate: 'Candidate',
    direct: 'P(candidate | word)',
    channel: 'P(word | candidate)',
    word: 'Word',
    count: 'Count',
    probability: 'Probability',
    order: 'Order',
    future: 'Future cost',
    feature: 'Feature',
    weight: 'Weight',
    weighted: '× weight',
    total: 'Score',
  },
};
