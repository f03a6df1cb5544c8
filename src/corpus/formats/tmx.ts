/** TMX translation memories. Each unit is a row and each language a column, the header's source language first. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { checkRowMarks } from '../limits';
import { NamedColumns, type Row, type Table } from './table';
import { walkXml } from './xml';

/** These hold the original document's formatting codes, not words. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut']);

const languageCode = (code = ''): string => code.trim().toLowerCase().replaceAll('_', '-');

export function readTmx(xml: string, name: string): Table {
  checkRowMarks(xml, /<tu[\s>]/g, name);
  const columns = new NamedColumns();
  const rows: Row[] = [];
  let root: string | undefined;
  let language = '';
  let segment: string | undefined;
  let codeDepth = 0;

  walkXml(xml, name, {
    open(tag, attributes, line) {
      if ((root ??= tag) !== 'tmx') throw new InputError(messages.corpus.notTmx(name));
      if (tag === 'header' && /^\w/.test(attributes.srclang ?? ''))
        columns.put([], languageCode(attributes.srclang), '');
      else if (tag === 'tu') rows.push({ line, cells: [] });
      else if (tag === 'tuv') language = languageCode(attributes['xml:lang'] ?? attributes.lang);
      else if (tag === 'seg') segment = '';
      else if (CODES.has(tag)) codeDepth++;
    },
    text(text) {
      if (segment !== undefined && codeDepth === 0) segment += text;
    },
    close(tag) {
      if (CODES.has(tag)) codeDepth--;
      if (tag !== 'seg') return;
      // A code between two spaces leaves both behind.
      columns.put(rows.at(-1)?.cells ?? [], language, segment?.replace(/ {2,}/g, ' ') ?? '');
      segment = undefined;
    },
  });
  return { name, format: 'tmx', rows, names: columns.names };
}
