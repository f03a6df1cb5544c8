/** Tells the text formats apart by their first lines. A file's name only settles what its content leaves open. */
import { addCount, type Counts } from '../../text/counts';
import { splitLines } from '../../text/lines';
import type { TextFormat } from '../options';
import { splitRows } from './delimited';
import { filledCells } from './table';

const SAMPLE_CHARACTERS = 100_000;
/** In a file not named .csv, this share of the rows must have the same number of cells. */
const REGULAR_SHARE = 0.6;

/** The share of rows that have the commonest number of cells, if that is two or more. */
function regularity(sample: string, format: 'commas' | 'semicolons'): number {
  const { rows } = splitRows(sample, format);
  const widths: Counts = new Map();
  for (const row of rows) if (filledCells(row) > 1) addCount(widths, String(row.cells.length));
  return Math.max(0, ...widths.values()) / Math.max(1, rows.length);
}

export const ANKI_DIRECTIVES =
  /^(?:\s*#(?:separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):.*\n)+/i;
/** The first tag, after any declaration, comments and document type. */
const ROOT = /^(?:\s|<\?[^>]*>|<!--(?:[^-]|-(?!->))*-->|<!DOCTYPE[^>]*>)*<(?:\w+:)?(\w+)[\s>]/i;

/** The format of a file that says what it is. */
export function declaredFormat(text: string): TextFormat | undefined {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  if (ANKI_DIRECTIVES.test(sample)) return 'anki';
  const root = ROOT.exec(sample)?.[1].toLowerCase() ?? '';
  if (root === 'tmx' || root === 'xliff') return root;
  // Before 2022 Anki wrote no directives.
  if (/\[sound:[^[\]\n]+]/.test(sample) && recognize(sample, '') === 'tabs') return 'anki';
  return /^(srcset|refset|tstset|mteval|dataset|doc)$/.test(root) && /<seg[\s>]/i.test(sample)
    ? 'wmt'
    : undefined;
}

/** Undefined for plain sentences, one a line. */
export function recognize(text: string, name: string): TextFormat | undefined {
  const sample = text.trimStart().slice(0, SAMPLE_CHARACTERS);
  const lines = splitLines(sample).filter((line) => line.trim());
  const share = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length / lines.length;

  if (/^<(\?xml|!--|!DOCTYPE|tmx[\s>])/.test(sample)) return 'tmx';
  if (/^\[\s*(\{|\[?\s*")/.test(sample) || share(/^\s*\{\s*"/) >= 0.5) return 'json';
  if (share(/\|\|\|/) >= 0.5) return 'bars';
  const tabbed = share(/[^\t]\t+[^\t]/);
  if (tabbed >= 0.5) return 'tabs';
  if (/\.(jsonl?|ndjson)$/i.test(name)) return 'json';

  const [commas, semicolons] = [regularity(sample, 'commas'), regularity(sample, 'semicolons')];
  // Sentences hold commas far more often than semicolons, so semicolons win a tie.
  const best = semicolons >= Math.min(commas, REGULAR_SHARE) && semicolons > 0 ? 'semicolons' : 'commas';
  if (/\.csv$/i.test(name) && (commas + semicolons > 0 || !tabbed)) return best;
  const isProse = share(best === 'commas' ? /^[^,"]*, \p{Ll}/u : /^[^;"]*; \p{Ll}/u) >= 0.5;
  if (Math.max(commas, semicolons) >= REGULAR_SHARE && !isProse) return best;
  // A few stray tabs do not make a table.
  return share(/\t/) > 0.1 ? 'tabs' : undefined;
}
