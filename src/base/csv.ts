import Papa from 'papaparse';

export type Cell = string | number | null | undefined;

/** What a spreadsheet would run as a formula, also after white space that it trims. */
const FORMULA = /^(?:[\t\r]|\s*[=+\-@])/;

/** Text that could start a formula gets a leading apostrophe. The byte order mark makes Excel read UTF-8. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return `\uFEFF${Papa.unparse(rows as Cell[][], { escapeFormulae: FORMULA })}\r\n`;
}
