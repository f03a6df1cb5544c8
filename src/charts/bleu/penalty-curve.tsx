import { line } from 'd3';
import type { ReactNode } from 'react';
import { range } from '../../base/arrays';
import { messages } from '../../messages';
import { brevityPenalty, type BleuScore } from '../../metrics/bleu-score';
import '../charts.css';
import { SMALL_SIZE, textWidth } from '../text-width';
import './bleu-charts.css';

const HEIGHT = 112;
const MARGIN = { top: 24, right: 8, bottom: 22, left: 18 };
const SAMPLES = 40;

/** The penalty for every candidate length at this reference length, and where this candidate stands. */
export function PenaltyCurve({ result, width }: { result: BleuScore; width: number }): ReactNode {
  const { count } = messages.ui;
  const { decimals, score: text } = messages.bleu;
  const { candidateLength, referenceLength, brevityPenalty: penalty } = result;
  const longest = Math.max(1.5 * referenceLength, 1.15 * candidateLength, 1);
  const x = (length: number): number =>
    Math.round(10 * (MARGIN.left + ((width - MARGIN.left - MARGIN.right) * length) / longest)) / 10;
  const y = (value: number): number =>
    Math.round(10 * (MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - value))) / 10;
  const lengths = [...range(SAMPLES + 1).map((step) => (referenceLength * step) / SAMPLES), longest];
  const path = line<number>(x, (length) => y(brevityPenalty(length, referenceLength)));
  const centred = (label: string, length: number): number => {
    const half = textWidth(label, SMALL_SIZE) / 2;
    return Math.min(width - half, Math.max(MARGIN.left + half, x(length)));
  };
  const [own, other] = [`c = ${count(candidateLength)}`, `r = ${count(referenceLength)}`];
  const axisStart = width - textWidth(text.length, SMALL_SIZE) - 8;

  return (
    <svg
      data-figure="brevity-penalty"
      data-candidate-length={candidateLength}
      data-reference-length={referenceLength}
      data-penalty={penalty}
      role="img"
      aria-label={text.curve(candidateLength, referenceLength, decimals(penalty, 4))}
      width={width}
      height={HEIGHT}
    >
      <g className="axis">
        {[0, 1].map((tick) => (
          <g key={tick} transform={`translate(0,${y(tick)})`}>
            <line x1={MARGIN.left} x2={x(longest)} />
            <text x={MARGIN.left - 8} dy="0.35em" textAnchor="end">
              {tick}
            </text>
          </g>
        ))}
        {centred(own, candidateLength) + textWidth(own, SMALL_SIZE) / 2 < axisStart && (
          <text x={width} y={HEIGHT - 5} textAnchor="end">
            {text.length}
          </text>
        )}
      </g>
      <path className="guide dashed" d={`M${x(referenceLength)},${y(0)}V${MARGIN.top - 6}`} />
      <text className="guide-label" x={centred(other, referenceLength)} y={13}>
        {other}
      </text>
      <path className="guide" d={path(lengths)!} />
      <g className="target">
        <path className="guide" d={`M${x(candidateLength)},${y(0)}V${y(penalty)}`} />
        <circle cx={x(candidateLength)} cy={y(penalty)} r={5} fill="currentColor" />
        <text className="guide-label" x={centred(own, candidateLength)} y={HEIGHT - 5}>
          {own}
        </text>
      </g>
    </svg>
  );
}
