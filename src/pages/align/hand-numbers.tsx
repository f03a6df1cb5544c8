/** Numbers that can be asked where they came from, and the answer. */
import type { ReactNode } from 'react';
import type { Cell } from '../../base/csv';
import { glossLabel } from '../../charts/token-layout';
import { messages } from '../../messages';
import type { Gloss } from '../../state/glosses';
import { Numbers } from '../../ui/figure-numbers';
import { Formula } from '../../ui/formula';
import { alignLink } from '../../state/links/align';
import { Scroller } from '../../ui/scroller';
import { SYMBOLS, type Sum, type Term } from './hand-sums';

interface NumberProps {
  id: string;
  value: number;
  selected?: string;
  /** From 0 to 1. */
  shade?: number;
}

export function NumberButton({ id, value, selected, shade = 0 }: NumberProps): ReactNode {
  return (
    <button
      className="hand-number"
      style={{ backgroundColor: `color-mix(in srgb, var(--kept) ${Math.round(45 * shade)}%, transparent)` }}
      aria-pressed={id === selected}
      data-number={id}
      data-value={value}
      onClick={() => alignLink.change({ cell: id }, 'replace')}
    >
      {value === 0 ? '0' : messages.align.decimals(value, 2)}
    </button>
  );
}

interface TableProps {
  label: string;
  /** Source words, and null for NULL. */
  rows: readonly (string | null)[];
  columns: readonly string[];
  glossOf(word: string): Gloss | undefined;
  /** Undefined while the step that computes the table is still to come. */
  cell?(row: number, column: number): ReactNode;
}

export function NumberTable({ label, rows, columns, glossOf, cell }: TableProps): ReactNode {
  return (
    <Scroller label={label}>
      <table className="hand-table">
        <thead>
          <tr>
            <td />
            {columns.map((word, index) => (
              <th key={index} scope="col" className="target">
                {word}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((word, row) => (
            <tr key={row}>
              <th scope="row">
                {word === null ? (
                  messages.align.null
                ) : (
                  <>
                    <bdi className="source">{word}</bdi> {glossLabel(false, glossOf(word))}
                  </>
                )}
              </th>
              {columns.map((_, column) => (
                <td key={column}>{cell ? cell(row, column) : <span className="pruned">·</span>}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Terms({ terms, bracket }: { terms: Term[]; bracket: boolean }): ReactNode {
  const { decimals } = messages.align;
  return terms.map(({ value, label, form }, index) => (
    <span key={index} className="sum-step">
      {index > 0 ? <span>+</span> : bracket && <span>(</span>}
      <span className="term" data-term={value}>
        <span>
          {form === 'log' && 'ln '}
          {decimals(value, form === 'whole' ? 0 : 3)}
        </span>
        <bdi className="note">{label}</bdi>
      </span>
      {bracket && index === terms.length - 1 && <span>)</span>}
    </span>
  ));
}

export function Working({ sum: { name, above, below, value, formula, reason } }: { sum: Sum }): ReactNode {
  const { columns } = messages.figures;
  const rowsOf = (sign: string, terms: Term[] = []): Cell[][] =>
    terms.map((term) => [sign + (term.form === 'log' ? ' ln' : ''), term.label, term.value]);
  return (
    <div className="stack working" aria-live="polite">
      <Numbers
        of={() => ({
          title: name,
          columns: [columns.kind, columns.measure, columns.value],
          rows: [...rowsOf('Σ', above), ...rowsOf('÷ Σ', below), [columns.total, name, value]],
        })}
      />
      <dl className="legend symbols">
        {formula.symbols.map((symbol) => (
          <div key={symbol}>
            <dt>
              <Formula tex={SYMBOLS[symbol]} />:
            </dt>
            <dd>{messages.em.symbols[symbol]}</dd>
          </div>
        ))}
      </dl>
      <div className="row">
        <Formula tex={formula.tex} />
        <span className="note">{reason}</span>
      </div>
      <p className="sum" data-sum={value}>
        <bdi>{name}</bdi>
        {above.length > 0 && <span>=</span>}
        <Terms terms={above} bracket={false} />
        {below && <span>÷</span>}
        {below && <Terms terms={below} bracket={below.length > 1} />}
        <b>= {messages.align.decimals(value, 3)}</b>
      </p>
    </div>
  );
}
