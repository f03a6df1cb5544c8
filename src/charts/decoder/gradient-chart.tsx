import type { ReactNode } from 'react';
import { sum } from '../../base/arrays';
import { messages } from '../../messages';
import type { GradientTrace } from '../../neural/inspect/gradient';
import { Numbers } from '../../ui/figure-numbers';
import type { FocusControl } from '../../state/focus';
import type { Glosses } from '../../state/glosses';
import { layOutRow } from '../token-layout';
import { GLOSS_HEIGHT, TOKEN_HEIGHT, TokenRow } from '../token-row';
import { centersOf } from './layout';
import { Bar, GUTTER, RowLabels } from './marks';
import { gradientNumbers } from './numbers';

const BAR_HEIGHT = 72;
const ROW_HEIGHT = BAR_HEIGHT + 24;
const SOURCE_TOP = TOKEN_HEIGHT + 14 + GLOSS_HEIGHT;
const ATTENTION_FOOT = SOURCE_TOP + TOKEN_HEIGHT + ROW_HEIGHT;
const GRADIENT_FOOT = ATTENTION_FOOT + ROW_HEIGHT;
const NORMS_Y = GRADIENT_FOOT + 14;

interface Props {
  trace: GradientTrace;
  glosses?: Glosses;
  control?: FocusControl;
  width?: number;
}

/** Each position's part of the summed lengths, which is on the scale of attention. */
export function gradientShares({ norms }: GradientTrace): number[] {
  const total = sum(norms);
  return norms.map((norm) => norm && norm / total);
}

/** One output word's attention at each source position, above the gradient of its loss there. */
export function GradientChart({ trace, glosses = [], control, width = 0 }: Props): ReactNode {
  const { label, rows } = messages.attention.gradient;
  const source = layOutRow(trace.source, glosses, { least: 60, most: 88, available: width - GUTTER });
  const target = layOutRow(trace.target, [], { least: 32 });
  const xs = centersOf(source, GUTTER);
  const shares = gradientShares(trace);
  const bar = (j: number, foot: number, share: number, className: string): ReactNode => (
    <Bar
      at={[xs[j], foot]}
      height={BAR_HEIGHT * share}
      label={messages.ui.percent(share)}
      className={className}
    />
  );
  return (
    <svg
      data-figure="gradient"
      role="group"
      aria-label={label}
      width={GUTTER + Math.max(source.width, target.width)}
      height={NORMS_Y + 12}
      data-word={trace.word}
    >
      <Numbers of={() => gradientNumbers(trace)} />
      <g transform={`translate(${GUTTER},0)`}>
        <TokenRow
          tokens={trace.target}
          side="target"
          layout={target}
          control={control && { ...control, focus: { side: 'target', word: trace.word } }}
        />
      </g>
      <g transform={`translate(${GUTTER},${SOURCE_TOP})`}>
        <TokenRow tokens={trace.source} side="source" layout={source} {...{ glosses, control }} />
      </g>
      <path
        className="cell-grid"
        d={[ATTENTION_FOOT, GRADIENT_FOOT].map((y) => `M${GUTTER} ${y}h${source.width}`).join('')}
      />
      {trace.norms.map((norm, j) => (
        <g key={j} data-norm={norm.toPrecision(5)} data-attention={trace.attention[j]?.toFixed(4)}>
          {trace.attention.length > 0 && bar(j, ATTENTION_FOOT, trace.attention[j], 'attention')}
          {bar(j, GRADIENT_FOOT, shares[j], 'source')}
          <text className="figure-number pruned" x={xs[j]} y={NORMS_Y}>
            {messages.attention.magnitude(norm)}
          </text>
        </g>
      ))}
      {trace.attention.length === 0 && (
        <text className="row-label" x={GUTTER + 8} y={ATTENTION_FOOT - 12}>
          {messages.ui.model.attentions.none}
        </text>
      )}
      <RowLabels
        labels={[
          { y: TOKEN_HEIGHT / 2, text: rows.word },
          { y: SOURCE_TOP + TOKEN_HEIGHT / 2, text: messages.attention.diagram.rows.source },
          { y: ATTENTION_FOOT - 12, text: rows.attention, className: 'attention' },
          { y: GRADIENT_FOOT - 12, text: rows.share, className: 'source' },
          { y: NORMS_Y, text: rows.norm },
        ]}
      />
    </svg>
  );
}
