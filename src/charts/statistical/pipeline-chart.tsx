import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { Lattice, Step } from '../../statistical/word/lattice';
import type { Glosses } from '../../state/glosses';
import type { Stretch } from '../../ui/fold';
import { SMALL_SIZE, textWidth, TOKEN_SIZE } from '../text-width';
import {
  BOX,
  CandidateBox,
  candidateWidth,
  HEAD_HEIGHT,
  Heads,
  headWidth,
  phraseLabel,
  spreadColumns,
} from './columns';

const SHOWN = 3;
const ARROW = 44;
const PADDING = 12;

interface Props {
  lattice: Lattice;
  /** One step for each column, in order. */
  path: Step[];
  glosses?: Glosses;
  width?: number;
  /** The columns to draw. */
  stretch?: Stretch;
}

/** Word-for-word translation in its three stages: a band for each, and a column for each word. */
export function PipelineChart({
  lattice,
  path,
  glosses: allGlosses = [],
  width = 0,
  stretch,
}: Props): ReactNode {
  const text = messages.statistical.words;
  const drawn = <Each,>(all: readonly Each[]): Each[] => all.slice(stretch?.start, stretch?.end);
  const [columns, glosses] = [drawn(lattice.columns), drawn(allGlosses)];
  const chosen = drawn(path).map(({ candidate }, at) => columns[at].candidates[candidate]);
  const offers = columns.map(({ candidates }, at) =>
    candidates.filter((each) => each.words.length > 0 || each === chosen[at]).slice(0, SHOWN),
  );
  const widths = columns.map((column, at) =>
    Math.max(
      headWidth(column, glosses[at]),
      textWidth(phraseLabel(chosen[at].words), TOKEN_SIZE),
      ...offers[at].map(candidateWidth),
    ),
  );
  const labels = [text.analysis, text.transfer, text.generation];
  const left =
    2 * PADDING +
    Math.max(
      ...labels.flatMap(({ name, does }) => [textWidth(name, BOX.wordSize), textWidth(does, SMALL_SIZE)]),
    );
  const { slots, right } = spreadColumns(widths, { left, available: width, least: 12, most: 36 });
  const heights = [HEAD_HEIGHT, SHOWN * BOX.pitch - 6, HEAD_HEIGHT - 8].map((inner) => inner + 2 * PADDING);
  const tops = [0, heights[0] + ARROW, heights[0] + heights[1] + 2 * ARROW];
  const full = Math.max(width, right + PADDING);

  return (
    <svg
      data-figure="pipeline"
      className="statistical"
      role="img"
      aria-label={text.figure}
      width={full}
      height={tops[2] + heights[2]}
    >
      {labels.map(({ name, does }, band) => (
        <g key={band} transform={`translate(0,${tops[band]})`}>
          <rect className="stage-band" width={full} height={heights[band]} rx={8} />
          <text className="band-name" x={PADDING} y={heights[band] / 2 - 10}>
            {name}
          </text>
          <text className="figure" x={PADDING} y={heights[band] / 2 + 11}>
            {does}
          </text>
          {band > 0 && (
            <path
              className="arrow"
              d={slots
                .map(({ x, width }) => `M${x + width / 2} ${8 - ARROW}v${ARROW - 16}m-5-6 5 6 5-6`)
                .join('')}
            />
          )}
        </g>
      ))}
      <g transform={`translate(0,${PADDING})`}>
        <Heads heads={columns} {...{ slots, glosses }} />
      </g>
      {slots.map((slot, at) => (
        <g key={at} data-word={at}>
          {offers[at].map((candidate, row) => (
            <CandidateBox
              key={row}
              {...{ candidate, slot }}
              top={tops[1] + PADDING + row * BOX.pitch}
              data-best={candidate === chosen[at] || undefined}
            />
          ))}
          <text className="head target" x={slot.x + slot.width / 2} y={tops[2] + heights[2] / 2}>
            {phraseLabel(chosen[at].words)}
          </text>
        </g>
      ))}
    </svg>
  );
}
