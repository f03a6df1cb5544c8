import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { hasReached, queryIndex, type Stage } from '../../neural/inspect/decoder-trace';
import { changesWeights } from '../../neural/inspect/what-if';
import { END } from '../../text/special-tokens';
import { Numbers } from '../../ui/figure-numbers';
import { tokenLabel } from '../token-layout';
import { DECODER_HEIGHT, decoderLabels, DecoderRow, WRITTEN_TOP } from './decoder-row';
import { Bridge, ENCODER_BOTTOM, encoderLabels, EncoderRow } from './encoder-row';
import { layOutDiagram, type DiagramLayout, type DiagramProps } from './layout';
import {
  Arrow,
  fallingCurve,
  GUTTER,
  RowLabels,
  SCORE_HEIGHT,
  ScorePill,
  STRIP_HEIGHT,
  STRIP_WIDTH,
  VectorStrip,
} from './marks';
import { stepNumbers } from './numbers';
import { WEIGHT_HEIGHT, WeightBar } from './weight-bar';

const SCORES_Y = ENCODER_BOTTOM + 12 + SCORE_HEIGHT / 2;
const WEIGHTS_FOOT = SCORES_Y + SCORE_HEIGHT / 2 + 22 + WEIGHT_HEIGHT;
const CONTEXT_TOP = WEIGHTS_FOOT + 42;
const CONTEXT_BOTTOM = CONTEXT_TOP + STRIP_HEIGHT;
const DECODER_TOP = CONTEXT_BOTTOM + 24;

interface Props extends DiagramProps {
  /** The source position whose numbers are being worked through. */
  position?: number;
  onWeight?(position: number, weight: number): void;
}

type PartProps = Props & { layout: DiagramLayout };

/** The unrolled encoder and decoder, with as much of one step's attention as has been computed. */
export function DecoderDiagram(props: Props): ReactNode {
  const { label, rows } = messages.attention.diagram;
  const { trace, moment } = props;
  const layout = layOutDiagram(props);
  const parts = { ...props, layout };
  const reached = (stage: Stage): boolean => hasReached(trace.architecture, moment.stage, stage);
  return (
    <svg
      data-figure="decoder"
      role="group"
      aria-label={label}
      width={layout.width}
      height={DECODER_TOP + DECODER_HEIGHT}
      data-stage={moment.stage}
    >
      <Numbers of={() => stepNumbers(trace, moment.step)} />
      <EncoderRow {...parts} />
      {!reached('scores') && <Bridge {...parts} decoderTop={DECODER_TOP} />}
      {reached('scores') && <Scores {...parts} />}
      {reached('sum') && <Context {...parts} />}
      {reached('softmax') && <Weights {...parts} />}
      <DecoderRow {...parts} top={DECODER_TOP} />
      <RowLabels
        labels={[
          ...encoderLabels(),
          { y: SCORES_Y, text: rows.scores, symbol: 'e' },
          { y: WEIGHTS_FOOT - WEIGHT_HEIGHT / 2, text: rows.weights, symbol: 'α', className: 'attention' },
          { y: CONTEXT_TOP + STRIP_HEIGHT / 2, text: rows.context, symbol: 'a', className: 'attention' },
          ...decoderLabels(DECODER_TOP),
        ]}
      />
    </svg>
  );
}

/** The query runs from a decoder state past every encoder state, and meets each in a score. */
function Scores({ trace, moment, layout, position }: PartProps): ReactNode {
  const text = messages.attention;
  const queryX = layout.decoderXs[queryIndex(trace.architecture, moment.step)] - 12;
  const channel = DECODER_TOP - 11;
  const active = moment.stage === 'scores' ? 'active' : '';
  return (
    <g data-part="scores">
      <path
        className={`wire query target ${active}`}
        d={`M${queryX} ${DECODER_TOP}V${channel}H${GUTTER - 6}M${GUTTER - 6} ${SCORES_Y}H${layout.encoderXs.at(-1)}`}
      />
      <g className="sticks-left">
        <path className={`wire query target ${active}`} d={`M${GUTTER - 6} ${channel}V${SCORES_Y}`} />
        <text className="row-label target" x={GUTTER} y={channel - 11}>
          {text.diagram.query}
        </text>
      </g>
      {layout.encoderXs.map((x, j) => (
        <ScorePill
          key={j}
          score={trace.steps[moment.step].scores[j]}
          at={[x, SCORES_Y]}
          from={ENCODER_BOTTOM}
          isChosen={j === position}
          active={active && 'source'}
        />
      ))}
    </g>
  );
}

function Weights({ trace, moment: { step }, layout, onWeight }: PartProps): ReactNode {
  const text = messages.attention.diagram;
  const { source, whatIf, weights, steps } = trace;
  return (
    <g data-part="weights">
      {layout.encoderXs.map((x, j) =>
        whatIf.masked.includes(j) ? (
          <text
            key={j}
            className="figure-number pruned"
            x={x}
            y={WEIGHTS_FOOT - 10}
            data-weight={weights[step][j].toFixed(4)}
          >
            {text.masked}
          </text>
        ) : (
          <WeightBar
            key={j}
            at={[x, WEIGHTS_FOOT]}
            label={text.weightOn(tokenLabel(source, j), j + 1)}
            weight={weights[step][j]}
            ownWeight={changesWeights(whatIf, step) ? steps[step].ownWeights[j] : undefined}
            className={source[j].id === END ? 'pruned' : 'attention'}
            onChange={onWeight && ((weight) => onWeight(j, weight))}
          />
        ),
      )}
    </g>
  );
}

/** The weighted sum, and where it goes: always to the output, and with one wiring into the state too. */
function Context({ trace, moment: { step, stage }, layout }: PartProps): ReactNode {
  const x = layout.decoderXs[step + 1];
  const [side, middle] = [x + STRIP_WIDTH / 2, CONTEXT_TOP + STRIP_HEIGHT / 2];
  const intoState = trace.architecture.wiring === 'attend-first' && stage !== 'sum';
  return (
    <g data-part="context">
      {layout.encoderXs.map((from, j) => {
        const weight = trace.weights[step][j];
        return (
          <path
            key={j}
            className="attention-link"
            d={fallingCurve([from, WEIGHTS_FOOT + 2], [x, CONTEXT_TOP])}
            strokeWidth={(1 + 6 * weight).toFixed(1)}
            strokeOpacity={(weight && 0.12 + 0.7 * weight).toFixed(2)}
          />
        );
      })}
      <VectorStrip
        name="a"
        values={trace.steps[step].context}
        at={[x, CONTEXT_TOP]}
        className="attention now"
      />
      {intoState && (
        <Arrow
          className={stage === 'update' ? 'active attention' : 'attention'}
          points={[
            [x, CONTEXT_BOTTOM + 1],
            [x, DECODER_TOP - 2],
          ]}
        />
      )}
      {stage === 'output' && (
        <Arrow
          className="active attention"
          points={[
            [side + 1, middle],
            [side + 8, middle],
            [side + 8, DECODER_TOP + STRIP_HEIGHT + 2],
            [x + 9, DECODER_TOP + WRITTEN_TOP - 2],
          ]}
        />
      )}
    </g>
  );
}
