import type { ReactNode } from 'react';
import { messages } from '../../messages';
import { frameOf } from '../../neural/inspect/decoder-trace';
import { sizesOf } from '../../neural/recurrent/parameters';
import type { Recurrent } from '../../neural/settings';
import { Numbers } from '../../ui/figure-numbers';
import { useMotion } from '../motion';
import { SMALL_SIZE, textWidth } from '../text-width';
import { DecoderRow, frameDecoder } from './decoder-row';
import { Bridge, ENCODER_BOTTOM, encoderLabels, EncoderRow } from './encoder-row';
import { layOutDiagram, type DiagramProps } from './layout';
import { RowLabels, STRIP_HEIGHT, STRIP_WIDTH } from './marks';
import { stepNumbers } from './numbers';

const DECODER_TOP = ENCODER_BOTTOM + 130;
const RING = 5;

/** How many numbers pass from the encoder to the decoder: s_0, and an LSTM's cell. */
export function bottleneckSize(architecture: Recurrent): number {
  const { hidden, cell } = sizesOf(architecture);
  return hidden + cell;
}

/** The plain encoder-decoder, in which the whole source has to pass through the decoder's first state. */
export function BottleneckDiagram(props: DiagramProps): ReactNode {
  const text = messages.attention.diagram;
  const layout = layOutDiagram(props);
  const parts = { ...props, layout };
  const [x] = layout.decoderXs;
  const label = text.bottleneck(bottleneckSize(props.trace.architecture));
  const labelX = x + STRIP_WIDTH / 2;
  const { labels, width, height } = frameDecoder(parts, DECODER_TOP);
  return (
    <svg
      data-figure="bottleneck"
      className={useMotion(frameOf(props.trace, props.moment))}
      role="group"
      aria-label={text.bottleneckLabel}
      width={Math.max(width, labelX + textWidth(label, SMALL_SIZE))}
      height={height}
      data-stage={props.moment.stage}
    >
      <Numbers of={() => stepNumbers(props.trace, props.moment.step)} />
      <EncoderRow {...parts} />
      <Bridge {...parts} decoderTop={DECODER_TOP - RING} />
      <rect
        className="wire active warning"
        x={x - STRIP_WIDTH / 2 - RING}
        y={DECODER_TOP - RING}
        width={STRIP_WIDTH + 2 * RING}
        height={STRIP_HEIGHT + 2 * RING}
        rx={8}
      />
      <text className="row-label warning" x={labelX} y={DECODER_TOP - 18}>
        {label}
      </text>
      <DecoderRow {...parts} top={DECODER_TOP} />
      <RowLabels labels={[...encoderLabels(), ...labels]} />
    </svg>
  );
}
