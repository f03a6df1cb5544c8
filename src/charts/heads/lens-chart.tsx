import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { Guess, HeadsTrace } from '../../neural/transformer/trace';
import type { FocusControl } from '../../state/focus';
import { Numbers } from '../../ui/figure-numbers';
import { candidateLabel } from '../decoder/candidates';
import { SMALL_SIZE, textWidth } from '../text-width';
import { tokenLabel, tokenWidth } from '../token-layout';
import { TOKEN_HEIGHT, TokenLabel } from '../token-row';
import './heads.css';

const ROW = 50;
const GUESS_SIZE = 18;
const LEAST_COLUMN = 58;
const WIDEST_COLUMN = 130;

const labelOf = (guess: Guess): string => candidateLabel({ ...guess, continues: guess.continuesWord });

interface Props extends Pick<HeadsTrace, 'lens' | 'target'> {
  control?: FocusControl;
  width?: number;
}

/** The likeliest token after each layer of the decoder, a column a step. Those that it goes on to write are framed. */
export function LensChart({ lens, target, control, width = 0 }: Props): ReactNode {
  const text = messages.heads.lens;
  const { columns } = messages.figures;
  const names = [...lens.map((_, layer) => text.after(layer + 1)), text.written];
  const left = Math.max(...names.map((name) => textWidth(name, SMALL_SIZE))) + 14;
  const even = Math.max(
    LEAST_COLUMN,
    Math.min(WIDEST_COLUMN, Math.floor((width - left - 2) / target.length)),
  );
  const widths = target.map((_, step) =>
    Math.max(
      even,
      16 +
        Math.max(
          tokenWidth(target, step),
          ...lens.map((guesses) => textWidth(labelOf(guesses[step]), GUESS_SIZE)),
        ),
    ),
  );
  const xs = widths.reduce((starts, each) => [...starts, starts.at(-1)! + each], [left]);
  const bottom = lens.length * ROW + 4;

  return (
    <svg
      data-figure="lens"
      role="group"
      aria-label={text.label}
      width={xs.at(-1)! + 2}
      height={bottom + TOKEN_HEIGHT}
    >
      <Numbers
        of={() => ({
          columns: [
            columns.step,
            columns.written,
            messages.heads.select.layer,
            columns.guess,
            columns.probability,
            text.writtenProbability,
          ],
          rows: target.flatMap((_, step) =>
            lens.map(({ [step]: guess }, layer) => [
              step + 1,
              tokenLabel(target, step),
              layer + 1,
              labelOf(guess),
              guess.probability,
              guess.writtenProbability,
            ]),
          ),
        })}
      />
      {lens.map((guesses, layer) =>
        guesses.map((guess, step) => (
          <g
            key={`${layer} ${step}`}
            className={guess.token === target[step].id ? 'guess-cell final' : 'guess-cell'}
            transform={`translate(${xs[step] + widths[step] / 2},${layer * ROW + 2})`}
            data-layer={layer + 1}
            data-step={step + 1}
          >
            <rect x={2 - widths[step] / 2} width={widths[step] - 4} height={ROW - 4} rx={6} />
            <text className="word" y={15}>
              {labelOf(guess)}
            </text>
            <text className="head-name" y={35}>
              {messages.attention.finePercent(guess.probability)}
            </text>
          </g>
        )),
      )}
      {target.map((_, index) => (
        <TokenLabel
          key={index}
          tokens={target}
          side="target"
          {...{ index, control }}
          box={{ x: xs[index] + 2, y: bottom, width: widths[index] - 4, height: TOKEN_HEIGHT }}
        />
      ))}
      <g className="sticks-left">
        <rect className="backdrop" width={left - 4} height="100%" />
        {names.map((name, row) => (
          <text
            key={row}
            className="head-name"
            y={row < lens.length ? (row + 0.5) * ROW : bottom + TOKEN_HEIGHT / 2}
          >
            {name}
          </text>
        ))}
      </g>
    </svg>
  );
}
