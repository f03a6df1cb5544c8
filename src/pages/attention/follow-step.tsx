import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { GUTTER } from '../../charts/decoder/marks';
import { zoomOf } from '../../ui/zoom';

/** Room for the state before a step's, and for the list of words to its right. */
const BEFORE = 90;
const AFTER = 160;

interface Props {
  sentence: string;
  step: number;
  /** The source position to keep in view as well, if both fit. */
  position: number;
  children: ReactNode;
}

/** Inside a Scroller, moves a long diagram sideways to each new step. The page itself stays where it is. */
export function FollowStep({ sentence, step, position, children }: Props): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const reveal = useEffectEvent(() => {
    const scroller = root.current!.parentElement!;
    const frame = scroller.getBoundingClientRect();
    const [state, source] = [`s${step + 1}`, `h${position + 1}`].map((name) =>
      scroller.querySelector(`[data-vector="${name}"]`)!.getBoundingClientRect(),
    );
    const zoom = zoomOf(scroller);
    const start = frame.left + GUTTER * zoom;
    const own = [state.left - BEFORE * zoom, state.right + AFTER * zoom];
    const both = [Math.min(own[0], source.left), Math.max(own[1], source.right)];
    const [left, right] = both[1] - both[0] <= frame.right - start ? both : own;
    if (left < start || right > frame.right)
      scroller.scrollLeft += (left + right - start - frame.right) / 2 / zoom;
  });
  useEffect(() => reveal(), [sentence, step]);
  return <div ref={root}>{children}</div>;
}
