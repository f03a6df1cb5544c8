/**
 * WMT's test sets: SGML or `mteval` XML, with `srcset`, `refset` and `tstset`, and since 2021 one XML `dataset`
 * with `src`, `ref` and `hyp` in each document. The SGML has bare `&` and `<`, so no XML parser can read it.
 */
import { decodeXML } from 'entities/decode';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { checkRowMarks, MAX_COLUMNS } from '../limits';
import type { Sentences } from './sentences';
import type { Table } from './table';

export type Role = 'source' | 'reference' | 'output';

/** The source, one translator's reference or one system's output. Its name is such as `ref-A.de`. */
export interface WmtText extends Required<Sentences> {
  role: Role;
}

const ROLES: Record<string, Role> = {
  srcset: 'source',
  src: 'source',
  refset: 'reference',
  ref: 'reference',
  tstset: 'output',
  hyp: 'output',
};
const PREFIXES: Record<Role, string> = { source: 'src', reference: 'ref', output: 'hyp' };
const MARKUP =
  /<!--[^]*?(?:-->|$)|<(srcset|refset|tstset|src|ref|hyp|doc)(\s[^<>]*)?>|<seg(\s[^<>]*?)?(?:\/>|>([^]*?)(<\/seg\s*>|(?=<seg[\s>])|$))/gi;
const ATTRIBUTE = /\s([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))/g;

function attributesOf(written = ''): Record<string, string | undefined> {
  return Object.fromEntries(
    [...written.matchAll(ATTRIBUTE)].map(([, key, ...values]) => [key.toLowerCase(), values.join('')]),
  );
}

function sentenceOf(content = ''): string {
  const parts = content.split(/<!\[CDATA\[([^]*?)(?:]]>|$)/);
  const text = parts.map((part, index) => (index % 2 ? part : decodeXML(part))).join('');
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
}

/** Every text has a line, perhaps blank, for each segment of the file. Sources come first, and outputs last. */
export function readWmtTexts(markup: string, name: string): WmtText[] {
  checkRowMarks(markup, /<seg[\s>]/gi, name);
  const texts = new Map<string, { role: Role; byId: Map<string, string> }>();
  const ids = new Set<string>();
  let role: Role = 'source';
  let [set, doc] = [attributesOf(), attributesOf()];

  for (const [match, tag, attributes, segment, content, end] of markup.matchAll(MARKUP)) {
    if (tag?.toLowerCase() === 'doc') doc = attributesOf(attributes);
    else if (tag) [role, set] = [ROLES[tag.toLowerCase()], attributesOf(attributes)];
    if (tag || match.startsWith('<!')) continue;
    const author =
      role === 'source' ? '' : (set.translator ?? set.system ?? set.refid ?? set.sysid ?? doc.sysid);
    const language = set.lang ?? (role === 'source' ? set.srclang : set.trglang);
    const label = [
      PREFIXES[role],
      author && author !== 'ref' && `-${author}`,
      language && language !== 'any' && `.${language}`,
    ]
      .filter(Boolean)
      .join('');
    if (!texts.has(label)) texts.set(label, { role, byId: new Map() });
    const { byId } = texts.get(label)!;
    const id = `${doc.docid ?? doc.id ?? ''} ${attributesOf(segment).id ?? byId.size + 1}`.trim();
    if (end === '') throw new InputError(messages.corpus.unclosedSegment(name, id));
    // Some sets give two documents one name.
    const unique = byId.has(id) ? `${id} (${byId.size + 1})` : id;
    byId.set(unique, sentenceOf(content));
    ids.add(unique);
  }
  if (texts.size === 0) throw new InputError(messages.corpus.emptyFile(name));

  const all = [...texts].slice(0, MAX_COLUMNS);
  const references = all.filter(([, text]) => text.role === 'reference');
  // Test suites have no reference, and sacreBLEU leaves them out too.
  const kept = [...ids].filter(
    (id) => references.length === 0 || references.some(([, { byId }]) => byId.has(id)),
  );
  return Object.keys(PREFIXES).flatMap((wanted) =>
    all
      .filter(([, text]) => text.role === wanted)
      .map(([name, { role, byId }]) => ({
        name,
        role,
        ids: kept,
        lines: kept.map((id) => byId.get(id) ?? ''),
      })),
  );
}

export function readWmt(markup: string, name: string): Table {
  const texts = readWmtTexts(markup, name);
  if (texts[0].role !== 'source' || texts.length < 2) throw new InputError(messages.corpus.oneSide(name));
  const rows = texts[0].lines.map((_, index) => ({
    line: index + 1,
    cells: texts.map(({ lines }) => lines[index]),
  }));
  return { name, format: 'wmt', rows, names: texts.map((text) => text.name) };
}
