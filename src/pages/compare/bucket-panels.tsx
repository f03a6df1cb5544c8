import type { ComponentProps, ReactNode } from 'react';
import { BucketChart } from '../../charts/compare/bucket-chart';
import { lookOf } from '../../charts/compare/looks';
import { SeriesLegend } from '../../charts/line-chart';
import { messages } from '../../messages';
import type { Study, Trial } from '../../neural/experiments/study';
import { Panel } from '../../ui/panel';
import { Scroller } from '../../ui/scroller';
import type { Selection } from './selection';
import { figureTableOf } from './tables';

interface Props extends Omit<ComponentProps<typeof BucketChart>, 'series' | 'width'> {
  id: 'length' | 'frequency';
  study: Study;
  title: string;
  note: string;
  trial: Trial;
  valuesOf(system: number): (number | null)[];
}

function BucketPanel({ id, title, note, study, trial, valuesOf, ...chart }: Props): ReactNode {
  const series = trial.systems.map(({ name }, system) => ({
    ...lookOf(system),
    label: name,
    values: valuesOf(system),
  }));
  return (
    <Panel id={id} numbers={() => figureTableOf(id, study)} title={title}>
      <p className="note">{note}</p>
      {chart.buckets.length > 0 && (
        <Scroller label={chart.label}>
          {(width) => <BucketChart {...chart} {...{ series, width }} />}
        </Scroller>
      )}
      <SeriesLegend series={series.map((each, system) => ({ ...each, id: String(system), points: [] }))} />
    </Panel>
  );
}

export function LengthPanel({ study, trial }: Selection): ReactNode {
  const text = messages.compare.length;
  const { byLength } = trial.comparison;
  return (
    <BucketPanel
      id="length"
      title={text.title}
      label={text.chart}
      note={study.testSet.sources ? text.bySource : text.byReference}
      headings={text.headings}
      {...{ study, trial }}
      plotHeight={220}
      buckets={byLength.map((bucket) => ({
        label: messages.compare.range(bucket),
        count: bucket.sentenceCount,
      }))}
      valuesOf={(system) => byLength.map(({ scores }) => scores[system])}
    />
  );
}

export function FrequencyPanel({ study, trial }: Selection): ReactNode {
  const text = messages.compare.frequency;
  const { byFrequency, frequencySource } = trial.comparison;
  return (
    <BucketPanel
      id="frequency"
      title={text.title}
      label={text.chart}
      note={frequencySource === 'training' ? text.byTraining(study.testSet.name) : text.byReference}
      headings={text.headings}
      {...{ study, trial }}
      plotHeight={150}
      buckets={byFrequency.map((bucket) => ({
        label: messages.compare.range(bucket),
        count: bucket.accuracies[0].referenceWords,
      }))}
      valuesOf={(system) =>
        byFrequency.map(({ accuracies }) => accuracies[system].fMeasure).map((share) => share && 100 * share)
      }
    />
  );
}
