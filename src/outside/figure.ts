/** Reads attention back from a figure's JSON export. Version 1 has only tables, so their headings say what they are. */
import { InputError } from '../base/input-error';
import { z } from '../base/zod';
import { messages } from '../messages';
import type { HeadKind } from '../neural/transformer/heads';
import { END, SPECIAL_LABELS, START } from '../text/special-tokens';
import { tensorOf, type RawFile, type RawSentence } from './raw';

export const FIGURE_FORMAT = 'attention-lab-figure';

/** As version 1 words them in both languages. Files that are out there keep these, whatever the catalogue says later. */
const TITLES: Record<HeadKind, RegExp> = {
  cross: /Attention weights|注意力权重|Cross-attention|交叉注意力/,
  encoder: /Encoder self-attention|编码器自注意力/,
  decoder: /Decoder self-attention|解码器自注意力/,
};
const HEAD = /, layer (\d+), head (\d+)|，第 (\d+) 层，第 (\d+) 个头/;
const MARKS = new Map([
  ['START', SPECIAL_LABELS[START]],
  ['END', SPECIAL_LABELS[END]],
]);

const matrixSchema = z.object({
  title: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.tuple([z.string()], z.number())).min(1),
});

interface Matrix extends z.infer<typeof matrixSchema> {
  kind: HeadKind;
}

function matrixOf(table: unknown): Matrix[] {
  const { data } = matrixSchema.safeParse(table);
  const [kind] = Object.entries(TITLES).find(([, title]) => data && title.test(data.title)) ?? [];
  return data && kind ? [{ ...data, kind: kind as HeadKind }] : [];
}

/** A figure ends a piece in a dot where BPE ends it in `@@`. */
const tokenOf = (label: string): string => MARKS.get(label) ?? label.replace(/(?!^)·$/, '@@');
const numbersOf = ({ rows }: Matrix): unknown[] => rows.map((row) => row.slice(1));

function sidesOf({ kind, columns, rows }: Matrix): Pick<RawSentence, 'source' | 'target'> {
  const source = columns.slice(1).map(tokenOf);
  return kind === 'cross' ? { source, target: rows.map(([label]) => tokenOf(label)) } : { source };
}

/** The small multiples list every head of one sentence, in order. Undefined for any other tables. */
function asGrid(matrices: Matrix[]): RawSentence | undefined {
  const weights: Partial<Record<HeadKind, unknown[][]>> = {};
  for (const matrix of matrices) {
    const [layer, head] = (HEAD.exec(matrix.title) ?? []).slice(1).filter(Boolean).map(Number);
    const layers = (weights[matrix.kind] ??= []);
    if (layer === layers.length + 1) layers.push([]);
    if (layer !== layers.length || head !== layers[layer - 1]?.length + 1) return undefined;
    layers[layer - 1].push(numbersOf(matrix));
  }
  const tensors = Object.entries(weights).map(([kind, nested]) => [kind, tensorOf(nested)]);
  return { ...sidesOf(matrices[0]), weights: Object.fromEntries(tensors) };
}

export function readFigure(figure: object): RawFile {
  const matrices = 'tables' in figure && Array.isArray(figure.tables) ? figure.tables.flatMap(matrixOf) : [];
  if (matrices.length === 0) throw new InputError(messages.outside.faults.figureWithout);
  const grid = matrices.length > 1 && asGrid(matrices);
  const alone = (matrix: Matrix): RawSentence => ({
    ...sidesOf(matrix),
    weights: { [matrix.kind]: tensorOf(numbersOf(matrix)) },
    note: matrix.title,
  });
  return { sentences: grid ? [grid] : matrices.map(alone) };
}
