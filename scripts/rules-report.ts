/** The tables of rules-experiment.ts. Every variant has a run with every seed. */
import { sum } from '../src/base/arrays';
import { messages } from '../src/messages';
import { decimals } from '../src/messages/en/format';
import { bleuStatistics } from '../src/metrics/bleu-statistics';
import { bootstrapBleu, pairedTest, type ResampledBleu } from '../src/metrics/bootstrap';
import { bleuByLength } from '../src/metrics/buckets';
import { qualitySettings } from '../src/metrics/quality';
import { toSegments } from '../src/metrics/segments';
import type { SpanFinder } from '../src/neural/experiments/span-finder';
import { countSentences, scoreSpans } from '../src/neural/experiments/spans';
import type { TestSet } from '../src/neural/experiments/study';
import type { Validation } from '../src/neural/model';
import { ruleSides } from '../src/neural/settings';

/** `unit` is dual-side fusion with its tag vectors held to unit length. */
export const arms = [...ruleSides, 'unit'] as const;

export interface Run {
  variant: (typeof arms)[number];
  seed: number;
  /** Its translations of the test set. */
  lines: string[];
  parameters: number;
  last: Validation;
  tagCosine?: number;
}

const mean = (values: number[]): number => sum(values) / values.length;
const signed = (value: number): string => decimals(value, 2).replace(/^(?!−)/, '+');
const nameOf = (variant: Run['variant']): string =>
  variant === 'unit' ? 'Dual-side, unit length' : messages.compare.variant.values.rules[variant];

function table(title: string, headings: string[], rows: string[][]): string {
  const lines = [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  return [title, '', ...lines].join('\n');
}

/** Sorts one value for each run by variant, in order of seed. */
function byVariant<Value>(runs: Run[], values: Value[]): Map<Run['variant'], Value[]> {
  const own = (variant: Run['variant']): Value[] => values.filter((_, at) => runs[at].variant === variant);
  return new Map(runs.map(({ variant }) => [variant, own(variant)]));
}

/** The mean over the seeds, on the real test set and on each drawn one. */
function averaged(seeds: ResampledBleu[]): Pick<ResampledBleu, 'score' | 'samples'> {
  return {
    score: mean(seeds.map(({ score }) => score)),
    samples: seeds[0].samples.map((_, draw) => mean(seeds.map(({ samples }) => samples[draw]))),
  };
}

function scoreTable(title: string, runs: Run[], scores: ResampledBleu[], sentences: number): string {
  const variants = byVariant(runs, scores);
  const baseline = variants.get('none');
  const gains = (own: ResampledBleu[]): string[] => {
    if (!baseline || own === baseline) return ['', '', '', ''];
    const { difference, interval, pValue } = pairedTest(averaged(baseline), averaged(own), sentences);
    const bySeed = own.map(({ score }, at) => signed(score - baseline[at].score)).join(', ');
    return [
      signed(difference),
      `${signed(interval.low)} to ${signed(interval.high)}`,
      pValue.toFixed(3),
      bySeed,
    ];
  };
  const seeds = [...new Set(runs.map(({ seed }) => `Seed ${seed}`))];
  const rows = [...variants].map(([variant, own]) => [
    nameOf(variant),
    ...[...own, averaged(own)].map(({ score }) => score.toFixed(2)),
    ...gains(own),
  ]);
  return table(title, ['Model', ...seeds, 'Mean', 'Gain', '95% interval', 'p', 'Gain by seed'], rows);
}

function lossTable(runs: Run[]): string {
  const measures: Record<string, (run: Run) => number | undefined> = {
    'J, training': ({ last }) => last.trainingLoss,
    'J, dev': ({ last }) => last.loss,
    '‖W r_x − r_y‖², training': ({ last }) => last.trainingTags?.loss,
    '‖W r_x − r_y‖², dev': ({ last }) => last.tags?.loss,
    '‖r_x‖, dev': ({ last }) => last.tags?.sourceNorm,
    '‖r_y‖, dev': ({ last }) => last.tags?.targetNorm,
    'Mean cosine of two r_y': ({ tagCosine }) => tagCosine,
  };
  const rows = [...byVariant(runs, runs)].map(([variant, own]) => [
    nameOf(variant),
    own[0].parameters.toLocaleString('en'),
    ...Object.values(measures).map((of) =>
      of(own[0]) === undefined ? '' : mean(own.map((run) => of(run)!)).toPrecision(3),
    ),
  ]);
  const title = 'Loss terms per target token and norms in the last epoch, as means over the seeds:';
  return table(title, ['Model', 'Parameters', ...Object.keys(measures)], rows);
}

export function reportOn(runs: Run[], { references, lengths }: TestSet, finder?: SpanFinder): string {
  const settings = qualitySettings(references[0].lines);
  const statistics = runs.map(({ variant, lines }) =>
    bleuStatistics(toSegments({ name: nameOf(variant), lines }, references), settings),
  );
  const buckets = bleuByLength(statistics, lengths, settings);
  const bucketScores = runs.map((_, run) => buckets.map(({ scores }) => scores[run]));
  const tables = [
    scoreTable(
      `Test BLEU on ${lengths.length} sentences. The interval and p are those of the mean gain, over 1,000 redrawn test sets; they leave out the luck of the seeds:`,
      runs,
      bootstrapBleu(statistics, settings),
      lengths.length,
    ),
    table(
      'Mean BLEU by source length in words, with the number of sentences:',
      ['Model', ...buckets.map((bucket) => `${messages.compare.range(bucket)} (${bucket.sentenceCount})`)],
      [...byVariant(runs, bucketScores)].map(([variant, own]) => [
        nameOf(variant),
        ...buckets.map((_, at) => mean(own.map((scores) => scores[at])).toFixed(2)),
      ]),
    ),
  ];
  if (finder?.spans.length) {
    const { spans, textsOf } = finder;
    const sentences = countSentences(spans);
    const title = `BLEU on the ${spans.length} spans under X, in ${sentences} sentences. Word links give the matching target spans:`;
    const texts = runs.map(({ lines }) => textsOf(lines));
    tables.push(scoreTable(title, runs, scoreSpans(spans, texts, settings), sentences));
  }
  return [...tables, lossTable(runs)].join('\n\n');
}
