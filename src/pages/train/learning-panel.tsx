import type { ReactNode } from 'react';
import { LineChart, SeriesLegend, type Series } from '../../charts/line-chart';
import { messages } from '../../messages';
import { Numbers } from '../../ui/figure-numbers';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import { Stats } from '../../ui/stats';
import { useWidth } from '../../ui/use-width';
import type { Sample } from '../../services/training/session';
import { useRun } from './run';

const CHART_HEIGHT = 150;
const UNKNOWN = '–';

function Samples({ samples }: { samples: Sample[] }): ReactNode {
  const text = messages.train.learning;
  const name = messages.figures.columns;
  return (
    <ul className="samples" aria-label={text.samples}>
      <Numbers
        of={() => ({
          title: text.samples,
          columns: [name.source, name.reference, name.output, name.status],
          rows: samples.map(({ source, target, output, correct }) => [
            source,
            target,
            output,
            correct ? text.right : text.wrong,
          ]),
        })}
      />
      {samples.map(({ source, target, output, correct }, index) => (
        <li key={index} title={text.reference(target)}>
          <span
            className={correct ? 'kept' : 'pruned'}
            role="img"
            aria-label={correct ? text.right : text.wrong}
          >
            {correct ? '✓' : '✗'}
          </span>
          <bdi className="source">{source}</bdi>
          <bdi className="target">{output || messages.translate.nothing}</bdi>
        </li>
      ))}
    </ul>
  );
}

export function LearningPanel(): ReactNode {
  const text = messages.train.learning;
  const { count } = messages.ui;
  const run = useRun();
  const { step, losses, validations, speed, test, prepared, opening, status, settings, tagging } = run;
  const [observe, width] = useWidth();
  const model = status === 'preparing' ? opening?.model : prepared?.model;
  const isWaiting = status === 'preparing' && (!opening || run.startWhenReady);
  const totalSteps = (opening ?? prepared)?.totalSteps ?? 1;
  const validation = validations.at(-1);
  const series: Series[] = [
    { id: 'train', label: text.trainCurve, points: losses, color: 'var(--pruned)' },
    {
      id: 'held-out',
      label: text.heldOutCurve,
      points: validations.map(({ step, loss }) => [step, loss]),
      color: 'var(--text)',
      dots: true,
    },
  ];
  const timeLeft = speed && text.timeLeft((totalSteps - step) / speed.stepsPerSecond);

  return (
    <Panel
      id="learning"
      title={text.title}
      controls={
        <span className="note" data-stat="parameters">
          {model && text.parameters(model.parameters)}
        </span>
      }
    >
      <Progress
        label={
          model && !isWaiting
            ? text.position(
                step,
                totalSteps,
                Math.ceil(step / model.record.stepsPerEpoch),
                settings.training.epochs,
              )
            : status === 'failed'
              ? text.stopped
              : tagging
                ? messages.train.fusion.waiting
                : messages.train.preparing
        }
        done={isWaiting ? undefined : step / totalSteps}
      />
      <Stats
        items={[
          { id: 'loss', label: text.loss, value: losses.at(-1)?.[1].toFixed(2) ?? UNKNOWN },
          { id: 'validation-loss', label: text.heldOutLoss, value: validation?.loss.toFixed(2) ?? UNKNOWN },
          { id: 'bleu', label: text.bleu, value: validation?.bleu.toFixed(1) ?? UNKNOWN },
          { id: 'speed', label: text.speed, value: speed ? count(speed.tokensPerSecond) : UNKNOWN },
          {
            id: 'time-left',
            label: text.left,
            value: status === 'finished' ? text.done : (timeLeft ?? UNKNOWN),
          },
        ]}
      />
      <div ref={observe} style={{ height: CHART_HEIGHT }}>
        {width > 0 && (
          <LineChart
            figure="loss"
            label={text.chart}
            xLabel={text.steps}
            xMax={totalSteps}
            height={CHART_HEIGHT}
            {...{ series, width }}
          />
        )}
      </div>
      <SeriesLegend series={series} />
      {validation?.samples && (
        <>
          <h3 data-stat="correct">{text.correct(validation.correct, validation.sentences)}</h3>
          <Samples samples={validation.samples} />
        </>
      )}
      <Notice>
        {test && (
          <span data-test-correct={test.correct} data-test-sentences={test.sentences}>
            {text.test(test.correct, test.sentences, test.bleu, Boolean(model?.record.origins))}
          </span>
        )}
      </Notice>
    </Panel>
  );
}
