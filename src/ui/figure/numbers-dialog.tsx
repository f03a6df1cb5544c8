import { useEffect, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Cell } from '../../base/csv';
import { messages } from '../../messages';
import { Dialog } from '../dialog';
import type { FigureTable } from '../figure-numbers';
import { anyPage } from '../../state/link';
import { Notice } from '../notice';
import { Scroller } from '../scroller';
import { tablesOf, type Figure } from './number-files';

const MOST_CELLS = 5000;

function cellText(cell: Cell): string {
  if (typeof cell !== 'number') return cell ?? '';
  const rounded = Number(Math.abs(cell) < 1 ? cell.toPrecision(3) : cell.toFixed(3));
  return String(rounded).replace('Infinity', '∞').replaceAll('-', '−');
}

function Table({ title, columns, rows, label }: FigureTable & { label: string }): ReactNode {
  const text = messages.figures;
  const shown = rows.slice(0, Math.ceil(MOST_CELLS / columns.length));
  const classes = columns.map((_, at) => (shown.some((row) => typeof row[at] === 'number') ? 'number' : ''));
  return (
    <Scroller label={title ?? label}>
      <table>
        {title && <caption>{title}</caption>}
        <thead>
          <tr>
            {columns.map((name, at) => (
              <th key={at} scope="col" className={classes[at]}>
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([name, ...cells], row) => (
            <tr key={row}>
              <th scope="row" className={classes[0]}>
                <bdi>{cellText(name)}</bdi>
              </th>
              {cells.map((cell, at) => (
                <td key={at} className={classes[at + 1]}>
                  <bdi>{cellText(cell)}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length === 0 && <p className="note">{text.noRows}</p>}
      {shown.length < rows.length && <p className="note">{text.firstRows(shown.length, rows.length)}</p>}
    </Scroller>
  );
}

/** The figure for someone who cannot see it, or who wants its exact values. */
export function NumbersDialog({ title, numbers, parts }: Figure): ReactNode {
  const charts = useStore(parts);
  const [{ tables, error }, setFetched] = useState<{ tables?: FigureTable[]; error?: string }>({});
  useEffect(() => {
    let current = true;
    tablesOf({ numbers, parts }).then(
      (tables) => current && setFetched({ tables }),
      ({ message }: Error) => current && setFetched({ error: message }),
    );
    return () => void (current = false);
  }, [numbers, parts, charts]);
  return (
    <Dialog title={title} onClose={() => anyPage.change({ numbers: undefined }, 'replace')}>
      <Notice error>{error}</Notice>
      {tables?.map((table, index) => (
        <Table key={index} {...table} label={messages.figures.table} />
      ))}
    </Dialog>
  );
}
