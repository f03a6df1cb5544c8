import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { CorpusOverview } from '../../metrics/corpus-view';
import { Numbers } from '../../ui/figure-numbers';
import '../charts.css';
import { SMALL_SIZE, textWidth } from '../text-width';
import './bleu-charts.css';
import { bandNumbers } from './numbers';

const HEIGHT = 190;
const MARGIN = { top: 62, side: 16, bottom: 24 };
const TICKS = [0, 20, 40, 60, 80, 100];

/** The sentences' own scores in bands, with the corpus's score and their mean marked. */
export function ScoreHistogram({ overview, width }: { overview: CorpusOverview; width: number }): ReactNode {
  const text = messages.bleu.corpus;
  const { bands, bleu, meanSentenceBleu } = overview;
  const x = (score: number): number => Math.round(MARGIN.side + ((width - 2 * MARGIN.side) * score) / 100);
  const base = HEIGHT - MARGIN.bottom;
  const heightOf = (sentences: number): number =>
    Math.ceil(((base - MARGIN.top) * sentences) / Math.max(...bands));
  const step = 100 / bands.length;
  const labels = bands.map(messages.ui.count);
  const labelsFit = labels.every((label) => textWidth(label, SMALL_SIZE) < x(step) - x(0));
  const markers = [
    { label: text.corpusBleu, score: bleu.score, className: 'guide', top: 18 },
    { label: text.mean, score: meanSentenceBleu, className: 'guide dashed', top: 38 },
  ];
  // Each label stands on the side of its line that the other line is not on, where it fits.
  const labelStart = (label: string, score: number): number => {
    const length = textWidth(label, SMALL_SIZE);
    const wanted = score < Math.max(bleu.score, meanSentenceBleu) ? x(score) - length - 6 : x(score) + 6;
    return Math.min(width - length, Math.max(0, wanted));
  };

  return (
    <svg data-figure="sentence-scores" role="img" aria-label={text.histogram} width={width} height={HEIGHT}>
      <Numbers of={() => bandNumbers(overview)} />
      {bands.map((sentences, band) => (
        <rect
          key={band}
          className="band"
          data-sentences={sentences}
          x={x(band * step) + 1}
          y={base - heightOf(sentences)}
          width={x(step) - x(0) - 2}
          height={heightOf(sentences)}
        >
          <title>{labels[band]}</title>
        </rect>
      ))}
      {markers.map(({ label, score, className, top }) => (
        <g key={label} data-marker={score}>
          <path className={className} d={`M${x(score)},${base}V${top - 14}`} />
          <text className="marker-label haloed" x={labelStart(label, score)} y={top - 3}>
            {label}
          </text>
        </g>
      ))}
      <g className="axis" textAnchor="middle">
        <line x1={x(0)} x2={x(100)} y1={base} y2={base} />
        {TICKS.map((tick) => (
          <text key={tick} x={x(tick)} y={HEIGHT - 5}>
            {tick}
          </text>
        ))}
        {bands.map(
          (sentences, band) =>
            labelsFit &&
            sentences > 0 && (
              <text
                key={band}
                className="haloed"
                x={x((band + 0.5) * step)}
                y={base - heightOf(sentences) - 5}
              >
                {labels[band]}
              </text>
            ),
        )}
      </g>
    </svg>
  );
}
