import { Fragment, type ReactNode } from 'react';
import { messages } from '../../messages';
import { GLOSS_HEIGHT, TOKEN_HEIGHT, TokenRow } from '../token-row';
import { freshAt, type DiagramLayout, type DiagramProps } from './layout';
import {
  Across,
  Down,
  EMBEDDING_HEIGHT,
  fallingCurve,
  GUTTER,
  largest,
  STRIP_HEIGHT,
  STRIP_WIDTH,
  VectorStrip,
  type RowLabel,
} from './marks';

const WORDS_BOTTOM = GLOSS_HEIGHT + TOKEN_HEIGHT;
const EMBEDDINGS_TOP = WORDS_BOTTOM + 2;
const STATES_TOP = EMBEDDINGS_TOP + EMBEDDING_HEIGHT + 10;
export const ENCODER_BOTTOM = STATES_TOP + STRIP_HEIGHT;

type Props = DiagramProps & { layout: DiagramLayout };

export function encoderLabels(): RowLabel[] {
  const { rows } = messages.attention.diagram;
  return [
    { y: WORDS_BOTTOM - TOKEN_HEIGHT / 2, text: rows.source },
    { y: EMBEDDINGS_TOP + EMBEDDING_HEIGHT / 2, text: rows.embedding, symbol: 'x', className: 'source' },
    { y: STATES_TOP + STRIP_HEIGHT / 2, text: rows.encoder, symbol: 'h', className: 'source' },
  ];
}

/** The source words, each above its embedding and its state, with an arrow for each direction of reading. */
export function EncoderRow({ trace, moment, layout, glosses = [], control }: Props): ReactNode {
  const { bidirectional } = trace.architecture;
  const middle = STATES_TOP + STRIP_HEIGHT / 2;
  const forwardY = bidirectional ? middle - 6 : middle;
  const limit = largest(trace.embeddings);
  return (
    <>
      <g transform={`translate(${GUTTER},${GLOSS_HEIGHT})`}>
        <TokenRow tokens={trace.source} side="source" layout={layout.source} {...{ glosses, control }} />
      </g>
      {layout.encoderXs.map((x, j) => (
        <VectorStrip
          key={j}
          name={`x${j + 1}`}
          values={trace.embeddings[j]}
          at={[x, EMBEDDINGS_TOP]}
          className={moment.stage === 'tokens' ? 'source now' : 'source'}
          height={EMBEDDING_HEIGHT}
          limit={limit}
        />
      ))}
      <g className={moment.stage === 'tokens' ? 'not-yet' : freshAt(moment, 'states')}>
        {layout.encoderXs.map((x, j, xs) => {
          const [left, right] = [xs[j - 1] + STRIP_WIDTH / 2 + 2, x - STRIP_WIDTH / 2 - 2];
          return (
            <Fragment key={j}>
              <Down x={x} from={STATES_TOP - 9} to={STATES_TOP - 1} />
              {j > 0 && <Across y={forwardY} from={left} to={right} />}
              {j > 0 && bidirectional && <Across y={middle + 6} from={right} to={left} />}
              <VectorStrip
                name={`h${j + 1}`}
                values={trace.encoderStates[j]}
                at={[x, STATES_TOP]}
                className="source"
              />
            </Fragment>
          );
        })}
      </g>
    </>
  );
}

/** Each direction's last state starts the decoder. The backward one ends at the first word. */
export function Bridge({ trace, moment, layout, decoderTop }: Props & { decoderTop: number }): ReactNode {
  const { encoderXs, decoderXs } = layout;
  const lastStates = encoderXs.filter(
    (_, j) => j === encoderXs.length - 1 || (j === 0 && trace.architecture.bidirectional),
  );
  return (
    <g data-part="bridge" className={moment.stage === 'tokens' ? 'not-yet' : freshAt(moment, 'states')}>
      {lastStates.map((x) => (
        <path
          key={x}
          className="wire active source"
          d={fallingCurve([x, ENCODER_BOTTOM], [decoderXs[0], decoderTop - 10])}
        />
      ))}
      <Down className="active source" x={decoderXs[0]} from={decoderTop - 10} to={decoderTop - 2} />
    </g>
  );
}
