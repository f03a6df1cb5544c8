import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { ScoredWords } from '../../statistical/word/views';
import type { Stretch } from '../../ui/fold';
import { SMALL_SIZE, textWidth, TOKEN_SIZE } from '../text-width';
import { spreadColumns } from './columns';

const BARS = { top: 20, height: 64 };
/** A bar spans this many powers of ten. */
const DECADES = 5;

/** Each word's probability as a bar on a log scale, above the order of the longest n-gram that training saw there. */
export function WordChances({
  scored,
  order,
  width = 0,
  stretch: { start, end } = { start: 0, end: scored.words.length },
}: {
  scored: ScoredWords;
  order: number;
  width?: number;
  /** The words to draw. END goes with the last. */
  stretch?: Stretch;
}): ReactNode {
  const { language: text, fineChance } = messages.statistical;
  const words = scored.words.slice(start, end);
  const labels = end < scored.words.length ? words : [...words, messages.charts.end];
  const scores = scored.scores.slice(start, start + labels.length);
  const chances = scores.map(({ logProbability }) => Math.exp(logProbability));
  const widths = labels.map((label, at) =>
    Math.max(
      textWidth(label, TOKEN_SIZE),
      ...[fineChance(chances[at]), text.gram(scores[at].order)].map((note) => textWidth(note, SMALL_SIZE)),
    ),
  );
  const { slots, right } = spreadColumns(widths, { left: 4, available: width, least: 8, most: 24 });
  const base = BARS.top + BARS.height;
  return (
    <svg
      data-figure="word-chances"
      className="statistical"
      role="img"
      aria-label={text.figure}
      width={right + 4}
      height={base + 54}
    >
      <path className="baseline" d={`M0 ${base}H${right + 4}`} />
      {slots.map(({ x, width }, at) => {
        const { logProbability, order: found } = scores[at];
        const height = Math.max(1, Math.round(BARS.height * (1 + logProbability / Math.LN10 / DECADES)));
        // The first words have fewer words before them, START included.
        const backedOff = found < Math.min(order, start + at + 2);
        return (
          <g
            key={at}
            transform={`translate(${x + width / 2})`}
            textAnchor="middle"
            data-log-probability={logProbability.toFixed(4)}
            data-order={found}
            data-backed-off={backedOff || undefined}
          >
            <rect
              className="bar"
              data-top={!backedOff || undefined}
              x={-16}
              width={32}
              y={base - height}
              height={height}
              rx={2}
            />
            <text className="figure" y={base - height - 10}>
              {fineChance(chances[at])}
            </text>
            <text className={at < words.length ? 'head target' : 'figure'} y={base + 18}>
              {labels[at]}
            </text>
            <text className={backedOff ? 'figure backed-off' : 'figure'} y={base + 43}>
              {text.gram(found)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
