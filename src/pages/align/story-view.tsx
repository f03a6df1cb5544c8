import { useCallback, type ReactNode } from 'react';
import type { Story } from '../../alignment/story';
import { product } from '../../base/arrays';
import { StoryChart } from '../../charts/alignment/story-chart';
import { messages } from '../../messages';
import { Segmented } from '../../ui/fields';
import { Numbers } from '../../ui/figure-numbers';
import { useFocus } from '../../state/focus';
import { useBounded, useSetting } from '../../state/link';
import { alignLink } from '../../state/links/align';
import { useInHall } from '../../state/view';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Player } from '../../ui/player';
import { Scroller } from '../../ui/scroller';
import { Stats } from '../../ui/stats';
import { useAligners } from './align-worker';
import { longestWord, type Bench } from './bench';
import { AlignerNote } from './provenance';

const chanceOf = (steps: { probability: number }[]): number =>
  product(steps.map(({ probability }) => probability));

/** The factors of the story's probability, each shown once its step has been reached. */
function Factors({ story, step }: { story: Story; step: number }): ReactNode {
  const { story: text, chance, decimals } = messages.align;
  const logarithm = (value: number): string => (value > -Infinity ? decimals(value, 2) : '−∞');
  const factors: [id: string, label: string, step: number, value: number, write?: typeof chance][] = [
    ['fertility', text.steps[1], 1, chanceOf(story.fertility)],
    ['orders', text.orders, 1, product(story.fertility.map(({ orders }) => orders)), String],
    ['insertion', text.steps[2], 2, story.insertion.probability],
    ['translation', text.steps[3], 3, chanceOf(story.translation)],
    ['distortion', text.steps[4], 4, chanceOf(story.distortion)],
    ['product', text.product, 4, Math.exp(story.logProbability)],
    ['logarithm', text.logProduct, 4, story.logProbability, logarithm],
  ];
  const { columns } = messages.figures;
  return (
    <>
      <Stats
        items={factors.map(([id, label, from, value, write = chance]) => ({
          id,
          label,
          value: step < from ? '…' : write(value),
        }))}
      />
      <Numbers
        of={() => ({
          title: columns.total,
          columns: [columns.step, columns.value],
          rows: factors.map(([, label, , value]) => [label, value]),
        })}
      />
    </>
  );
}

export function StoryView(bench: Bench): ReactNode {
  const { handle, pair, glosses, more } = bench;
  const compact = useInHall('story');
  const { story: text, direction: directionLabel, directions } = messages.align;
  const last = text.steps.length - 1;
  const [direction, setDirection] = useSetting(alignLink, 'direction');
  const [step, setStep] = useBounded(alignLink, 'step', last, 0, last);
  const control = useFocus({ side: 'source', word: longestWord(pair.sourceWords) });
  const { value: story, error } = useAligners(
    useCallback((api) => api.story(handle, pair, direction), [handle, pair, direction]),
  );

  return (
    <Panel
      id="story"
      title={text.title}
      className="story-panel"
      controls={
        <>
          <Player
            main
            label={text.player}
            count={last + 1}
            step={step}
            onStep={setStep}
            caption={text.steps[step]}
            stepMs={1800}
          />
          {more.shows('direction') && (
            <Segmented
              label={directionLabel}
              value={direction}
              options={directions}
              onChange={setDirection}
            />
          )}
        </>
      }
    >
      <Notice error>{error}</Notice>
      {story && (
        <>
          <p data-caption="story">
            {text.explanations[step]}{' '}
            {step === 2 &&
              text.inserted(story.insertion.count, story.insertion.chances, story.insertion.rate)}{' '}
            {step > 0 && step !== 2 && <span className="note">{text.key}</span>}
          </p>
          <Scroller label={text.label}>
            {(width) => <StoryChart {...{ story, direction, step, glosses, control, width, compact }} />}
          </Scroller>
          <Factors {...{ story, step }} />
          <Notice>{story.logProbability === -Infinity && text.impossible}</Notice>
        </>
      )}
      <AlignerNote {...bench} />
    </Panel>
  );
}
