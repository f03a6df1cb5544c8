import type { ReactNode } from 'react';
import { range } from '../../base/arrays';
import { AttentionFigure } from '../../charts/attention-figure';
import { HeatmapThumbnail } from '../../charts/heatmap-thumbnail';
import { messages } from '../../messages';
import { useFocus } from '../../state/focus';
import { useGlosses } from '../../state/glosses';
import { Panel } from '../../ui/panel';
import { Progress } from '../../ui/progress';
import type { Frame } from '../../services/training/frames';
import { SimplifiedNotice } from '../shared/simplified-notice';
import { LiveHeads, useChosenMap } from './live-heads';
import { ProbeForm } from './probe-form';
import { ReplayPlayer, useReplay, WeightsNote } from './replay';
import { useRun } from './run';

const THUMBNAILS = 6;

function Thumbnails({
  frames,
  shown,
  onPick,
}: {
  frames: Frame[];
  shown: Frame;
  onPick(frame: Frame): void;
}): ReactNode {
  const count = Math.min(THUMBNAILS, frames.length);
  const picks = range(count).map(
    (index) => frames[Math.round((index * (frames.length - 1)) / Math.max(1, count - 1))],
  );
  return (
    <div className="thumbnails">
      {picks.map((frame, index) => {
        const label = messages.train.probe.step(frame.step);
        return (
          <button
            key={index}
            aria-label={label}
            title={label}
            aria-pressed={frame === shown}
            onClick={() => onPick(frame)}
          >
            <HeatmapThumbnail weights={frame.weights} size={30} />
          </button>
        );
      })}
    </div>
  );
}

/** The probe's heatmap and translation, live or replayed from step 0. */
export function ProbePanel(): ReactNode {
  const text = messages.train.probe;
  const { live, probe, status, prepared, opening, tagging } = useRun();
  const model = (opening ?? prepared)?.model;
  const replay = useReplay();
  const { timeline, frame, show } = replay;
  const glosses = useGlosses(frame?.source, model);
  const control = useFocus();
  const { map, attention } = useChosenMap(frame, model?.shape);

  return (
    <Panel id="probe" title={text.title} className="probe-panel">
      <ProbeForm watched={probe} disabled={status === 'preparing' || !live} />
      <SimplifiedNotice read={frame?.simplified} />
      {!frame && status === 'preparing' && (
        <Progress label={tagging ? messages.train.fusion.waiting : messages.train.preparing} />
      )}
      {frame && map && (
        <div className="stack probe-figure" aria-busy={status === 'preparing' && !opening}>
          <AttentionFigure {...{ map, glosses, control }} rowHeight={26} foldsAmong={1} />
          <p className="now-says">
            <span className="note">{frame === live ? text.nowSays : text.thenSaid(frame.step)}</span>
            <output className="target" dir="auto" aria-live="off" title={frame.output} data-probe-output>
              {frame.output || messages.translate.nothing}
            </output>
          </p>
          <div className="replay">
            {frame.weights[0].length > 0 && <Thumbnails frames={timeline} shown={frame} onPick={show} />}
            <ReplayPlayer {...replay} frame={frame} main />
          </div>
          <WeightsNote {...replay} frame={frame} />
          <LiveHeads {...{ frame, map, attention }} />
        </div>
      )}
    </Panel>
  );
}
