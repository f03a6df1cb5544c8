/** A figure's numbers as files. */
import { toCsv } from '../../base/csv';
import type { FigureNumbers, FigureParts, FigureTable } from '../figure-numbers';

export interface Figure {
  id: string;
  title: string;
  numbers?: FigureNumbers;
  parts: FigureParts;
}

/** Tables with the same title, such as those of two heatmaps, are numbered in the order drawn. */
export async function tablesOf({
  numbers,
  parts,
}: Pick<Figure, 'numbers' | 'parts'>): Promise<FigureTable[]> {
  const sources = numbers ? [numbers] : [...parts.getState().values()];
  const tables = (await Promise.all(sources.map((source) => source()))).flat();
  return tables.map((table) => {
    const alike = tables.filter(({ title }) => title && title === table.title);
    return alike.length > 1 ? { ...table, title: `${table.title} (${alike.indexOf(table) + 1})` } : table;
  });
}

/** Several tables stand one under another, each after a blank line and its title. */
export async function figureCsv(figure: Figure): Promise<string> {
  const tables = await tablesOf(figure);
  return toCsv(
    tables.flatMap(({ title, columns, rows }, index) => [
      ...(index > 0 ? [[]] : []),
      ...(title && tables.length > 1 ? [[title]] : []),
      columns,
      ...rows,
    ]),
  );
}

/** JSON has no infinity, and a log probability may be one, so such numbers are written as text. */
export async function figureJson(figure: Figure, link: string): Promise<string> {
  const { id, title } = figure;
  return JSON.stringify(
    { format: 'attention-lab-figure', version: 1, id, title, link, tables: await tablesOf(figure) },
    (_, value) => (typeof value === 'number' && !Number.isFinite(value) ? String(value) : value),
  );
}
