/** Finds the sentence and its translation among the columns of a table. */
import { range } from '../base/arrays';
import { InputError } from '../base/input-error';
import { english, messages } from '../messages';
import { ChoiceNeeded } from './choice-needed';
import { filledCells, widthOf, type Row, type Table } from './formats/table';
import { columnsNamed, findHeadings, isSentencePair, pairByHeadings } from './headings';
import type { ReadOptions } from './options';

/** What most rows look like, so that a title or a damaged line decides nothing. Columns count from 0. */
export interface Layout {
  /** The index of the row of headings, or −1. */
  header: number;
  /** One for each column, and empty where it has no name. */
  names: string[];
  /** The columns that hold sentences, rather than numbers, credit or nothing. */
  texts: number[];
  /** The columns that hold Tatoeba's two sentence numbers. */
  ids: number[];
}

const SAMPLE_ROWS = 1000;
const NUMBER = /^[-+]?\p{Nd}[\p{Nd}.,\s]*([Ee][-+]?\d+)?$/u;
/** A number, a date or a key such as `s17`. */
const IDENTIFIER = /^(?=.*\d)[\w:/#.+-]*\w$|^[\d\s.,:/-]+$/;
const CREDIT = /CC[- ](BY|0)|CC0|Attribution:|tatoeba\.org/i;

const isFull = (row: Row): boolean => filledCells(row) > 1;

function mostly(rows: readonly Row[], column: number, pattern: RegExp): boolean {
  return rows.filter(({ cells }) => pattern.test(cells[column] ?? '')).length * 2 >= rows.length;
}

function findHeader({ format, rows }: Table, { header, columns }: ReadOptions): number {
  if (header === false || format === 'json' || format === 'tmx') return -1;
  const asked = format === 'parallel' || !columns ? [] : columns.filter((column) => !/^\d+$/.test(column));
  const familiar = findHeadings(rows, asked);
  if (familiar >= 0) return familiar;
  const sample = rows.slice(0, SAMPLE_ROWS);
  const first = sample.findIndex(isFull);
  if (header || first < 0) return first;
  // Words on top of all the columns of numbers are headings. So is the gap that pandas leaves there.
  const below = sample.slice(first + 1).filter(isFull);
  if (below.length === 0 || widthOf(below[0]) < 3 || isSentencePair(rows[first])) return -1;
  const aboveNumbers = rows[first].cells.filter((_, column) => mostly(below, column, NUMBER));
  return aboveNumbers.length > 0 && !aboveNumbers.some((cell) => IDENTIFIER.test(cell)) ? first : -1;
}

export function findLayout(table: Table, options: ReadOptions): Layout {
  const header = findHeader(table, options);
  const body: Row[] = [];
  for (let index = header + 1; index < table.rows.length && body.length < SAMPLE_ROWS; index++)
    if (isFull(table.rows[index])) body.push(table.rows[index]);
  if (body.length === 0) throw new InputError(messages.corpus.noPairs(table.name));

  const given = table.names ?? table.rows[header]?.cells ?? [];
  const usualWidth = body.map(widthOf).sort((a, b) => a - b)[(body.length - 1) >> 1];
  const names = range(Math.max(usualWidth, given.findLastIndex(Boolean) + 1)).map(
    (column) => given[column] ?? '',
  );
  const used = range(names.length).filter((column) => body.some(({ cells }) => cells[column]));
  const isText = (column: number): boolean => {
    const filled = body.filter(({ cells }) => cells[column]);
    return (
      !mostly(filled, column, IDENTIFIER) && !mostly(filled, column, CREDIT) && !/^id$/i.test(names[column])
    );
  };
  // With only two columns, numbers are what is to be translated.
  const worded = used.filter(isText).length < 2 ? used : used.filter(isText);
  // In Anki's layout the credit follows the pair, and whatever follows the credit is a note.
  const texts = given.length === 0 && worded[1] === 1 && mostly(body, 2, CREDIT) ? [0, 1] : worded;
  const isTatoeba =
    table.format === 'tabs' && names.length === 4 && [0, 2].every((column) => mostly(body, column, NUMBER));
  return { header, names, texts, ids: isTatoeba ? [0, 2] : [] };
}

function findColumn(wanted: string, { names }: Layout, file: string): number {
  const isNumber = /^\d+$/.test(wanted);
  const found = isNumber
    ? range(names.length).filter((column) => column + 1 === Number(wanted))
    : columnsNamed(names, wanted);
  if (found.length === 1) return found[0];
  const text = messages.corpus;
  throw new ChoiceNeeded(
    'columns',
    (found.length ? text.severalColumns : text.noSuchColumn)(file, wanted, names),
  );
}

/** The source's column and the target's: those asked for, or the only two that can be meant. */
export function chooseColumns(table: Table, layout: Layout, { columns }: ReadOptions): number[] {
  if (columns) {
    const chosen = columns.map((wanted) => findColumn(wanted, layout, table.name));
    if (chosen[0] === chosen[1]) throw new ChoiceNeeded('columns', messages.corpus.sameColumn);
    return chosen;
  }
  const { names, texts } = layout;
  // A translation memory's columns are all languages, familiar or not.
  const named = table.format === 'tmx' ? undefined : pairByHeadings(names, texts);
  if (named ?? texts.length === 2) return named ?? texts;
  throw new ChoiceNeeded('columns', messages.corpus.unclearColumns(table.name, names));
}

/** Why a row cannot be trusted, if it cannot: a separator too few or too many moves its cells. */
export function rowFault(row: Row, { format }: Table, { names, ids }: Layout): string | undefined {
  const text = english.corpus.skipped;
  if (format !== 'tabs' && format !== 'commas' && format !== 'semicolons' && format !== 'bars')
    return row.fault;
  const { cells } = row;
  if (cells.length === 1) return text.noSeparator[format];
  // Credit may follow any pair: some files give it on a few rows only.
  if (cells.length > names.length && cells.slice(names.length).some((cell) => cell && !CREDIT.test(cell)))
    return text.extraColumns[format];
  if (ids.length > 0 && !ids.some((column) => NUMBER.test(cells[column] ?? ''))) return text.noIds;
  return undefined;
}
