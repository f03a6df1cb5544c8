/** Excel workbooks: a zip of XML parts, in which cells refer to one list of shared strings. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { decodeText } from '../../text/lines';
import { ChoiceNeeded } from '../choice-needed';
import { checkRowMarks, MAX_COLUMNS } from '../limits';
import { filledCells, type Row, type Table } from './table';
import { walkXml } from './xml';
import type { ZipEntry } from './zip';

const DAY_MS = 86_400_000;

/** What a cell's value may refer to. */
interface Lookups {
  strings: string[];
  /** By style number. */
  isDate: boolean[];
  dayZero: number;
}

/** Gathers the text of `<t>` and `<v>`, but not the pronunciation that Japanese Excel adds in `<rPh>`. */
class CellText {
  private gathered = '';
  private inText = false;
  private inPronunciation = false;

  mark(tag: string, opens: boolean): void {
    if (tag === 't' || tag === 'v') this.inText = opens;
    if (tag === 'rPh') this.inPronunciation = opens;
  }

  readonly add = (text: string): void => {
    if (this.inText && !this.inPronunciation) this.gathered += text;
  };

  take(): string {
    const text = this.gathered;
    this.gathered = '';
    return text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
  }
}

function readStrings(xml: string, name: string): string[] {
  const strings: string[] = [];
  const content = new CellText();
  walkXml(xml, name, {
    open: (tag) => content.mark(tag, true),
    text: content.add,
    close: (tag) => (tag === 'si' ? strings.push(content.take()) : content.mark(tag, false)),
  });
  return strings;
}

/** Excel stores a date as a number, and only its style says that it is one. */
function readDateStyles(xml: string, name: string): boolean[] {
  const dateFormats = new Set(['14', '15', '16', '17', '22', '30', '31', '57', '58']);
  const isDate: boolean[] = [];
  let inCellStyles = false;
  walkXml(xml, name, {
    open(tag, { numFmtId = '', formatCode = '' }) {
      if (tag === 'numFmt' && /[dy]/i.test(formatCode.replace(/"[^"]*"|\[[^\]]*]|\\./g, '')))
        dateFormats.add(numFmtId);
      if (tag === 'xf' && inCellStyles) isDate.push(dateFormats.has(numFmtId));
      inCellStyles ||= tag === 'cellXfs';
    },
  });
  return isDate;
}

function cellValue(
  value: string,
  { t: type = 'n', s: style }: Record<string, string | undefined>,
  lookups: Lookups,
): string {
  if (value === '' || type === 'e') return '';
  if (type === 's') return lookups.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type !== 'n' || !lookups.isDate[Number(style)]) return value;
  return new Date(lookups.dayZero + Number(value) * DAY_MS).toJSON()?.slice(0, 10) ?? value;
}

/** `A7` is 0 and `AB7` is 27. */
function columnOf(reference: string): number {
  return (
    [...reference.replace(/\d+$/, '')].reduce((number, letter) => number * 26 + parseInt(letter, 36) - 9, 0) -
    1
  );
}

function readSheet(xml: string, name: string, lookups: Lookups): Row[] {
  checkRowMarks(xml, /<(?:\w+:)?row[\s>]/g, name);
  const rows: Row[] = [];
  const content = new CellText();
  let row: Row = { line: 0, cells: [] };
  let cell: Record<string, string | undefined> = {};
  walkXml(xml, name, {
    open(tag, attributes) {
      if (tag === 'row') row = { line: Number(attributes.r) || row.line + 1, cells: [] };
      else if (tag === 'c') cell = attributes;
      else content.mark(tag, true);
    },
    text: content.add,
    close(tag) {
      content.mark(tag, false);
      if (tag === 'row' && row.cells.some(Boolean)) rows.push(row);
      if (tag !== 'c') return;
      const column = cell.r ? columnOf(cell.r) : row.cells.length;
      const value = cellValue(content.take(), cell, lookups);
      if (column < MAX_COLUMNS) row.cells[column] = value.trim();
    },
  });
  return rows;
}

/** Reads the sheet of that name, or else the first visible one that holds a table. */
export async function readWorkbook(
  entries: readonly ZipEntry[],
  name: string,
  wanted?: string,
): Promise<Table> {
  const part = async (path: string): Promise<string> => {
    const entry = entries.find((entry) => entry.name === path);
    return entry ? decodeText(await entry.read(), name) : '<absent/>';
  };
  const paths = new Map<string | undefined, string>();
  walkXml(await part('xl/_rels/workbook.xml.rels'), name, {
    open: (_, { Id, Target = '' }) =>
      paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });
  const sheets = new Map<string, string>();
  let dayZero = Date.UTC(1899, 11, 30);
  walkXml(await part('xl/workbook.xml'), name, {
    open(tag, { name: sheet = '', state = 'visible', date1904, 'r:id': id }) {
      if (tag === 'sheet' && (state === 'visible' || sheet === wanted))
        sheets.set(sheet, paths.get(id) ?? '');
      if (date1904 === '1' || date1904 === 'true') dayZero = Date.UTC(1904, 0, 1);
    },
  });
  const all = [...sheets.keys()];
  if (wanted !== undefined && !sheets.has(wanted))
    throw new ChoiceNeeded('sheet', messages.corpus.noSuchSheet(name, wanted, all));

  const lookups = {
    strings: readStrings(await part('xl/sharedStrings.xml'), name),
    isDate: readDateStyles(await part('xl/styles.xml'), name),
    dayZero,
  };
  for (const read of wanted === undefined ? all : [wanted]) {
    const rows = readSheet(await part(sheets.get(read)!), name, lookups);
    if (wanted !== undefined || rows.some((row) => filledCells(row) > 1))
      return { name, format: 'xlsx', rows, lineCount: rows.at(-1)?.line, sheets: { all, read } };
  }
  throw new InputError(messages.corpus.noPairs(name));
}
