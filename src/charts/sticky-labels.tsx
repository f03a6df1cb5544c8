import type { ReactNode } from 'react';
import type { Token } from '../text/tokenizer-data';
import type { FocusControl } from '../state/focus';
import type { Glosses } from '../state/glosses';
import { sidesOf, type RowLayout, type Sides } from './token-layout';
import { TOKEN_HEIGHT, TokenLabel, TokenRow } from './token-row';

interface Props {
  source: readonly Token[];
  target: readonly Token[];
  layout: RowLayout;
  glosses: Glosses;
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
  const { sides = sidesOf({}) } = props;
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
        <rect className="backdrop sticks-top" width={left - 1} height={top - 1} />
      </g>
    </>
  );
}
