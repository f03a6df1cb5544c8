import { BucketChart } from '../compare/bucket-chart';
import { IntervalChart } from '../compare/interval-chart';
import { lookOf } from '../compare/looks';
import type { Examples } from './examples';

/** The numbers are made up. */
export const examples: Examples = {
  'compare-intervals': () => (
    <IntervalChart
      label="BLEU"
      width={480}
      rows={[
        {
          label: 'First',
          detail: 'BLEU 21.0',
          value: 21,
          interval: { low: 18, high: 24 },
          others: [],
          ...lookOf(0),
        },
        {
          label: 'Second <b>',
          detail: 'BLEU 30.0',
          value: 30,
          interval: { low: 27, high: 34 },
          others: [26],
          ...lookOf(1),
        },
      ]}
    />
  ),
  'compare-buckets': () => (
    <BucketChart
      label="BLEU by length"
      width={480}
      plotHeight={120}
      headings={{ range: 'words', count: 'sentences' }}
      buckets={[
        { label: '1–9', count: 1200 },
        { label: '10–30', count: 40 },
      ]}
      series={[
        { label: 'First', values: [55, null], ...lookOf(0) },
        { label: 'Second', values: [60, 48], ...lookOf(1) },
      ]}
    />
  ),
};
