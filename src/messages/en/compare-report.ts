/** The report on the Compare page. */
import { count, decimals, percent, plural } from './format';

interface Range {
  from: number;
  to: number | null;
}
interface Interval {
  low: number;
  high: number;
}
type Scored = { name: string; score: number };
type TagMeasures = Record<'loss' | 'sourceNorm' | 'targetNorm', number>;
type Verdict = 'first-better' | 'second-better' | 'could-be-chance' | 'too-few-sentences';

type Unfairness =
  | { kind: 'language'; name: string; side: 'source' | 'target'; known: number }
  | { kind: 'home'; name: string }
  | { kind: 'corpora' };

const listed = (names: string[]): string =>
  new Intl.ListFormat('en-GB').format(names.map((name) => `“${name}”`));
const score = (value: number): string => decimals(value, 1);
const signed = (value: number): string => score(value).replace(/^(?!−|0\.0$)/, '+');
const range = ({ from, to }: Range): string =>
  to === null ? `${from}+` : from === to ? `${from}` : `${from}–${to}`;
/** Rounding must not make a few wins, or a few losses, look like none. */
const share = (value: number): string =>
  Math.min(value, 1 - value) > 0 && Math.min(value, 1 - value) < 0.01
    ? `${(100 * value).toFixed(1)}%`
    : percent(value);

const leads: Record<Verdict, string> = {
  'first-better': '',
  'second-better': '',
  'could-be-chance': ', which could be chance',
  'too-few-sentences': ', on too few sentences to tell',
};

function unfair(reason: Unfairness): string {
  if (reason.kind === 'corpora') return 'they were trained on different corpora';
  if (reason.kind === 'home') return `only “${reason.name}” was trained on this corpus`;
  const side = reason.side === 'source' ? 'sources' : 'references';
  return `“${reason.name}” knows ${percent(reason.known)} of the words of these ${side}, which seem to be in another language`;
}

export const compareReport = {
  score,
  range,
  tick: (value: number): string => String(value).replace('-', '−'),
  noValue: '–',
  pair: 'Pair',
  against: (first: string, second: string): string => `${first} against ${second}`,
  seeds: 'Training seed',
  seed: (seed: number): string => `Seed ${seed}`,

  caption: {
    top(winner: Scored, next: string, verdict: Verdict | 'withheld'): string {
      const doubts: Partial<Record<typeof verdict, string>> = {
        withheld: `, but was not trained like the next, “${next}”`,
        'could-be-chance': `, though its lead over “${next}” could be chance`,
        'too-few-sentences': leads['too-few-sentences'],
      };
      return `“${winner.name}” scores highest, at BLEU ${score(winner.score)}${doubts[verdict] ?? ''}.`;
    },
    sharedTop: (names: string[], best: number): string =>
      `${listed(names)} share the highest BLEU, ${score(best)}.`,
    noVerdict: (one: Scored, other: Scored, reason: Unfairness): string =>
      `There is no verdict on “${one.name}” (BLEU ${score(one.score)}) against “${other.name}” (${score(other.score)}): ${unfair(reason)}.`,
    tie: (first: string, second: string, both: number): string =>
      `“${first}” and “${second}” tie, at BLEU ${score(both)}.`,
    lead: (leader: Scored, other: Scored, verdict: Verdict): string =>
      `“${leader.name}” leads “${other.name}” by BLEU ${score(leader.score)} to ${score(other.score)}${leads[verdict]}.`,
    byLength: (shortest: Range & { margin: number }, longest: Range & { margin: number }): string =>
      `Its margin is ${signed(shortest.margin)} on sentences of ${range(shortest)} words, and ${signed(longest.margin)} on those of ${range(longest)}.`,
    bySeed: (agreeing: number, seeds: number): string =>
      agreeing === seeds
        ? `It leads with ${seeds === 2 ? 'both' : `all ${seeds}`} seeds.`
        : `But it leads with only ${agreeing} of ${seeds} seeds.`,
  },

  training: {
    title: 'What did each learn from?',
    system: 'System',
    trainedOn: 'Trained on',
    seen: 'Test sentences seen',
    corpora: ([latest, ...earlier]: string[], pairs: number): string =>
      [pairs ? `${latest}, ${plural(pairs, 'pair')}` : latest, ...earlier].join(', after '),
    foreign: (known: number): string => `Another language: it knows ${percent(known)} of the words.`,
    file: 'Unknown: it is a file of outputs',
    seenCount: (seen: number, complete?: boolean): string =>
      complete ? count(seen) : seen > 0 ? `at least ${count(seen)}` : 'unknown',
    leftOut: (seen: number, all: number): string =>
      `${count(seen)} of the ${plural(all, 'test sentence')} ${seen === 1 ? 'was' : 'were'} seen in training and ${seen === 1 ? 'is' : 'are'} left out. Every system is scored on the other ${count(all - seen)}.`,
    unknownOverlap: (names: string[]): string =>
      `Overlap with training is unknown for ${listed(names)}: the file does not say which sentences were learned. If test sentences were among them, the score is too high.`,
    allSeen: (all: number, names: string[]): string =>
      `Every test sentence (${count(all)}) was seen in training by ${listed(names)}, so none is left to score. Choose another test set.`,
  },

  scores: {
    title: 'Which scores higher?',
    casing: (lowercase: boolean): string =>
      lowercase ? 'Case is ignored. The BLEU page counts it by default.' : 'Case counts.',
    chart: 'BLEU with its 95% confidence interval',
    detail: (bleu: number, { low, high }: Interval, chrf: number): string =>
      `BLEU ${score(bleu)} (${score(low)} to ${score(high)}), chrF ${score(chrf)}`,
    intervalKey: '95% interval',
    othersKey: 'other seeds',
    note: (name: string, note: string): string => `${name}: ${note}`,
  },

  chance: {
    title: 'Is it chance?',
    chart: 'The difference in BLEU with its 95% confidence interval',
    difference: (first: string, second: string): string => `${second} − ${first}`,
    detail: (difference: number, { low, high }: Interval, p: number): string =>
      `${signed(difference)} (${signed(low)} to ${signed(high)}), p = ${p.toFixed(3)}`,
    wins: (first: string, second: string, wins: { first: number; second: number }): string =>
      `On test sets redrawn at random from this one, “${second}” wins ${share(wins.second)} and “${first}” ${share(wins.first)}.`,
    verdict: (verdict: Verdict, fewest: number): string => {
      if (verdict === 'too-few-sentences') return `A verdict needs at least ${fewest} sentences.`;
      return verdict === 'could-be-chance'
        ? 'The interval includes 0, so other sentences could turn the result.'
        : 'The interval leaves out 0, so luck in the choice of sentences hardly explains it.';
    },
    despiteP(verdict: Verdict): string {
      if (verdict === 'too-few-sentences') return 'With fewer, p comes out too small.';
      return verdict === 'could-be-chance'
        ? 'p is below 0.05 all the same, since sacreBLEU’s test in effect looks at one side only. The verdict follows the interval, which looks at both.'
        : 'But p, which comes from another test, is not below 0.05, so the verdict is a narrow one.';
    },
    withheld: 'This gets no verdict, since what they were trained on can explain the gap.',
  },

  length: {
    title: 'Do long sentences suffer?',
    chart: 'BLEU by sentence length',
    bySource: 'BLEU by the number of words in the source.',
    byReference: 'BLEU by the number of words in the reference. Add the source file to use its lengths.',
    headings: { range: 'words', count: 'sentences' },
  },

  frequency: {
    title: 'Do rare words suffer?',
    chart: 'Word accuracy by frequency',
    byTraining: (corpus: string): string =>
      `Word accuracy (F-measure, %) by how often a word occurs in the whole training set of ${corpus}.`,
    byReference:
      'Word accuracy (F-measure, %) by how often a word occurs in the reference, as there is no training text.',
    headings: { range: 'times seen', count: 'words' },
  },

  curves: {
    title: 'Which learns faster?',
    chart: 'Training curves',
    measure: 'What the curves show',
    measures: { bleu: 'BLEU', loss: 'Held-out loss', trainingLoss: 'Training loss' },
    notes: {
      bleu: 'BLEU of greedy translations of each model’s held-out sentences, during its training.',
      loss: 'Loss per token on held-out sentences. It compares only between equal vocabularies.',
      trainingLoss: 'Loss per token on training batches. It compares only between equal vocabularies.',
    },
    steps: 'step',
    key: (names: string[], parameters: number): string =>
      `${names.join(', ')} (${names.length > 1 ? 'one model, ' : ''}${plural(parameters, 'parameter')})`,
  },

  spans: {
    title: 'Do the words under X come out better?',
    chart: 'BLEU on the spans under X, with its 95% confidence interval',
    note: (spans: number, sentences: number): string =>
      `BLEU on the ${plural(spans, 'source span')}, in ${plural(sentences, 'sentence')}, that lie under a rule’s gap: the first row of tags that the network reads marks them X. The matching words of each reference and output are taken from automatic word links, which can be wrong.`,
    none: 'The grammar put no words of the test set under X that are linked to a reference, so there is nothing to score.',
    detail: (bleu: number, { low, high }: Interval): string =>
      `BLEU ${score(bleu)} (${score(low)} to ${score(high)})`,
    test: (difference: string, detail: string): string => `${difference}: ${detail}.`,
    examples: 'How does each translate the words under X?',
    examplesNote:
      'The underlined words are under X. Below them are the words linked to them, with their BLEU. These are the chosen pair’s widest gaps, weighted by length, up to two each way.',
    noExamples: 'The chosen pair scores alike on every span.',
    unlinked: 'no linked word',
  },

  tagLoss: {
    title: 'Does the second loss do any work?',
    note: (name: string, start: TagMeasures, end: TagMeasures): string =>
      `“${name}” on held-out sentences, per token. Its tag loss goes from ${decimals(start.loss, 3)} to ${decimals(end.loss, 3)}. Vectors that shrink to 0 would meet it trivially: the source’s norm goes from ${decimals(start.sourceNorm, 2)} to ${decimals(end.sourceNorm, 2)}, and the target’s from ${decimals(start.targetNorm, 2)} to ${decimals(end.targetNorm, 2)}.`,
    charts: { terms: 'The two loss terms during training', norms: 'The tag vectors’ norms during training' },
    series: {
      words: 'Word loss',
      tags: 'Tag loss',
      source: 'Norm of source tags',
      target: 'Norm of target tags',
    },
  },

  sentences: {
    title: 'Which sentences differ most?',
    note: 'The widest gaps in sentence BLEU come first.',
    heading: (name: string): string => `Better with “${name}”`,
    none: (name: string): string => `“${name}” is better on no sentence.`,
    fileHasNoMap: (name: string): string => `“${name}” is a file of text, so it has no heatmap.`,
    systemHasNoMap: (name: string): string => `“${name}” is a statistical system, so it has no heatmap.`,
    source: 'Source',
    reference: 'Reference',
    scored: (name: string, bleu: number): string => `${name}: ${score(bleu)}`,
    empty: 'empty',
    heatmap: 'Heatmap',
    heatmapOf: (name: string, sentence: number): string => `Heatmap of sentence ${count(sentence)}, ${name}`,
  },

  ngrams: {
    title: 'Which phrases does each get right?',
    note: 'How often each system wrote an n-gram that the reference also has. The most one-sided come first.',
    heading: (name: string): string => `Right more often with “${name}”`,
    none: (name: string, rival: string): string =>
      `“${name}” gets no n-gram right more often than “${rival}”.`,
    ngram: 'n-gram',
  },

  csv: {
    export: 'Export CSV',
    seedColumn: 'seed',
    referenceColumn: (number: number): string => `reference ${number}`,
    tables: {
      scores: {
        title: 'Scores',
        columns: [
          'system',
          'BLEU',
          'low',
          'high',
          'chrF',
          'sentences',
          'parameters',
          'signature',
          'chrF signature',
          'test set',
          'left out',
        ],
      },
      training: { title: 'Training data', columns: ['system', 'trained on', 'pairs', 'test sentences seen'] },
      pairs: {
        title: 'Paired tests',
        columns: [
          'first',
          'second',
          'second minus first',
          'low',
          'high',
          'first wins',
          'second wins',
          'p',
          'verdict',
        ],
      },
      length: { title: 'BLEU by length', columns: ['system', 'from', 'to', 'sentences', 'BLEU'] },
      frequency: {
        title: 'Word accuracy by frequency',
        columns: ['system', 'from', 'to', 'matches', 'output words', 'reference words', 'F-measure'],
      },
      ngrams: {
        title: 'Telling n-grams',
        columns: ['system', 'rival', 'n-gram', 'matches', 'rival matches'],
      },
      curves: {
        title: 'Training curves',
        columns: ['system', 'step', 'training loss', 'held-out loss', 'held-out BLEU'],
      },
      tagLoss: {
        title: 'Loss terms and tag norms',
        columns: ['system', 'step', 'word loss', 'tag loss', 'source norm', 'target norm'],
      },
      spanScores: { title: 'BLEU under X', columns: ['system', 'BLEU', 'low', 'high', 'spans'] },
      spans: {
        title: 'Every span under X',
        columns: ['system', 'sentence', 'source', 'reference', 'output', 'BLEU'],
      },
      sentences: {
        title: 'Every sentence',
        columns: ['system', 'sentence', 'length', 'source', 'reference', 'output', 'BLEU'],
      },
    },
  },
};
