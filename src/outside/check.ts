/** Checks one sentence's weights against its tokens, and names what is wrong. */
import { product, range, sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import type { Attention } from '../neural/transformer/attention-maps';
import { headKinds, type HeadKind } from '../neural/transformer/heads';
import { END, SPECIAL_LABELS } from '../text/special-tokens';
import { isEnd, isSpecial } from './pieces';
import { LIMITS, within, type RawFile, type RawSentence, type Tensor } from './raw';

/** Without cross-attention, `target` is what the decoder is fed. A side that the file lacks is undefined. */
export interface Checked extends Pick<RawSentence, 'source' | 'target' | 'note'> {
  attention: Attention;
}

type Layers = Attention[HeadKind];

/** Room for 16-bit floats, and for each weight to be rounded to three decimals. */
const isOne = (total: number, terms: number): boolean => Math.abs(total - 1) <= 0.02 + 0.0005 * terms;
const NEGLIGIBLE = 1e-4;

function layersOf({ shape, values }: Tensor): Layers {
  const text = messages.outside.faults;
  // Stacking the layers that `transformers` returns leaves a batch between them and the heads.
  if (shape.length === 5 && shape[1] > 1) throw new InputError(text.batch(shape));
  if (shape.length < 2 || shape.length > 5 || product(shape) === 0) throw new InputError(text.axes(shape));
  const [heads, rows, columns] = [1, ...shape].slice(-3);
  const layers = shape.length > 3 ? shape[0] : 1;
  if (Math.max(rows, columns) > LIMITS.tokens)
    throw new InputError(text.tooLong(Math.max(rows, columns), LIMITS.tokens));
  if (layers * heads > LIMITS.heads) throw new InputError(text.tooManyHeads(layers * heads, LIMITS.heads));
  let end = 0;
  return range(layers).map(() =>
    range(heads).map(() => range(rows).map(() => values.subarray(end, (end += columns)))),
  );
}

const looksAhead = (row: Float32Array, at: number): boolean =>
  row.subarray(at + 1).some((weight) => weight > NEGLIGIBLE);

/** An array of no named kind is cross-attention, unless there is one sentence for both of its axes. */
function kindOf(layers: Layers, { source, target }: RawSentence): HeadKind {
  const [[matrix]] = layers;
  if ((source && target) || matrix.length !== matrix[0].length) return 'cross';
  if (layers.flat().every((rows) => !rows.some(looksAhead))) return 'decoder';
  return source ? 'encoder' : 'cross';
}

function checkRows(matrix: Float32Array[], kind: HeadKind): void {
  const text = messages.outside.faults;
  matrix.forEach((row, at) => {
    if (!row.every(Number.isFinite)) throw new InputError(text.notFinite);
    const negative = row.find((weight) => weight < -NEGLIGIBLE);
    if (negative !== undefined) throw new InputError(text.negative(at + 1, negative));
  });
  const totals = matrix.map(sum);
  const odd = totals.findIndex((total) => !isOne(total, matrix[0].length));
  if (odd >= 0) {
    const isTransposed = matrix[0].every((_, at) => isOne(sum(matrix.map((row) => row[at])), matrix.length));
    if (isTransposed) throw new InputError(text.transposed);
    throw new InputError(totals[odd] === 0 ? text.emptyRow(odd + 1) : text.notOne(odd + 1, totals[odd]));
  }
  const ahead = kind === 'decoder' ? matrix.findIndex(looksAhead) : -1;
  if (ahead >= 0) throw new InputError(text.looksAhead(ahead + 1));
}

/** Makes up for two habits: a decoder's output leaves out END, and `generate` puts in the token that it began with. */
function fitted(raw: RawSentence, attention: Attention, decoder: RawFile['decoder']): Checked {
  let { source, target } = raw;
  const [[matrix] = []] = attention.cross;
  if (!matrix) {
    // One stack alone has one sentence, under either name.
    if (!attention.encoder.length) [source, target] = [undefined, target ?? source];
    else if (!attention.decoder.length) [source, target] = [source ?? target, undefined];
  } else if (decoder) {
    const ended = (tokens: string[] | undefined, length: number): string[] | undefined =>
      tokens?.length === length - 1 && !isEnd(tokens.at(-1) ?? '')
        ? [...tokens, SPECIAL_LABELS[END]]
        : tokens;
    [source, target] = [ended(source, matrix[0].length), ended(target, matrix.length)];
  } else if (target?.length === matrix.length + 1 && isSpecial(target[0])) target = target.slice(1);
  return { source, target, attention, note: raw.note };
}

function checkShape(
  kind: HeadKind,
  { attention, source, target }: Checked,
  decoder: RawFile['decoder'],
): void {
  const text = messages.outside.faults;
  const [[matrix]] = attention[kind];
  const [rows, columns] = [matrix.length, matrix[0].length];
  // Where tokens are missing, the kinds must still agree with each other.
  const cross = attention.cross[0]?.[0];
  const sources = source?.length ?? cross?.[0].length ?? rows;
  const targets = target?.length ?? cross?.length ?? rows;
  if (kind !== 'cross') {
    const tokens = kind === 'encoder' ? sources : targets;
    if (rows !== tokens || columns !== tokens) throw new InputError(text.notSquare(rows, columns, tokens));
  } else if (rows !== targets || columns !== sources) {
    if (rows === sources && columns === targets) throw new InputError(text.swapped(rows, columns));
    const fault = columns === sources ? text.rows(rows, targets) : text.columns(columns, sources);
    throw new InputError(`${fault} ${text.countHints[decoder ?? 'any']}`);
  }
}

export function checkSentence(raw: RawSentence, decoder: RawFile['decoder']): Checked {
  const { heads, outside } = messages;
  const { any, ...named } = raw.weights;
  if (Boolean(any) === Object.keys(named).length > 0) throw new InputError(outside.faults.fields.weights);
  const attention: Attention = { cross: [], encoder: [], decoder: [] };
  if (any) {
    const layers = layersOf(any);
    attention[kindOf(layers, raw)] = layers;
  }
  for (const kind of headKinds)
    if (named[kind]) attention[kind] = within(heads.kindNames[kind], () => layersOf(named[kind]!));

  const checked = fitted(raw, attention, decoder);
  for (const kind of headKinds.filter((each) => attention[each].length)) {
    const name = heads.kindNames[kind];
    const isOnly = attention[kind].flat().length === 1;
    const place = Object.keys(named).length > 1 ? name : undefined;
    within(place, () => checkShape(kind, checked, decoder));
    attention[kind].forEach((matrices, layer) =>
      matrices.forEach((matrix, head) =>
        within(isOnly ? place : heads.shown(name, layer + 1, head + 1), () => checkRows(matrix, kind)),
      ),
    );
  }
  return checked;
}
