import type { ReactNode } from 'react';
import { range } from '../base/arrays';
import { messages } from '../messages';
import { hasAttention, type Architecture } from '../neural/settings';
import { Arrow, type Point } from './decoder/marks';
import { SMALL_SIZE, textWidth } from './text-width';

const LAYER = 22;
const GAP = 6;
const TOP = 20;
const FOOT = 24;
const LEAST_STACK = 90;
const WIDEST_STACK = 170;

/** A dot for each head, or an arrow for each direction in which an RNN reads. */
function LayerMarks({
  shape,
  side,
  width,
}: {
  shape: Architecture;
  side: 'encoder' | 'decoder';
  width: number;
}): ReactNode {
  if (shape.family === 'transformer') {
    const pitch = Math.min(14, (width - 12) / shape.heads);
    return range(shape.heads).map((head) => (
      <circle
        key={head}
        className="value-bar attention"
        cx={width / 2 + pitch * (head - (shape.heads - 1) / 2)}
        cy={LAYER / 2}
        r={Math.min(4, pitch / 2 - 0.5)}
      />
    ));
  }
  const across = (y: number): Point[] => [[18, y], [width - 18, y]]; // prettier-ignore
  const arrows =
    side === 'encoder' && shape.bidirectional ? [across(7), across(15).reverse()] : [across(LAYER / 2)];
  return arrows.map((points, index) => (
    <Arrow key={index} points={points} className={side === 'encoder' ? 'source' : 'target'} />
  ));
}

/** The encoder's and the decoder's layers, from the bottom up, and what passes from one to the other. */
export function NetworkPicture({ shape, width = 0 }: { shape: Architecture; width?: number }): ReactNode {
  const text = messages.train.picture;
  const isTransformer = shape.family === 'transformer';
  const bridge = isTransformer ? text.cross : hasAttention(shape) ? text.attention : text.oneVector;
  const between = textWidth(bridge, SMALL_SIZE) + 16;
  const stack = Math.max(LEAST_STACK, Math.min(WIDEST_STACK, Math.floor((width - between) / 2) - 1));
  const foot = TOP + Math.max(shape.encoderLayers, shape.decoderLayers) * (LAYER + GAP) - GAP;
  const middleOf = (layer: number): number => foot - layer * (LAYER + GAP) - LAYER / 2;
  const xs = { encoder: 1, decoder: 1 + stack + between };
  // Every layer of a Transformer's decoder looks at the encoder's top. An RNN's top layer asks, or each starts from it.
  const reached =
    hasAttention(shape) && !isTransformer ? [shape.decoderLayers - 1] : range(shape.decoderLayers);
  const [from, fork] = [middleOf(shape.encoderLayers - 1), xs.decoder - 16];
  const detail = isTransformer
    ? text.heads(shape.heads, shape.embeddingSize)
    : text.cell(messages.ui.model.cells[shape.cell], shape.hiddenSize);

  return (
    <svg
      data-figure="network"
      role="img"
      aria-label={text.label(
        messages.train.settings.families[shape.family],
        shape.encoderLayers,
        shape.decoderLayers,
        detail,
      )}
      width={xs.decoder + stack + 1}
      height={foot + FOOT}
    >
      {(['encoder', 'decoder'] as const).map((side) => (
        <g key={side} transform={`translate(${xs[side]},0)`} data-stack={side}>
          {range(shape[`${side}Layers`]).map((layer) => (
            <g
              key={layer}
              className={`vector ${side === 'encoder' ? 'source' : 'target'}`}
              transform={`translate(0,${middleOf(layer) - LAYER / 2})`}
            >
              <rect width={stack} height={LAYER} rx={5} />
              <LayerMarks {...{ shape, side }} width={stack} />
            </g>
          ))}
          <text
            className={`figure-number ${side === 'encoder' ? 'source' : 'target'}`}
            x={stack / 2}
            y={middleOf(shape[`${side}Layers`] - 1) - LAYER / 2 - 11}
          >
            {messages.attention.diagram.rows[side]}
          </text>
        </g>
      ))}
      {reached.map((layer) => (
        <Arrow
          key={layer}
          className={hasAttention(shape) ? 'attention' : 'warning'}
          points={[
            [1 + stack, from],
            [fork, from],
            [fork, middleOf(layer)],
            [xs.decoder - 2, middleOf(layer)],
          ]}
        />
      ))}
      <text
        className={`figure-number ${hasAttention(shape) ? 'attention' : 'warning'}`}
        x={1 + stack + between / 2}
        y={Math.min(from, middleOf(reached.at(-1)!)) - 12}
      >
        {bridge}
      </text>
      <text className="row-label" x={(xs.decoder + stack) / 2} y={foot + FOOT / 2 + 2} textAnchor="middle">
        {detail}
      </text>
    </svg>
  );
}
