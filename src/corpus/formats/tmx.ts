/** TMX translation memories. Each unit is a row and each language a column, the header's source language first. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { checkRowMarks } from '../limits';
import { isFirstVersion, type ReadOptions } from '../options';
import { SegmentText } from './inline-codes';
import { languageCode, NamedColumns, type Row, type Table } from './table';
import { walkXml } from './xml';

/** A header may say `en` where the units say `en-US`, or name a language that none of them has. */
function withSourceFirst(table: Table, [declared, ...others]: string[]): Table {
  if (table.rows.some(({ cells }) => cells[0])) return table;
  const isSource = (column: number): number =>
    Number(others[column].split('-')[0] === declared.split('-')[0]);
  const order = others.map((_, column) => column).sort((a, b) => isSource(b) - isSource(a));
  return {
    ...table,
    names: order.map((column) => others[column]),
    rows: table.rows.map(({ line, cells }) => ({ line, cells: order.map((column) => cells[column + 1]) })),
  };
}

export function readTmx(xml: string, name: string, options: ReadOptions = {}): Table {
  checkRowMarks(xml, /<tu[\s>]/g, name);
  const columns = new NamedColumns();
  const rows: Row[] = [];
  let root: string | undefined;
  let language = '';
  let segment: SegmentText | undefined;

  walkXml(xml, name, {
    open(tag, attributes, line) {
      if ((root ??= tag) !== 'tmx') throw new InputError(messages.corpus.notTmx(name));
      if (tag === 'header' && /^\w/.test(attributes.srclang ?? ''))
        columns.put([], languageCode(attributes.srclang), '');
      else if (tag === 'tu') rows.push({ line, cells: [] });
      else if (tag === 'tuv') language = languageCode(attributes['xml:lang'] ?? attributes.lang);
      else if (tag === 'seg') segment = new SegmentText(isFirstVersion(options) ? '' : ' ');
      else segment?.open(tag, attributes);
    },
    text: (text) => segment?.add(text),
    close(tag) {
      if (tag !== 'seg') return segment?.close(tag);
      columns.put(rows.at(-1)?.cells ?? [], language, segment?.text ?? '');
      segment = undefined;
    },
  });
  const table: Table = { name, format: 'tmx', rows, names: columns.names };
  return isFirstVersion(options) ? table : withSourceFirst(table, columns.names);
}
