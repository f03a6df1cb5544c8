/** How files would be read under some options, as far as they can be, so that the user can correct the options. */
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { ChoiceNeeded, withAdvice } from './choice-needed';
import { findLayout } from './columns';
import { readTable } from './formats/read-table';
import type { Format, PairFile, Row, Table } from './formats/table';
import { unpack } from './formats/unpack';
import type { ReadOptions } from './options';
import { takePairs, type PairsRead } from './read-pairs';
import { looksReversed, scriptsOf } from './sides';
import { checkSplit } from './split';

const SHOWN_ROWS = 8;
const SHOWN_CHARACTERS = 200;
const LISTED_SKIPS = 1000;

/** Each stage of reading adds its part. The first that fails adds `problem`. */
export interface Preview {
  /** The files that an archive offers, and those being read. */
  entries?: string[];
  reading?: string[];
  table?: { format: Format; sheets: Table['sheets'] };
  layout?: { names: string[]; texts: number[]; hasHeader: boolean; rows: Row[] };
  read?: {
    columns: number[];
    pairCount: number;
    skippedCount: number;
    skipped: PairsRead['skipped'];
    credit?: string;
    hasChinese: boolean;
    looksReversed: boolean;
  };
  problem?: string;
}

function shorten({ line, cells }: Row): Row {
  return {
    line,
    cells: Array.from(cells, (cell = '') =>
      cell.length > SHOWN_CHARACTERS ? `${cell.slice(0, SHOWN_CHARACTERS)}…` : cell,
    ),
  };
}

export async function previewFiles(files: readonly PairFile[], options: ReadOptions): Promise<Preview> {
  const preview: Preview = {};
  try {
    const unpacked = await unpack(files, options.entries, (names) => (preview.entries = names));
    preview.reading = unpacked.map(({ name }) => name);
    const table = await readTable(unpacked, options);
    preview.table = { format: table.format, sheets: table.sheets };
    const layout = findLayout(table, options);
    const { names, texts, header } = layout;
    const rows = table.rows.slice(header + 1, header + 1 + SHOWN_ROWS).map(shorten);
    preview.layout = { names, texts, hasHeader: header >= 0, rows };
    const { pairs, skipped, columns, credit } = takePairs(table, layout, options);
    preview.read = {
      columns: columns.map(({ index }) => index),
      pairCount: pairs.length,
      skippedCount: skipped.length,
      skipped: skipped.slice(0, LISTED_SKIPS),
      credit,
      hasChinese: Object.values(scriptsOf(pairs)).includes('han'),
      looksReversed: files.length === 1 && looksReversed(pairs),
    };
    checkSplit(pairs);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    preview.problem =
      error instanceof ChoiceNeeded ? withAdvice(error, messages.corpus.advice.preview) : error.message;
  }
  return preview;
}
