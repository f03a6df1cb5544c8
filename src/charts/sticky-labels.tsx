import type { ReactNode } from 'react';
import type { Token } from '../text/tokenizer-data';
import type { FocusControl } from '../state/focus';
import type { Glosses } from '../state/glosses';
import { glossLabel, sidesOf, tokenWidth, type RowLayout, type Sides } from './token-layout';
import { glossClass, TOKEN_HEIGHT, TokenLabel, TokenRow } from './token-row';

interface Props {
  source: readonly Token[];
  target: readonly Token[];
  layout: RowLayout;
  glosses: Glosses;
  /** They stand before the rows' words, within `left`. */
  targetGlosses?: Glosses;
  control?: FocusControl;
  sides?: Sides;
  /** The corner of the grid. */
  left: number;
  top: number;
  rowHeight: number;
  /** A column or a row that comes before the words' own, with its label. */
  firstColumn?: { width: number; label: ReactNode };
  firstRow?: ReactNode;
}

/** The words above and beside a grid, which stay in view while it scrolls under them. */
export function StickyLabels(props: Props): ReactNode {
  const { source, target, layout, glosses, control, left, top, rowHeight, firstColumn, firstRow } = props;
  const { sides = sidesOf({}), targetGlosses = [] } = props;
  const firstTop = top + (firstRow ? rowHeight : 0);
  return (
    <>
      <g className="sticks-top">
        <rect className="backdrop" width="100%" height={top - 1} />
        <g transform={`translate(${left + (firstColumn?.width ?? 0)},${top - TOKEN_HEIGHT - 4})`}>
          {firstColumn?.label}
          <TokenRow tokens={source} side={sides.keys} {...{ layout, glosses, control }} />
        </g>
      </g>
      <g className="sticks-left">
        <rect className="backdrop" width={left - 1} height="100%" />
        {firstRow}
        {target.map((_, index) => (
          <TokenLabel
            key={index}
            tokens={target}
            side={sides.queries}
            align="end"
            {...{ index, control }}
            box={{ x: 0, y: firstTop + index * rowHeight + 2, width: left - 4, height: rowHeight - 4 }}
          />
        ))}
        {target.map(({ word }, index) => {
          const gloss = word === target[index - 1]?.word ? undefined : targetGlosses[word];
          return (
            gloss && (
              <text
                key={index}
                className={`${glossClass(false, gloss)} beside`}
                x={left - 16 - tokenWidth(target, index)}
                y={firstTop + (index + 0.5) * rowHeight}
                pointerEvents="none"
              >
                {glossLabel(false, gloss)}
              </text>
            )
          );
        })}
        <rect className="backdrop sticks-top" width={left - 1} height={top - 1} />
      </g>
    </>
  );
}
