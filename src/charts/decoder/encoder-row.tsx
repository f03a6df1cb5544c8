import { Fragment, type ReactNode } from 'react';
import { messages } from '../../messages';
import { GLOSS_HEIGHT, TOKEN_HEIGHT, TokenRow } from '../token-row';
import type { DiagramLayout, DiagramProps } from './layout';
import { Arrow, fallingCurve, GUTTER, STRIP_HEIGHT, STRIP_WIDTH, VectorStrip, type RowLabel } from './marks';

const WORDS_BOTTOM = GLOSS_HEIGHT + TOKEN_HEIGHT;
const STATES_TOP = WORDS_BOTTOM + 12;
export const ENCODER_BOTTOM = STATES_TOP + STRIP_HEIGHT;

type Props = DiagramProps & { layout: DiagramLayout };

export function encoderLabels(): RowLabel[] {
  const { rows } = messages.attention.diagram;
  return [
    { y: WORDS_BOTTOM - TOKEN_HEIGHT / 2, text: rows.source },
    { y: STATES_TOP + STRIP_HEIGHT / 2, text: rows.encoder, symbol: 'h', className: 'source' },
  ];
}

/** The source words, each above its state, with an arrow for each direction of reading. */
export function EncoderRow({ trace, layout, glosses = [], control }: Props): ReactNode {
  const { bidirectional } = trace.architecture;
  const middle = STATES_TOP + STRIP_HEIGHT / 2;
  const forwardY = bidirectional ? middle - 6 : middle;
  return (
    <>
      <g transform={`translate(${GUTTER},${GLOSS_HEIGHT})`}>
        <TokenRow tokens={trace.source} side="source" layout={layout.source} {...{ glosses, control }} />
      </g>
      {layout.encoderXs.map((x, j, xs) => {
        const [left, right] = [xs[j - 1] + STRIP_WIDTH / 2 + 2, x - STRIP_WIDTH / 2 - 2];
        return (
          <Fragment key={j}>
            <Arrow
              points={[
                [x, WORDS_BOTTOM + 1],
                [x, STATES_TOP - 1],
              ]}
            />
            {j > 0 && (
              <Arrow
                points={[
                  [left, forwardY],
                  [right, forwardY],
                ]}
              />
            )}
            {j > 0 && bidirectional && (
              <Arrow
                points={[
                  [right, middle + 6],
                  [left, middle + 6],
                ]}
              />
            )}
            <VectorStrip
              name={`h${j + 1}`}
              values={trace.encoderStates[j]}
              at={[x, STATES_TOP]}
              className="source"
            />
          </Fragment>
        );
      })}
    </>
  );
}

/** Each direction's last state starts the decoder. The backward one ends at the first word. */
export function Bridge({ trace, layout, decoderTop }: Props & { decoderTop: number }): ReactNode {
  const { encoderXs, decoderXs } = layout;
  const lastStates = encoderXs.filter(
    (_, j) => j === encoderXs.length - 1 || (j === 0 && trace.architecture.bidirectional),
  );
  return (
    <g data-part="bridge">
      {lastStates.map((x) => (
        <path
          key={x}
          className="wire active source"
          d={fallingCurve([x, ENCODER_BOTTOM], [decoderXs[0], decoderTop - 10])}
        />
      ))}
      <Arrow
        className="active source"
        points={[
          [decoderXs[0], decoderTop - 10],
          [decoderXs[0], decoderTop - 2],
        ]}
      />
    </g>
  );
}
