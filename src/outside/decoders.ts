/**
 * Reads what `marian-decoder --alignment soft` and `fairseq-generate --print-alignment soft` print. Both give a group
 * of numbers for each target token, parted by spaces, with one number in it for each source token, parted by commas.
 */
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { splitLines } from '../text/lines';
import { tensorOf, within, type RawFile, type RawSentence } from './raw';

const split = (text: string): string[] => text.match(/[^ \t]+/g) ?? [];

function softAlignment(field = ''): RawSentence['weights'] {
  const text = messages.outside.faults;
  if (/^\s*\d+-\d+(\s|$)/.test(field)) throw new InputError(text.hardLinks);
  const rows = split(field).map((group) => group.split(',').map(Number));
  if (rows.length === 0 || rows[0].some(Number.isNaN)) throw new InputError(text.noAlignment);
  return { cross: tensorOf(rows) };
}

/** `S-7` is a source, `H-7` a score and a translation, and `A-7` that translation's alignment. The rest is the log. */
function readFairseq(lines: string[]): RawFile {
  const last = new Map<string, string[]>();
  const found: [id: number, sentence: RawSentence][] = [];
  lines.forEach((line, at) => {
    const [, tag, id, rest] = /^([SHA])-(\d+)\t(.*)$/s.exec(line) ?? [];
    if (tag === 'S' || tag === 'H') last.set(tag + id, split(rest).slice(tag === 'H' ? 1 : 0));
    if (tag !== 'A') return;
    const weights = within(messages.outside.faults.line(at + 1), () => softAlignment(rest));
    found.push([Number(id), { source: last.get(`S${id}`), target: last.get(`H${id}`), weights }]);
  });
  if (found.length === 0) throw new InputError(messages.outside.faults.noAlignment);
  // It prints by batch, and not in the order of its input.
  const ids = [...new Set(found.map(([id]) => id))].sort((a, b) => a - b);
  const sentences = found
    .sort(([a], [b]) => a - b)
    .map(([id, sentence]) => ({ ...sentence, line: ids.indexOf(id) }));
  return { decoder: 'fairseq', sentences };
}

/** `translation ||| alignment`, or in an n-best list `line ||| translation ||| alignment ||| features ||| score`. */
function readMarianLine(line: string): RawSentence {
  const fields = line.split('|||').map((field) => field.trim());
  const isNBest = fields.length >= 4 && /^\d+$/.test(fields[0]);
  const [translation, alignment] = isNBest ? fields.slice(1) : fields;
  // marian-scorer prints a score where the translation would be.
  const target = /^-\d+\.\d{6}$/.test(translation) ? undefined : split(translation);
  return { target, weights: softAlignment(alignment), line: isNBest ? Number(fields[0]) : undefined };
}

function readMarian(lines: string[]): RawFile {
  const isLog = (line: string): boolean => /^\s*$|^\[\d{4}-\d\d-\d\d /.test(line);
  const sentences = lines.flatMap((line, at) =>
    isLog(line) ? [] : within(messages.outside.faults.line(at + 1), () => readMarianLine(line)),
  );
  return { decoder: 'marian', sentences };
}

export function readDecoderOutput(output: string): RawFile {
  if (/^[HA]-\d+\t/m.test(output)) return readFairseq(splitLines(output));
  if (output.includes(' ||| ')) return readMarian(splitLines(output));
  throw new InputError(messages.outside.faults.foreign);
}
