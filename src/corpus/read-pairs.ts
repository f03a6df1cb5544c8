/** Sentence pairs from a user's files: unpack them, read them as a table, and take two of its columns. */
import { InputError } from '../base/input-error';
import { english, messages } from '../messages';
import { chooseColumns, findLayout, rowFault, type Layout } from './columns';
import type { Pair } from './corpus';
import { readTable } from './formats/read-table';
import type { PairFile, Row, Table } from './formats/table';
import { unpack } from './formats/unpack';
import { MAX_SENTENCE_CHARACTERS } from './limits';
import type { ReadOptions } from './options';

/** Where the pairs stand among the lines of their file, or among its records if it has no lines. */
export interface Numbering {
  /** From 0, for each pair in order. */
  places: number[];
  /** Skipped and blank ones included. */
  placeCount: number;
}

export interface PairsRead {
  pairs: Pair[];
  /** For each pair, the index of its row in the table. */
  rows: number[];
  numbering: Numbering;
  /** Blank lines are not listed. */
  skipped: { line: number; reason: string }[];
  /** The source's column and the target's, from 0. */
  columns: { index: number; name: string }[];
  /** If the file itself says whose sentences they are. */
  credit?: string;
}

/** On one line, with accents composed. Most text is below U+0300, where there is nothing to compose. */
function sentenceOf(cell = ''): string {
  if (!/[^ -\u02ff]/.test(cell)) return cell;
  return cell
    .split(/[\t\r\n]+/)
    .map((part) => part.trim())
    .filter(Boolean)
    .join(' ')
    .normalize('NFC');
}

function pairOf({ cells }: Row, [sourceColumn, targetColumn]: readonly number[]): Pair | string {
  const text = english.corpus.skipped;
  const [source, target] = [cells[sourceColumn], cells[targetColumn]];
  if (!source || !target) return text.emptySide;
  if (Math.max(source.length, target.length) > MAX_SENTENCE_CHARACTERS)
    return text.tooLong(MAX_SENTENCE_CHARACTERS);
  return { source: sentenceOf(source), target: sentenceOf(target) };
}

/** Anki's exports credit Tatoeba on every row, in a third column. */
function creditOf({ rows }: Table): string | undefined {
  return rows.at(-1)?.cells[2]?.includes('Attribution: tatoeba.org')
    ? english.corpus.tatoeba.credit
    : undefined;
}

export function takePairs(table: Table, layout: Layout, options: ReadOptions): PairsRead {
  const text = english.corpus.skipped;
  const chosen = chooseColumns(table, layout, options);
  const columns = chosen.map((index) => ({ index, name: layout.names[index] }));
  const numbering: Numbering = { places: [], placeCount: table.lineCount ?? table.rows.length };
  const read: PairsRead = { pairs: [], rows: [], numbering, skipped: [], columns, credit: creditOf(table) };
  const headings = table.rows[layout.header]?.cells;
  // Files that were joined end to end repeat their headings.
  const isHeader = ({ cells }: Row): boolean => chosen.every((column) => cells[column] === headings[column]);
  table.rows.forEach((row, index) => {
    let reading: Pair | string;
    if (index < layout.header) reading = text.aboveHeader;
    else if (headings && isHeader(row)) reading = text.header;
    else reading = rowFault(row, table, layout) ?? pairOf(row, chosen);
    if (typeof reading === 'string') return read.skipped.push({ line: row.line, reason: reading });
    read.pairs.push(reading);
    read.rows.push(index);
    numbering.places.push(table.lineCount ? row.line - 1 : index);
  });
  if (read.pairs.length === 0) throw new InputError(messages.corpus.noPairs(table.name));
  return read;
}

export async function openTable(files: readonly PairFile[], options: ReadOptions): Promise<Table> {
  return readTable(await unpack(files, options.entries), options);
}

export async function readPairs(files: readonly PairFile[], options: ReadOptions = {}): Promise<PairsRead> {
  const table = await openTable(files, options);
  return takePairs(table, findLayout(table, options), options);
}

/** For pairs as they were read, which have no gold links. */
export function swapSides(pairs: readonly Pair[]): Pair[] {
  return pairs.map(({ source, target }) => ({ source: target, target: source }));
}
