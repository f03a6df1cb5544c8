import type { ReactNode } from 'react';
import { range, sum } from '../../base/arrays';
import { messages } from '../../messages';
import type { ForcingTrace, ScoredRun } from '../../neural/inspect/forcing';
import type { Token } from '../../text/tokenizer-data';
import { Numbers } from '../../ui/figure-numbers';
import { textWidth, TOKEN_SIZE } from '../text-width';
import { tokenLabel } from '../token-layout';
import { fedLabel } from './layout';
import { Arrow, Bar, GUTTER, RowLabels } from './marks';
import { forcingNumbers } from './numbers';

const LEAST_COLUMN = 64;
const BAR_HEIGHT = 64;
/** The scale reaches at least this many nats, so that small losses look small. */
const LEAST_TOP = 4;
const Y = { reference: 16, fed: 62, guess: 108, foot: 146 + BAR_HEIGHT };

/** Both runs of a trace get the same columns and the same scale, so that two charts can be compared. */
function layOut({ reference, forced, free }: ForcingTrace): { xs: number[]; width: number; top: number } {
  const labelsAt = (step: number): string[] => [
    ...[reference, forced.guesses, free.guesses].flatMap((row) => (row[step] ? [tokenLabel(row, step)] : [])),
    ...[forced, free].flatMap(({ fed }) => (fed[step] ? [fedLabel(fed, step)] : [])),
  ];
  const widths = range(Math.max(reference.length, free.guesses.length)).map((step) =>
    Math.max(LEAST_COLUMN, ...labelsAt(step).map((label) => textWidth(label, TOKEN_SIZE) + 8)),
  );
  return {
    xs: widths.map((width, step) => GUTTER + sum(widths.slice(0, step)) + width / 2),
    width: GUTTER + sum(widths),
    top: Math.max(LEAST_TOP, ...forced.losses, ...free.losses),
  };
}

/** One run: a column a step, with what it was fed, what it guessed, and the reference token's loss J_t. */
export function ForcingChart({ trace, run }: { trace: ForcingTrace; run: 'forced' | 'free' }): ReactNode {
  const { label, rows, runs } = messages.attention.forcing;
  const { xs, width, top } = layOut(trace);
  return (
    <svg
      data-figure="forcing"
      data-run={run}
      role="img"
      aria-label={`${runs[run]}. ${label}`}
      width={width}
      height={Y.foot + 4}
    >
      <Numbers of={() => forcingNumbers(trace, run)} />
      <path className="cell-grid" d={`M${GUTTER} ${Y.foot}H${width}`} />
      {xs.map((_, step) => (
        <Column
          key={step}
          {...{ step, xs, top }}
          reference={trace.reference}
          run={trace[run]}
          isForced={run === 'forced'}
        />
      ))}
      <RowLabels
        labels={[
          { y: Y.reference, text: rows.reference },
          { y: Y.fed, text: rows.fed },
          { y: Y.guess, text: rows.guess },
          { y: Y.foot - 12, text: rows.loss, symbol: 'J' },
        ]}
      />
    </svg>
  );
}

interface ColumnProps {
  step: number;
  xs: number[];
  top: number;
  reference: Token[];
  run: ScoredRun;
  isForced: boolean;
}

function Column({ step, xs, top, reference, run, isForced }: ColumnProps): ReactNode {
  const x = xs[step];
  const [guess, loss] = [run.guesses[step], run.losses[step]];
  const word = (row: keyof typeof Y, className: string, label: string): ReactNode => (
    <text className={`figure-word ${className}`} x={x} y={Y[row]} data-row={row}>
      {label}
    </text>
  );
  // The arrow into a fed word shows where that word came from.
  const [from, to] = isForced ? [Y.reference + 14, Y.fed - 14] : [Y.guess - 14, Y.fed + 14];
  return (
    <g data-step={step} data-loss={loss?.toFixed(4)}>
      {reference[step] && word('reference', 'kept', tokenLabel(reference, step))}
      {guess && word('fed', step === 0 ? 'pruned' : isForced ? 'kept' : 'target', fedLabel(run.fed, step))}
      {guess && step > 0 && (
        <Arrow
          points={[
            [xs[step - 1] + 12, from],
            [x - 12, to],
          ]}
        />
      )}
      {guess &&
        word(
          'guess',
          guess.id === reference[step]?.id ? 'target' : 'warning wrong',
          tokenLabel(run.guesses, step),
        )}
      {loss !== undefined && (
        <Bar
          at={[x, Y.foot]}
          height={(BAR_HEIGHT * loss) / top}
          label={messages.attention.decimal(loss)}
          className="pruned"
        />
      )}
    </g>
  );
}
