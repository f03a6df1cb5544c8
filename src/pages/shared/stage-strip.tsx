/** Translators side by side, each with its translation of one sentence and its test BLEU. */
import type { ReactNode } from 'react';
import { messages } from '../../messages';
import './stage-strip.css';

/** Each child is a button or a link with the class `stage-card`, around a `StageFace`. With `figure`, it is one. */
export function StageStrip({
  label,
  figure,
  children,
}: {
  label: string;
  figure?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="stage-strip" role="group" aria-label={label} data-figure={figure}>
      {children}
    </div>
  );
}

export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span className="meter">
      <span style={{ width: `${100 * share}%` }} />
    </span>
  );
}

interface Props {
  /** From 1. */
  number: number;
  name: ReactNode;
  output: ReactNode;
  /** The output is about to be replaced. */
  pending: boolean;
  /** As it is written. */
  score: string;
  /** Stands before the score. */
  lead?: ReactNode;
  /** How much of its bar the score fills. */
  share: number;
}

export function StageFace({ number, name, output, pending, score, lead, share }: Props): ReactNode {
  return (
    <>
      <span className="stage-name">
        <span className="stage-number">{number}</span>
        {name}
      </span>
      <bdi className="stage-output target" data-output aria-busy={pending}>
        {output}
      </bdi>
      <span className="stage-bleu note">
        {messages.systems.testBleu} {lead}
        <b data-bleu>{score}</b>
        <Meter share={share} />
      </span>
    </>
  );
}
