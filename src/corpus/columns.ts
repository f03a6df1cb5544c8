/** Finds the sentence and its translation among the columns of a table. */
import { range } from '../base/arrays';
import { InputError } from '../base/input-error';
import { english, messages } from '../messages';
import { ChoiceNeeded } from './choice-needed';
import { filledCells, IDENTIFIER, isRecordFormat, widthOf, type Row, type Table } from './formats/table';
import {
  columnsNamed,
  endsSentence,
  findHeadings,
  isSentencePair,
  pairByHeadings,
  TOP_ROWS,
} from './headings';
import { findLabels, withoutLabelCells } from './labels';
import { isFirstVersion, type ReadOptions } from './options';

/** What most rows look like, so that a title or a damaged line decides nothing. Columns count from 0. */
export interface Layout {
  /** The index of the row of headings, or −1. */
  header: number;
  /** One for each column, and empty where it has no name. */
  names: string[];
  /** The columns that hold sentences, rather than numbers, labels, credit or nothing. */
  texts: number[];
  /** The columns that hold Tatoeba's two sentence numbers. */
  ids: number[];
  /** How many cells most rows have, if that is more than they fill. */
  paddedWidth?: number;
}

const SAMPLE_ROWS = 1000;
const NUMBER = /^[-+]?\p{Nd}[\p{Nd}.,\s]*([Ee][-+]?\d+)?$/u;
const CREDIT = /CC[- ](BY|0)|CC0|Attribution:|tatoeba\.org/i;

const isFull = (row: Row): boolean => filledCells(row) > 1;

function mostly(rows: readonly Row[], column: number, pattern: RegExp): boolean {
  return rows.filter(({ cells }) => pattern.test(cells[column] ?? '')).length * 2 >= rows.length;
}

function findHeader({ format, rows }: Table, options: ReadOptions): number {
  const { header, columns } = options;
  if (header === false || isRecordFormat(format) || (format === 'anki' && !header)) return -1;
  const asked = format === 'parallel' || !columns ? [] : columns.filter((column) => !/^\d+$/.test(column));
  const familiar = findHeadings(
    isFirstVersion(options) ? rows : withoutLabelCells(rows.slice(0, TOP_ROWS)),
    asked,
  );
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

const lowerMedian = (values: number[]): number => values.sort((a, b) => a - b)[(values.length - 1) >> 1];

/** Whether the column counts its rows, beside sentences that could not be those numbers in words. */
function numbersSentences(rows: readonly Row[], column: number, text: number): boolean {
  const rises = rows.every(
    ({ cells }, index) => index === 0 || Number(cells[column]) > Number(rows[index - 1].cells[column]),
  );
  return (
    rises &&
    rows.length > 1 &&
    rows.filter(({ cells }) => endsSentence(cells[text] ?? '')).length * 2 > rows.length
  );
}

/** Of the columns that are `used`, the `worded` ones less any labels. */
function textsAmong(table: Table, body: Row[], used: number[], worded: number[]): number[] {
  // A translation memory's columns are all languages.
  const mayLabel = table.format === 'json' || !isRecordFormat(table.format);
  const labels = mayLabel && table.format !== 'parallel' ? findLabels(body, worded, used.length > 2) : [];
  const unlabelled = (columns: number[]): number[] =>
    columns.filter((column) => !labels.includes(column) && !table.asides?.includes(column));
  const texts = unlabelled(worded);
  if (texts.length > 1) return texts;
  // With nothing else beside it, numbers or dates are what a text translates.
  const isAside = (column: number): boolean =>
    column !== texts[0] && (mostly(body, column, CREDIT) || numbersSentences(body, column, texts[0]));
  const rest = unlabelled(used).filter((column) => !isAside(column));
  return labels.length > 0 && texts.length === 1 ? texts : rest;
}

export function findLayout(table: Table, options: ReadOptions): Layout {
  const header = findHeader(table, options);
  const body: Row[] = [];
  for (let index = header + 1; index < table.rows.length && body.length < SAMPLE_ROWS; index++)
    if (isFull(table.rows[index])) body.push(table.rows[index]);
  if (body.length === 0) throw new InputError(messages.corpus.noPairs(table.name));

  const given = table.names ?? table.rows[header]?.cells ?? [];
  const usualWidth = lowerMedian(body.map(widthOf));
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
  const wordy = used.filter(isText);
  const firstRule = wordy.length < 2 ? used : wordy;
  const worded = isFirstVersion(options) ? firstRule : textsAmong(table, body, used, wordy);
  // In Anki's layout the credit follows the pair, and whatever follows the credit is a note.
  const texts = given.length === 0 && worded[1] === 1 && mostly(body, 2, CREDIT) ? [0, 1] : worded;
  const isTatoeba =
    table.format === 'tabs' && names.length === 4 && [0, 2].every((column) => mostly(body, column, NUMBER));
  const usualLength = lowerMedian(body.map(({ cells }) => cells.length));
  const paddedWidth = usualLength > names.length && !isFirstVersion(options) ? usualLength : undefined;
  return { header, names, texts, ids: isTatoeba ? [0, 2] : [], paddedWidth };
}

/** A column that holds nothing but its heading answers to its name only if no other does. */
function filledColumnsNamed({ rows }: Table, names: string[], wanted: string): number[] {
  const found = columnsNamed(names, wanted);
  const isEmpty = (column: number): boolean =>
    found.includes(column) && !rows.some(({ cells }) => cells[column] && cells[column] !== names[column]);
  const filled = columnsNamed(
    names.map((name, column) => (isEmpty(column) ? '' : name)),
    wanted,
  );
  return filled.length > 0 ? filled : found;
}

function findColumn(wanted: string, { names }: Layout, table: Table): number {
  const isNumber = /^\d+$/.test(wanted);
  const found = isNumber
    ? range(names.length).filter((column) => column + 1 === Number(wanted))
    : filledColumnsNamed(table, names, wanted);
  if (found.length === 1) return found[0];
  const text = messages.corpus;
  throw new ChoiceNeeded(
    'columns',
    (found.length ? text.severalColumns : text.noSuchColumn)(table.name, wanted, names),
  );
}

/** The source's column and the target's: those asked for, or the only two that can be meant. */
export function chooseColumns(table: Table, layout: Layout, { columns }: ReadOptions): number[] {
  if (columns) {
    const chosen = columns.map((wanted) => findColumn(wanted, layout, table));
    if (chosen[0] === chosen[1]) throw new ChoiceNeeded('columns', messages.corpus.sameColumn);
    return chosen;
  }
  const { names, texts } = layout;
  // The source and its first reference.
  if (table.format === 'wmt') return [0, 1];
  if (texts.length < 2) throw new ChoiceNeeded('columns', messages.corpus.noTranslations(table.name, names));
  // A translation memory's columns are all languages, familiar or not.
  const named = table.format === 'tmx' || table.format === 'xliff' ? undefined : pairByHeadings(names, texts);
  if (named ?? texts.length === 2) return named ?? texts;
  throw new ChoiceNeeded('columns', messages.corpus.unclearColumns(table.name, names));
}

/** Why a row cannot be trusted, if it cannot: a separator too few or too many moves its cells. */
export function rowFault(
  row: Row,
  { format }: Table,
  { names, ids, paddedWidth }: Layout,
): string | undefined {
  const text = english.corpus.skipped;
  if (format !== 'tabs' && format !== 'commas' && format !== 'semicolons' && format !== 'bars')
    return row.fault;
  const { cells } = row;
  if (cells.length === 1) return text.noSeparator[format];
  // Credit may follow any pair: some files give it on a few rows only.
  const overflows = cells.slice(names.length).some((cell) => cell && !CREDIT.test(cell));
  // A row with as many separators as the rest has only filled a column that they leave empty.
  if (overflows && cells.length !== paddedWidth) return text.extraColumns[format];
  if (ids.length > 0 && !ids.some((column) => NUMBER.test(cells[column] ?? ''))) return text.noIds;
  return undefined;
}
