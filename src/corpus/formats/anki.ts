/** Anki's "Notes in plain text": `#name:value` lines, and then quoted cells that may hold HTML. */
import { decodeHTML } from 'entities/decode';
import { splitQuoted } from './delimited';
import { ANKI_DIRECTIVES, recognize } from './recognize';
import type { Table } from './table';

const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t', space: ' ', pipe: '|', colon: ':' };
const TAG = /<\/?([a-z][a-z\d]*)(?:[\s/][^<>]*)?>/gi;
const BLOCK = /^(br|hr|p|div|li|[ou]l|t[dhr]|h\d|img)$/i;
/** Comments, styles, and the pronunciation above a word. */
const UNREAD = /<!--[^]*?(?:-->|$)|<(style|script|r[tp])\b[^]*?(?:<\/\1>|$)/gi;
const SOUND = /\[sound:[^[\]]*]/g;
/** `{{c1::answer::hint}}` */
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?}}/g;

function withoutHtml(cell: string): string {
  return decodeHTML(cell.replace(UNREAD, '').replace(TAG, (_, tag: string) => (BLOCK.test(tag) ? ' ' : '')));
}

/** A spreadsheet that saves the file again keeps its `#separator:tab`, whatever it then writes. */
function separatorOf(directive = '', body: string): string {
  const [, declared = '\t'] =
    Object.entries(SEPARATORS).find((spellings) => spellings.includes(directive.trim().toLowerCase())) ?? [];
  if (body.includes(declared)) return declared;
  return recognize(body, '.csv') === 'semicolons' ? ';' : ',';
}

export function readAnki(text: string, name: string): Table {
  const head = ANKI_DIRECTIVES.exec(text)?.[0] ?? '';
  const directives = new Map(
    [...head.matchAll(/#([^:\n]+):(.*)/g)].map(([, key, value]) => [key.toLowerCase(), value]),
  );
  const body = text.slice(head.length);
  const separator = separatorOf(directives.get('separator'), body);
  const isHtml = !/^\s*false/i.test(directives.get('html') ?? '');
  const plain = (cell: string): string =>
    (isHtml ? withoutHtml(cell) : cell).replace(SOUND, ' ').replace(CLOZE, '$1').replace(/\s+/g, ' ').trim();

  // The directives leave blank lines, so that the rows keep their numbers.
  const { rows, lineCount } = splitQuoted(head.replace(/[^\n]/g, '') + body, separator);
  const asides = [...directives].flatMap(([key, column]) =>
    key.endsWith(' column') ? parseInt(column) - 1 : [],
  );
  return {
    name,
    format: 'anki',
    rows: rows.map(({ line, cells }) => ({ line, cells: cells.map(plain) })),
    lineCount,
    names: directives
      .get('columns')
      ?.split(separator)
      .map((heading) => heading.trim()),
    asides,
  };
}
