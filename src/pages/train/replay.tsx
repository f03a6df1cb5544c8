/** The moment of the run that the link names. The figures show it, and the buttons take its weights. */
import type { ReactNode } from 'react';
import { argmax } from '../../base/arrays';
import { messages } from '../../messages';
import type { Frame } from '../../services/training/frames';
import { stepsWithWeights } from '../../services/training/snapshots';
import { useSetting } from '../../state/link';
import { trainLink } from '../../state/links/train';
import { Player } from '../../ui/player';
import { useRun } from './run';

export interface Replay {
  /** From step 0 to the present. */
  timeline: Frame[];
  frame?: Frame;
  isPresent: boolean;
  hasWeights(frame: Frame): boolean;
  show(frame: Frame): void;
}

export function useReplay(): Replay {
  const { frames, live, snapshots, prepared } = useRun();
  const [moment = Infinity, setMoment] = useSetting(trainLink, 'moment', 'replace');
  const timeline = live ? [...frames.filter(({ step }) => step < live.step), live] : [];
  const frame = timeline.findLast(({ step }) => step <= moment) ?? timeline.at(0);
  const weighted = stepsWithWeights(snapshots, !prepared?.model.record.origins);
  return {
    timeline,
    frame,
    isPresent: frame === live,
    hasWeights: (each) => each === live || weighted.includes(each.step),
    show: (picked) => setMoment(picked === live ? undefined : picked.step),
  };
}

export function ReplayPlayer({
  timeline,
  frame,
  show,
  main,
}: Replay & { frame: Frame; main?: boolean }): ReactNode {
  const text = messages.train.probe;
  return (
    <Player
      label={text.replay}
      count={timeline.length}
      step={timeline.indexOf(frame)}
      onStep={(at) => show(timeline[at])}
      caption={text.step(frame.step)}
      stepMs={160}
      main={main}
    />
  );
}

/** Where some moments have no weights, says whether this one has. It keeps its line, so that scrubbing moves nothing. */
export function WeightsNote({ timeline, frame, hasWeights, show }: Replay & { frame: Frame }): ReactNode {
  const text = messages.train.weights;
  const kept = timeline.filter(hasWeights);
  if (kept.length === timeline.length) return null;
  const nearest = kept[argmax(kept.map(({ step }) => -Math.abs(step - frame.step)))];
  return (
    <p className="row note weights-note screen-only" data-testid="weights-note">
      {text.kept(kept.length, timeline.length, nearest === frame)}
      {nearest !== frame && <button onClick={() => show(nearest)}>{text.goTo(nearest.step)}</button>}
    </p>
  );
}
