import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { messages } from '../messages';
import { Icon } from './icon';
import { useClicker } from './steps';

/** Elements that have their own use for the arrow keys. */
const USES_ARROWS = 'input, select, textarea, dialog, .scroller, [data-uses-arrows]';

interface Props {
  /** Names the slider. */
  label: string;
  count: number;
  /** From 0 to count − 1. */
  step: number;
  onStep(step: number): void;
  /** What this step is, in a few words. */
  caption: string;
  stepMs?: number;
  /** For a page's main player: the arrow keys work wherever the focus is. */
  main?: boolean;
}

/** The one control for whatever has steps: play, step, back, scrub, and the arrow keys. */
export function Player({ label, count, step, onStep, caption, stepMs = 800, main }: Props): ReactNode {
  const text = messages.ui.player;
  const [wantsToPlay, setPlaying] = useState(false);
  const atEnd = step >= count - 1;
  if (wantsToPlay && atEnd) setPlaying(false);
  const playing = wantsToPlay && !atEnd;

  const moveTo = (next: number): void => {
    setPlaying(false);
    onStep(Math.max(0, Math.min(count - 1, next)));
  };
  const onArrow = (
    event: Pick<
      KeyboardEvent,
      'key' | 'target' | 'altKey' | 'metaKey' | 'defaultPrevented' | 'preventDefault'
    >,
  ): void => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (
      !move ||
      event.altKey ||
      event.metaKey ||
      event.defaultPrevented ||
      (event.target as Element).closest(USES_ARROWS)
    )
      return;
    event.preventDefault();
    moveTo(step + move);
  };
  const toggle = (): void => {
    if (atEnd) onStep(0);
    setPlaying(!playing);
  };

  const advance = useEffectEvent(() => onStep(step + 1));
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(advance, stepMs);
    return () => clearInterval(timer);
  }, [playing, stepMs]);

  const onPageKey = useEffectEvent(onArrow);
  useEffect(() => {
    if (!main) return;
    window.addEventListener('keydown', onPageKey);
    return () => window.removeEventListener('keydown', onPageKey);
  }, [main]);

  const root = useClicker({ step, count, main, moveTo });

  const idle = count < 2;
  return (
    <div
      className="player"
      data-control="player"
      data-repeats
      ref={root}
      role="group"
      aria-label={text.group(label)}
      onKeyDown={onArrow}
    >
      <button
        className="icon-only"
        aria-label={playing ? text.pause : text.play}
        disabled={idle}
        onClick={toggle}
      >
        <Icon name={playing ? 'pause' : 'play'} />
      </button>
      <button
        className="icon-only quiet"
        aria-label={text.back}
        disabled={idle}
        onClick={() => moveTo(step - 1)}
      >
        <Icon name="back" />
      </button>
      <button
        className="icon-only quiet"
        aria-label={text.forward}
        disabled={idle}
        onClick={() => moveTo(step + 1)}
      >
        <Icon name="forward" />
      </button>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={caption}
        min={0}
        max={count - 1}
        value={step}
        disabled={idle}
        onChange={({ target }) => moveTo(target.valueAsNumber)}
      />
      <output aria-live="off">{caption}</output>
    </div>
  );
}
