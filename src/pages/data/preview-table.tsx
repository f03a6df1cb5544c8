import type { ReactNode } from 'react';
import { sides } from '../../corpus/corpus';
import type { Preview } from '../../corpus/preview';
import { messages } from '../../messages';
import { Scroller } from '../../ui/scroller';

/** The first rows, with the source's and the target's columns marked. */
export function PreviewTable({
  layout: { names, rows },
  columns,
}: {
  layout: NonNullable<Preview['layout']>;
  columns: number[];
}): ReactNode {
  const text = messages.data.preview;
  const roles = names.map((_, column) => sides[columns.indexOf(column)]);
  return (
    <Scroller label={text.table}>
      <table className="preview-table no-terms">
        <thead>
          <tr>
            <th className="number">{text.line}</th>
            {names.map((name, column) => (
              <th key={column} className={roles[column]}>
                {roles[column] && <b>{messages.data.sides[roles[column]]} </b>}
                {text.column(column, name)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }, index) => (
            <tr key={index}>
              <td className="number note">{line}</td>
              {roles.map((role, column) => (
                <td key={column} className={role ?? 'note'} dir="auto">
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
