import type { ReactNode } from 'react';
import { argmax } from '../../base/arrays';
import { messages } from '../../messages';
import {
  isSameHead,
  labelOf,
  sharesOf,
  type Head,
  type HeadKind,
  type Shown,
  type Survey,
} from '../../neural/transformer/heads';
import { HeatmapThumbnail } from '../heatmap-thumbnail';
import { shownName } from '../numbers';
import { pressable } from '../pressable';
import { SMALL_SIZE, textWidth } from '../text-width';
import './heads.css';

const TOP = 22;
const GAP = 8;
const LINE = 18;

interface Props {
  kind: HeadKind;
  /** [layer][head] */
  layers: Float32Array[][][];
  /** With it, each head has a label. */
  survey?: Survey;
  selected?: Shown;
  off?: readonly Head[];
  /** Squares grow from the least size to the most, to fill the width. */
  sizes: [least: number, most: number];
  width?: number;
  onSelect?(head: Head): void;
}

/** What a head mostly looks at, and how often, as two short lines. */
function labelLines(survey: Survey | undefined, head: Head): string[] {
  const text = messages.heads.labels;
  const shares = sharesOf(survey, head);
  if (!shares) return [];
  const { place, share, isHabit } = labelOf(shares);
  return isHabit ? [text.short[place], messages.ui.percent(share)] : [text.mixed];
}

/** Every head of one kind as a small heatmap: a row for each layer, a column for each head. */
export function HeadGrid({
  kind,
  layers,
  survey,
  selected,
  off = [],
  sizes: [least, most],
  width = 0,
  onSelect,
}: Props): ReactNode {
  const text = messages.heads.grid;
  const heads = layers.map((row, layer) => row.map((_, head): Head => ({ kind, layer, head })));
  const left = textWidth(text.layer(layers.length), SMALL_SIZE) + GAP;
  const widest = Math.max(
    least,
    ...heads
      .flat()
      .flatMap((head) => labelLines(survey, head).map((line) => textWidth(line, SMALL_SIZE) - GAP / 2)),
  );
  const size = Math.floor(Math.max(widest, Math.min(most, (width - left) / layers[0].length - GAP)));
  const pitch = size + GAP + (survey ? 2 * LINE + 6 : 0);
  const xOf = (head: number): number => left + head * (size + GAP);

  return (
    <svg
      data-figure="heads"
      data-kind={kind}
      role="group"
      aria-label={messages.heads.kindNames[kind]}
      width={xOf(layers[0].length) - GAP / 2}
      height={TOP + layers.length * pitch - GAP / 2}
    >
      {layers[0].map((_, head) => (
        <text key={head} className="head-name" x={xOf(head) + size / 2} y={TOP / 2 - 2} textAnchor="middle">
          {text.head(head + 1)}
        </text>
      ))}
      {heads.map((row, layer) => (
        <g key={layer} transform={`translate(0,${TOP + layer * pitch})`}>
          <text className="head-name" y={size / 2}>
            {text.layer(layer + 1)}
          </text>
          {row.map((head) => {
            const weights = layers[layer][head.head];
            const isOff = off.some((other) => isSameHead(other, head));
            const isSelected =
              selected?.kind === kind &&
              selected.layer === layer &&
              (selected.head ?? head.head) === head.head;
            const lines = isOff ? [text.off] : labelLines(survey, head);
            return (
              <g
                key={head.head}
                className="head"
                transform={`translate(${xOf(head.head)},0)`}
                data-head={`${kind}-${layer + 1}-${head.head + 1}`}
                data-peaks={weights.map(argmax).join(' ')}
                data-selected={isSelected || undefined}
                data-off={isOff || undefined}
                {...(onSelect && {
                  ...pressable(() => onSelect(head), isSelected),
                  'aria-label': [shownName(head), ...lines].join(', '),
                })}
              >
                <rect className="hit" width={size} height={pitch - GAP} />
                <HeatmapThumbnail {...{ weights, size }} causal={kind === 'decoder'} />
                <rect className="head-frame" width={size} height={size} />
                {isOff && <path className="head-cross" d={`M0 0l${size} ${size}M0 ${size}L${size} 0`} />}
                {survey &&
                  lines.map((line, index) => (
                    <text
                      key={index}
                      className={index ? 'head-name' : 'head-label'}
                      x={size / 2}
                      y={size + LINE * (index + 0.5) + 3}
                      textAnchor="middle"
                    >
                      {line}
                    </text>
                  ))}
              </g>
            );
          })}
        </g>
      ))}
    </svg>
  );
}
