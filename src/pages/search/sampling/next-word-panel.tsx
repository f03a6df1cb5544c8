import { useMemo, useRef, type ReactNode } from 'react';
import { sum } from '../../../base/arrays';
import { pieceLabels } from '../../../charts/beam-tree/tree';
import { describeNarrowing, NextWordBars, nextWordNumbers } from '../../../charts/sampling/next-word-bars';
import { messages } from '../../../messages';
import type { NextWord } from '../../../neural/sample-report';
import type { SearchReport } from '../../../neural/search-report';
import { narrow, sharesOf } from '../../../search/narrow';
import type { JobView } from '../../../state/job';
import { searchLink } from '../../../state/links/search';
import { END } from '../../../text/special-tokens';
import { Numbers } from '../../../ui/figure-numbers';
import { JobStatus } from '../../../ui/job-status';
import { Panel } from '../../../ui/panel';
import { Scroller } from '../../../ui/scroller';
import { Sliders, useSamplingSettings } from './controls';

/** What can follow a prefix, with the searches of the same sentence by the same model. */
export interface Following extends NextWord {
  report: SearchReport;
}

/** Less than this would not show in a percentage. */
const NOTICEABLE = 0.0005;

function Figure({ following, pending }: { following: Following; pending: boolean }): ReactNode {
  const text = messages.sampling.bars;
  const { report, steps, logProbabilities, listed, pieces } = following;
  const settings = useSamplingSettings();
  const shares = useMemo(
    () => sharesOf(narrow(logProbabilities, settings), listed),
    [logProbabilities, settings, listed],
  );
  const bars = { shares, settings, labelOf: pieceLabels(pieces) };
  const prefix = steps.map(({ token }) => token).filter((token) => token !== END);
  const unwritten =
    1 - sum([...shares.listed, ...shares.tails].map(({ probabilities }) => probabilities.model));

  const words = useRef<HTMLDivElement>(null);
  const show = (after: number[]): void => searchLink.change({ after, 'sample-step': undefined }, 'replace');
  const goOn = (token: number) => (): void => {
    // The row is about to go, and would take the focus with it.
    words.current!.focus({ preventScroll: true });
    show([...prefix, token]);
  };
  const canGoOn = (token: number): boolean => token !== END && prefix.length + 1 < report.settings.stepLimit;
  return (
    <div className="stack" aria-busy={pending}>
      <Numbers of={() => nextWordNumbers(bars)} />
      <div className="prefix-words" ref={words} role="group" aria-label={text.prefix} tabIndex={-1}>
        <span className="note">{text.prefix}</span>
        {[messages.charts.start, ...prefix.map(bars.labelOf)].map((label, length) => (
          <button
            key={length}
            className={length ? 'target' : 'note'}
            aria-label={text.back(label)}
            aria-current={length === prefix.length}
            onClick={() => show(prefix.slice(0, length))}
          >
            {label}
          </button>
        ))}
      </div>
      <Scroller label={text.title}>
        {(width) => (
          <NextWordBars
            {...bars}
            width={width}
            chooser={(token) => (canGoOn(token) ? goOn(token) : undefined)}
          />
        )}
      </Scroller>
      <p data-caption="next-word">{describeNarrowing(shares, settings)}</p>
      <p className="note">
        {text.legend} {unwritten >= NOTICEABLE && text.unwritten(unwritten)}{' '}
        <span className="screen-only">{text.hint}</span>
      </p>
      <p className="note" data-caption="settings">
        {messages.sampling.source} <bdi className="source">{report.sentence}</bdi>
      </p>
    </div>
  );
}

/** The next token's bars through the stages of sampling. The sliders need no new answer from the model. */
export function NextWordPanel({ job }: { job: JobView<Following> }): ReactNode {
  return (
    <Panel id="next-word" title={messages.sampling.bars.title}>
      <Sliders />
      <JobStatus job={job} />
      {job.latest && <Figure following={job.latest} pending={job.pending} />}
    </Panel>
  );
}
