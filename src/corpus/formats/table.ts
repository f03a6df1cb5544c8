/** Every format is first read as a table. Which two of its columns hold the pairs is decided afterwards. */
import { MAX_COLUMNS } from '../limits';
import type { TextFormat } from '../options';

export interface PairFile {
  name: string;
  bytes: Uint8Array;
}

export async function loadFile(file: File): Promise<PairFile> {
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

export interface Row {
  /** Where it begins, from 1: a line of text, a row of a sheet, or an item of a JSON array. */
  line: number;
  /** Trimmed. Some may be empty or missing. */
  cells: string[];
  /** Why it could not be read. */
  fault?: string;
}

export type Format = TextFormat | 'parallel' | 'xlsx';

export interface Table {
  name: string;
  format: Format;
  /** Blank lines are left out. */
  rows: Row[];
  /** Blank lines included, where the format has lines. */
  lineCount?: number;
  /** Of the columns, where the format itself names them. */
  names?: string[];
  /** The columns that the format itself says hold no sentences. */
  asides?: number[];
  sheets?: { all: string[]; read: string };
}

/** A number, a date or a key such as `s17`. */
export const IDENTIFIER = /^(?=.*\d)[\w:/#.+-]*\w$|^[\d\s.,:/-]+$/;

export const languageCode = (code = ''): string => code.trim().toLowerCase().replaceAll('_', '-');

/** Whether its columns have names and its rows are records, so that no row can be headings. */
export function isRecordFormat(format: Format): boolean {
  return format === 'json' || format === 'tmx' || format === 'xliff' || format === 'wmt';
}

/** Numbers named columns in order of first sight. */
export class NamedColumns {
  private readonly numbers = new Map<string, number>();

  put(cells: string[], name: string, text: string): void {
    if (!this.numbers.has(name) && this.numbers.size < MAX_COLUMNS) this.numbers.set(name, this.numbers.size);
    const column = this.numbers.get(name);
    if (column !== undefined) cells[column] ||= text.trim();
  }

  get names(): string[] {
    return [...this.numbers.keys()];
  }
}

export function filledCells({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/** The number of cells up to the last that is not empty. */
export function widthOf({ cells }: Row): number {
  return cells.findLastIndex(Boolean) + 1;
}
