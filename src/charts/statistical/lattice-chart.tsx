import type { ReactNode } from 'react';
import { messages } from '../../messages';
import type { Lattice, Step } from '../../statistical/word/lattice';
import type { Glosses } from '../../state/glosses';
import type { Stretch } from '../../ui/fold';
import { SMALL_SIZE, textWidth } from '../text-width';
import {
  BOX,
  CandidateBox,
  candidateWidth,
  gridButton,
  HEAD_HEIGHT,
  Heads,
  headWidth,
  phraseLabel,
  spreadColumns,
} from './columns';

const BADGE = 11;
/** The gap above each box. */
const INSERTION_HEIGHT = 19;
/** A path's own candidates are shown however far down they are. */
const LIKELIEST_SHOWN = 6;

export type PathOwner = 'own' | 'best';

interface Props {
  lattice: Lattice;
  /** The student's path, and the decoder's. */
  paths: Record<PathOwner, Step[]>;
  glosses?: Glosses;
  width?: number;
  /** The columns to draw. */
  stretch?: Stretch;
  showsAll?: boolean;
  onPick?(column: number, candidate: number): void;
}

/** A step's number: in a circle on the student's path, and in a square on the decoder's. */
export function StepBadge({
  owner,
  x,
  y,
  number,
}: {
  owner: PathOwner;
  x: number;
  y: number;
  number: number;
}): ReactNode {
  const half = number > 99 ? BADGE + 4 : BADGE;
  return (
    <g className={`step-badge ${owner}`} transform={`translate(${x},${y})`}>
      <rect x={-half} y={-BADGE} width={2 * half} height={2 * BADGE} rx={owner === 'own' ? BADGE : 3} />
      <text>{number}</text>
    </g>
  );
}

/** A column of candidates under each source word, with two paths that number them in the order of their visits. */
export function LatticeChart({
  lattice,
  paths: wholePaths,
  glosses: allGlosses = [],
  width = 0,
  stretch: { start, end } = { start: 0, end: lattice.columns.length },
  showsAll,
  onPick,
}: Props): ReactNode {
  const text = messages.statistical.lattice;
  const { insertions } = lattice;
  const [columns, glosses] = [lattice.columns.slice(start, end), allGlosses.slice(start, end)];
  // From here on, columns count from the first that is drawn.
  const shifted = (path: Step[]): Step[] => path.map((step) => ({ ...step, column: step.column - start }));
  const paths = { own: shifted(wholePaths.own), best: shifted(wholePaths.best) };
  const turnOf = (owner: PathOwner, column: number, candidate: number): number =>
    1 + paths[owner].findIndex((step) => step.column === column && step.candidate === candidate);
  const shown = columns.map(({ candidates }, column) =>
    [...candidates.keys()].filter(
      (at) =>
        showsAll ||
        at < LIKELIEST_SHOWN ||
        candidates[at].words.length === 0 ||
        turnOf('own', column, at) ||
        turnOf('best', column, at),
    ),
  );
  /** What a path inserts before its candidate in this column. */
  const insertedBy = (owner: PathOwner, column: number): string => {
    const insertion = paths[owner].find((step) => step.column === column)?.insertion;
    return insertion === undefined ? '' : `+${phraseLabel(insertions[insertion].words)}`;
  };
  const widths = columns.map((column, at) =>
    Math.max(
      headWidth(column, glosses[at]),
      textWidth(`${insertedBy('own', at)} ${insertedBy('best', at)}`, SMALL_SIZE),
      ...shown[at].map((index) => candidateWidth(column.candidates[index])),
    ),
  );
  const margin = 2 * BADGE + 2;
  const { slots, right } = spreadColumns(widths, {
    left: margin,
    available: width,
    least: 4 * BADGE,
    most: 90,
  });
  const topOf = (row: number): number =>
    HEAD_HEIGHT + INSERTION_HEIGHT + row * (BOX.height + INSERTION_HEIGHT);
  const edge = (from: Step, to: Step): string => {
    if (!columns[from.column] || !columns[to.column]) return '';
    const [before, after] = [from, to].map(
      ({ column, candidate }) => topOf(shown[column].indexOf(candidate)) + BOX.height / 2,
    );
    const [leaves, arrives] = [slots[from.column].x + slots[from.column].width, slots[to.column].x];
    // An edge that passes other columns swings through the gaps between their rows.
    const swing = to.column === from.column + 1 ? 0 : (to.column > from.column ? -1 : 1) * 28;
    return `M${leaves} ${before}C${leaves + 44} ${before + swing} ${arrives - 44} ${after + swing} ${arrives} ${after}`;
  };

  return (
    <svg
      data-figure="lattice"
      className="statistical"
      role="group"
      aria-label={text.figure}
      width={right + margin}
      height={topOf(Math.max(...shown.map(({ length }) => length)))}
    >
      {(['best', 'own'] as const).map((owner) => (
        <path
          key={owner}
          className={`route ${owner}`}
          d={paths[owner]
            .slice(1)
            .map((step, at) => edge(paths[owner][at], step))
            .join('')}
        />
      ))}
      <Heads heads={columns} {...{ slots, glosses }} />
      {shown.flatMap((indices, column) =>
        indices.map((index, row) => {
          const [own, best] = [turnOf('own', column, index), turnOf('best', column, index)];
          const candidate = columns[column].candidates[index];
          const label = text.candidate(
            columns[column].word,
            phraseLabel(candidate.words),
            candidate.direct,
            own,
            best,
          );
          return (
            <CandidateBox
              key={`${column} ${index}`}
              candidate={candidate}
              slot={slots[column]}
              top={topOf(row)}
              data-column={start + column}
              data-candidate={index}
              data-own={own || undefined}
              data-best={best || undefined}
              {...(onPick && {
                'aria-label': label,
                'aria-pressed': own > 0,
                ...gridButton(start + column, row, column + row === 0, () => onPick(start + column, index)),
              })}
            >
              {own > 0 && insertedBy('own', column) && (
                <text className="inserted" y={-INSERTION_HEIGHT / 2}>
                  {insertedBy('own', column)}
                </text>
              )}
              {best > 0 && insertedBy('best', column) && (
                <text
                  className="inserted kept"
                  x={slots[column].width}
                  y={-INSERTION_HEIGHT / 2}
                  textAnchor="end"
                >
                  {insertedBy('best', column)}
                </text>
              )}
              {own > 0 && <StepBadge owner="own" x={3 - BADGE} y={BOX.height / 2} number={own} />}
              {best > 0 && (
                <StepBadge
                  owner="best"
                  x={slots[column].width + BADGE - 3}
                  y={BOX.height / 2}
                  number={best}
                />
              )}
            </CandidateBox>
          );
        }),
      )}
    </svg>
  );
}
