import type { ReactNode } from 'react';
import type { Link } from '../../corpus/corpus';
import { messages } from '../../messages';

export interface CellContent {
  /** From 0 to 1. */
  weight?: number;
  label?: string;
  /** A solid or dashed frame. */
  frame?: 'sure' | 'possible';
  /** An IBM link, drawn as a dot. */
  dot?: boolean;
  /** Attention's link, drawn as a diamond. */
  peak?: boolean;
}

/** Smaller weights are shown by shade alone. */
const LEAST_NUMBERED = 0.05;
/** The darkest shade leaves text and marks readable. */
const DARKEST = 0.5;

export function numbered(weight: number): CellContent {
  return { weight, label: weight < LEAST_NUMBERED ? undefined : String(Math.round(100 * weight)) };
}

interface Props {
  link: Link;
  /** NULL has no word. */
  words: (string | undefined)[];
  box: Record<'x' | 'y' | 'width' | 'height', number>;
  content: CellContent;
  shade: 'posterior' | 'attention' | 'null';
  button?: { tabIndex: number; onFocus(): void; onClick(): void };
}

const diamond = (x: number, y: number): string => `M${x} ${y - 8}l8 8l-8 8l-8 -8z`;

export function MatrixCell({ link, words, box, content, shade, button }: Props): ReactNode {
  const { charts: text, against, null: nullWord } = messages.align;
  const { weight, label, frame, dot, peak } = content;
  const { x, y, width, height } = box;
  const [middle, centre] = [x + width / 2, y + height / 2];
  const apart = dot && peak ? 8 : 0;
  const facts = [
    weight !== undefined && messages.ui.percent(weight),
    frame && text.gold[frame],
    dot && text.chosen,
    peak && against.strongest,
  ].filter((fact) => typeof fact === 'string');
  return (
    <g
      className="matrix-cell"
      data-cell={link.map((position) => (position < 0 ? 'null' : position)).join('-')}
      data-weight={weight?.toFixed(4)}
      data-frame={frame}
      {...(button && { role: 'button', ...button })}
    >
      <title>{text.cell(words[0] ?? nullWord, words[1] ?? nullWord, facts)}</title>
      <rect className={`link-cell of-${shade}`} {...box} fillOpacity={(DARKEST * (weight ?? 0)).toFixed(3)} />
      {frame && (
        <rect
          className={`link-frame ${frame}`}
          x={x + 3}
          y={y + 3}
          width={width - 6}
          height={height - 6}
          rx={4}
        />
      )}
      {dot && <circle className="link-dot" cx={middle - apart} cy={centre} r={7} />}
      {peak && <path className="link-peak" d={diamond(middle + apart, centre)} />}
      {label && (
        <text className="cell-value" x={middle} y={centre}>
          {label}
        </text>
      )}
    </g>
  );
}

/** One mark of the matrix, for a legend. */
export function MarkKey({
  mark,
  label,
}: {
  mark: 'sure' | 'possible' | 'dot' | 'peak';
  label: string;
}): ReactNode {
  return (
    <span>
      <svg width={20} height={18} aria-hidden="true">
        {mark === 'dot' && <circle className="link-dot" cx={10} cy={9} r={7} />}
        {mark === 'peak' && <path className="link-peak" d={diamond(10, 9)} />}
        {(mark === 'sure' || mark === 'possible') && (
          <rect className={`link-frame ${mark}`} x={2} y={2} width={16} height={14} rx={3} />
        )}
      </svg>
      {label}
    </span>
  );
}
