import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { frameOf, hasReached, queryIndex } from '../../neural/inspect/decoder-trace';
import { Numbers } from '../../ui/figure-numbers';
import { useMotion } from '../motion';
import { attentionLabels, Scores, SCORES_Y, Weights, WEIGHTS_FOOT } from './attention-rows';
import { DecoderRow, frameDecoder, WRITTEN_TOP } from './decoder-row';
import { Bridge, ENCODER_BOTTOM, encoderLabels, EncoderRow } from './encoder-row';
import { freshAt, layOutDiagram, type DiagramLayout, type DiagramProps } from './layout';
import {
  Arrow,
  Blanks,
  Down,
  Flow,
  GUTTER,
  RowLabels,
  STRIP_HEIGHT,
  STRIP_WIDTH,
  VectorStrip,
} from './marks';
import { stepNumbers } from './numbers';

const FLOW_TOP = ENCODER_BOTTOM + WEIGHTS_FOOT + 2;
const CONTEXT_TOP = FLOW_TOP + 30;
const CONTEXT_BOTTOM = CONTEXT_TOP + STRIP_HEIGHT;
const DECODER_TOP = CONTEXT_BOTTOM + 17;

type PartProps = DiagramProps & { layout: DiagramLayout };

/** The unrolled encoder and decoder, with as much of one step's attention as has been computed. */
export function DecoderDiagram(props: DiagramProps): ReactNode {
  const { label, rows } = messages.attention.diagram;
  const { trace, moment } = props;
  const layout = layOutDiagram(props);
  const parts = { ...props, layout };
  const columns = { ...props, xs: layout.encoderXs, top: ENCODER_BOTTOM };
  const { labels, ...size } = frameDecoder(parts, DECODER_TOP);
  return (
    <svg
      data-figure="decoder"
      className={useMotion(frameOf(trace, moment))}
      role="group"
      aria-label={label}
      {...size}
      data-stage={moment.stage}
    >
      <Numbers of={() => stepNumbers(trace, moment.step)} />
      <EncoderRow {...parts} />
      {hasReached(trace.architecture, moment.stage, 'scores') && <Query {...parts} />}
      <Scores {...columns} />
      <Context {...parts} />
      <Weights {...columns} />
      {moment.stage === 'states' && <Bridge {...parts} decoderTop={DECODER_TOP} />}
      <DecoderRow {...parts} top={DECODER_TOP} />
      <RowLabels
        labels={[
          ...encoderLabels(),
          ...attentionLabels(ENCODER_BOTTOM),
          { y: CONTEXT_TOP + STRIP_HEIGHT / 2, text: rows.context, symbol: 'a', className: 'attention' },
          ...labels,
        ]}
      />
    </svg>
  );
}

/** The query runs from a decoder state past every encoder state, and meets each in a score. */
function Query({ trace, moment, layout }: PartProps): ReactNode {
  const x = layout.decoderXs[queryIndex(trace.architecture, moment.step)] - 12;
  const [channel, y] = [DECODER_TOP - 9, ENCODER_BOTTOM + SCORES_Y];
  const className = `wire query target ${moment.stage === 'scores' ? 'active' : ''}`;
  return (
    <>
      <path
        className={className}
        d={`M${x} ${DECODER_TOP}V${channel}H${GUTTER - 6}M${GUTTER - 6} ${y}H${layout.encoderXs.at(-1)}`}
      />
      <g className="sticks-left">
        <path className={className} d={`M${GUTTER - 6} ${channel}V${y}`} />
        <text className="row-label target" x={GUTTER} y={channel - 11}>
          {messages.attention.diagram.query}
        </text>
      </g>
    </>
  );
}

/** The weighted sum, and where it goes: always to the output, and with one wiring into the state too. */
function Context({ trace, moment, layout }: PartProps): ReactNode {
  const { step, stage } = moment;
  const x = layout.decoderXs[step + 1];
  if (!hasReached(trace.architecture, stage, 'sum')) return <Blanks xs={[x]} top={CONTEXT_TOP} />;
  const [side, middle] = [x + STRIP_WIDTH / 2, CONTEXT_TOP + STRIP_HEIGHT / 2];
  const intoState = trace.architecture.wiring === 'attend-first' && stage !== 'sum';
  return (
    <g data-part="context" className={freshAt(moment, 'sum')}>
      <Flow
        from={layout.encoderXs.map((from) => [from, FLOW_TOP])}
        weights={trace.weights[step]}
        to={[x, CONTEXT_TOP]}
      />
      <VectorStrip
        name="a"
        values={trace.steps[step].context}
        at={[x, CONTEXT_TOP]}
        className="attention now"
      />
      {intoState && (
        <Down
          className={stage === 'update' ? 'active attention' : 'attention'}
          x={x}
          from={CONTEXT_BOTTOM + 1}
          to={DECODER_TOP - 2}
        />
      )}
      {stage === 'output' && (
        <Arrow
          className="active attention"
          points={[
            [side + 1, middle],
            [side + 8, middle],
            [side + 8, DECODER_TOP + STRIP_HEIGHT + 8],
            [x + 9, DECODER_TOP + WRITTEN_TOP - 2],
          ]}
        />
      )}
    </g>
  );
}
