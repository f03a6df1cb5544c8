/** XLIFF 1.2 and 2. Each segment is a row and each language a column, the source first. */
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { checkRowMarks } from '../limits';
import { SegmentText } from './inline-codes';
import { languageCode, NamedColumns, type Row, type Table } from './table';
import { walkXml, type Attributes } from './xml';

/** Version 1's and version 2's. A source elsewhere belongs to a suggestion, or to the space between segments. */
const UNITS = new Set(['trans-unit', 'segment']);
const SIDES = new Set(['source', 'seg-source', 'target']);
/** A tool may fill such a unit's target with a copy of its source. */
const UNTRANSLATED = /^(new|needs-translation|initial)$/;

/** One side of a unit: all its text, and that of each sentence that version 1 marks within it. */
interface Side {
  whole: SegmentText;
  sentences: Map<string | undefined, SegmentText>;
}

interface Unit {
  line: number;
  state?: string;
  sides: Record<string, Side | undefined>;
}

function pairsOf({ sides, state = '' }: Unit): [source: string, target: string][] {
  const { source, target, 'seg-source': segmented } = sides;
  const pairs =
    segmented?.sentences.size && target?.sentences.size
      ? [...segmented.sentences].map(([id, sentence]) => [sentence, target.sentences.get(id)])
      : [[source?.whole, target?.whole]];
  return pairs
    .map((pair) => pair.map((side) => side?.text ?? ''))
    .map(([from, to]) => [from, from === to && UNTRANSLATED.test(state) ? '' : to]);
}

function languagesOf(attributes: Attributes): string[] {
  const source = languageCode(attributes.srcLang ?? attributes['source-language']);
  const target = languageCode(attributes.trgLang ?? attributes['target-language']);
  return [source || 'source', target && target !== source ? target : 'target'];
}

export function readXliff(xml: string, name: string): Table {
  checkRowMarks(xml, /<(?:\w+:)?(?:trans-unit|segment)[\s>]/g, name);
  const columns = new NamedColumns();
  const rows: Row[] = [];
  const originals = new Map<string | undefined, string>();
  /** The open tags, each with the texts that are being gathered inside it. */
  const path: { tag: string; id?: string; texts: SegmentText[] }[] = [];
  let languages = languagesOf({});
  let unit: Unit;
  let side: Side;

  walkXml(xml, name, {
    open(tag, attributes, line) {
      const parent = path.at(-1);
      if (!parent && tag !== 'xliff') throw new InputError(messages.corpus.notXliff(name));
      let texts = parent?.texts ?? [];
      if (attributes.srcLang ?? attributes['source-language']) languages = languagesOf(attributes);
      if (UNITS.has(tag)) unit = { line, state: attributes.state, sides: {} };
      else if (SIDES.has(tag) && UNITS.has(parent!.tag)) {
        side = unit.sides[tag] = { whole: new SegmentText(), sentences: new Map() };
        unit.state ??= attributes.state;
        texts = [side.whole];
      } else if (attributes.mtype === 'seg' && texts.length > 0) {
        texts = [...texts, new SegmentText()];
        side.sentences.set(attributes.mid, texts.at(-1)!);
      } else if (tag === 'data') originals.set(attributes.id, '');
      const original = attributes.dataRef && originals.get(attributes.dataRef);
      for (const text of texts) text.open(tag, attributes, original);
      path.push({ tag, id: attributes.id, texts });
    },
    text(content) {
      const { tag, id, texts = [] } = path.at(-1) ?? {};
      if (tag === 'data') originals.set(id, originals.get(id) + content);
      for (const text of texts) text.add(content);
    },
    close(tag) {
      for (const text of path.pop()!.texts) text.close(tag);
      if (!UNITS.has(tag)) return;
      for (const pair of pairsOf(unit)) {
        const cells: string[] = [];
        pair.forEach((text, index) => columns.put(cells, languages[index], text));
        rows.push({ line: unit.line, cells });
      }
    },
  });
  return { name, format: 'xliff', rows, names: columns.names };
}
