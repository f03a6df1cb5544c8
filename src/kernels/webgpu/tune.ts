/** Lets the user's GPU choose its matmuls: each variant is checked against plain arithmetic, and timed. */
import { range } from '../../base/arrays';
import { Random } from '../../base/random';
import { alignedStride, columnsOf, type Matrix } from '../matrix';
import { Workspace } from '../workspace';
import {
  matmulVariants,
  only,
  shapeClasses,
  type MatmulChoice,
  type MatmulVariant,
  type ShapeClass,
} from './matmul-choice';
import { WebGpuKernels } from './webgpu-kernels';

export interface Product {
  rows: number;
  columns: number;
  depth: number;
  transposeA?: boolean;
  transposeB?: boolean;
}

/** What each class holds most of in a model of the standard size. */
const TYPICAL: Record<ShapeClass, Product[]> = {
  fewRows: [
    { rows: 4, columns: 384, depth: 256 },
    { rows: 4, columns: 128, depth: 512 },
    { rows: 4, columns: 4000, depth: 128, transposeB: true },
  ],
  small: [
    { rows: 64, columns: 384, depth: 128 },
    { rows: 64, columns: 128, depth: 384, transposeB: true },
    { rows: 64, columns: 256, depth: 384, transposeB: true },
  ],
  medium: [
    { rows: 640, columns: 384, depth: 128 },
    { rows: 128, columns: 768, depth: 640, transposeA: true },
    { rows: 640, columns: 128, depth: 2000 },
  ],
  large: [
    { rows: 640, columns: 2000, depth: 128, transposeB: true },
    { rows: 4000, columns: 128, depth: 320, transposeA: true },
  ],
};

/** Browsers round the GPU's clock to a tenth of a millisecond, so short products are repeated more. */
const REPEATS: Record<ShapeClass, number> = { fewRows: 16, small: 16, medium: 2, large: 2 };
const ROUNDS = 3;

/** Past the edge of the largest tile, and of the deepest round, in each direction. */
const AWKWARD: Product[] = [false, true].flatMap((transposeA) =>
  [false, true].map((transposeB) => ({ rows: 67, columns: 70, depth: 261, transposeA, transposeB })),
);

function operandShapes({ rows, columns, depth, transposeA, transposeB }: Product) {
  return {
    out: [rows, columns],
    a: transposeA ? [depth, rows] : [rows, depth],
    b: transposeB ? [columns, depth] : [depth, columns],
    bias: [1, columns],
  };
}

/**
 * The variants that get out += a b + bias wrong, or touch what lies between the rows. Rows are `gap` floats longer
 * than a multiple of four. The numbers are small and whole, so any order of adding gives exactly the same.
 */
async function wrongVariants(
  kernels: WebGpuKernels,
  product: Product,
  gap: number,
): Promise<MatmulVariant[]> {
  const workspace = new Workspace(kernels);
  const random = new Random(1);
  const [out, a, b, bias] = Object.entries(operandShapes(product)).map(([name, [rows, columns]]) => {
    const stride = alignedStride(columns) + gap;
    const values = new Float32Array(rows * stride).map(() => Math.floor(9 * random.next()) - 4);
    const whole = workspace.upload(name, values, stride);
    return { values, stride, whole, view: columnsOf(whole, 0, columns) };
  });
  const { rows, columns, depth, transposeA, transposeB } = product;
  const expected = out.values.slice();
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++) {
      let total = bias.values[c];
      for (let k = 0; k < depth; k++)
        total +=
          a.values[transposeA ? k * a.stride + r : r * a.stride + k] *
          b.values[transposeB ? c * b.stride + k : k * b.stride + c];
      expected[r * out.stride + c] += total;
    }
  }

  const operands = { out: out.view, a: a.view, b: b.view, bias: bias.view };
  const reads = matmulVariants.map((variant) => {
    kernels.write(out.whole, out.values);
    using(kernels, variant, () =>
      kernels.run('matmul', { ...operands, transposeA, transposeB, accumulate: true }),
    );
    return kernels.read(out.whole);
  });
  const results = await Promise.all(reads).finally(() => workspace.dispose());
  return matmulVariants.filter((_, index) => results[index].some((value, at) => value !== expected[at]));
}

/** The variants that get any awkward product wrong, aligned or not. */
export async function checkVariants(kernels: WebGpuKernels): Promise<MatmulVariant[]> {
  const checks = AWKWARD.flatMap((product) => [0, 1].map((gap) => wrongVariants(kernels, product, gap)));
  return [...new Set((await Promise.all(checks)).flat())];
}

function using(kernels: WebGpuKernels, variant: MatmulVariant, work: () => void): void {
  const before = kernels.matmuls;
  kernels.matmuls = only(variant);
  work();
  kernels.matmuls = before;
}

/** For each class and variant, the least time of its typical products over a few rounds. */
export async function timeVariants(
  kernels: WebGpuKernels,
  products = TYPICAL,
): Promise<Record<ShapeClass, Record<MatmulVariant, number>>> {
  const workspace = new Workspace(kernels);
  const random = new Random(1);
  const filled = (name: string): Matrix =>
    workspace.upload(
      name,
      new Float32Array(2 ** 21).map(() => random.next() - 0.5),
    );
  const buffers = [filled('a'), filled('b'), workspace.matrix('out', 2 ** 21, 1)];
  const multiply = (product: Product): void => {
    const shapes = operandShapes(product);
    const [a, b, out] = [shapes.a, shapes.b, shapes.out].map(([rows, columns], index) => ({
      ...buffers[index],
      ...{ rows, columns, stride: columns },
    }));
    kernels.run('matmul', { out, a, b, transposeA: product.transposeA, transposeB: product.transposeB });
  };
  const jobs = shapeClasses.flatMap((shape) =>
    range(ROUNDS).flatMap(() => matmulVariants.map((variant) => ({ shape, variant }))),
  );
  const times = await kernels
    .time(
      jobs.map(
        ({ shape, variant }) =>
          () =>
            using(kernels, variant, () =>
              range(REPEATS[shape]).forEach(() => products[shape].forEach(multiply)),
            ),
      ),
    )
    .finally(() => workspace.dispose());
  const least = (shape: ShapeClass, variant: MatmulVariant): number => {
    const rounds = times.filter((_, at) => jobs[at].shape === shape && jobs[at].variant === variant);
    return Math.round((1000 * Math.min(...rounds)) / REPEATS[shape]);
  };
  return tableOf(shapeClasses, (shape) => tableOf(matmulVariants, (variant) => least(shape, variant)));
}

function tableOf<Key extends string, Value>(
  keys: readonly Key[],
  of: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, of(key)])) as Record<Key, Value>;
}

export interface Tuning {
  choice: MatmulChoice;
  wrong: MatmulVariant[];
  /** Absent where the GPU has no clock to read. */
  microseconds?: Record<ShapeClass, Record<MatmulVariant, number>>;
}

/** A class keeps its present variant unless that is wrong, or another is a tenth faster. */
export function chooseMatmuls(
  present: MatmulChoice,
  { wrong, microseconds }: Omit<Tuning, 'choice'>,
): MatmulChoice {
  return tableOf(shapeClasses, (shape) => {
    const cost = (variant: MatmulVariant): number =>
      (1 + (microseconds?.[shape][variant] ?? 0)) * (variant === present[shape] ? 0.9 : 1);
    const right = matmulVariants.filter((variant) => !wrong.includes(variant));
    return right.sort((a, b) => cost(a) - cost(b))[0] ?? present[shape];
  });
}

/** Leaves the kernels' own choice as it is. All its readbacks wait side by side. */
export async function tuneMatmuls(kernels: WebGpuKernels): Promise<Tuning> {
  const [microseconds, wrong] = await Promise.all([
    kernels.hasClock ? timeVariants(kernels) : undefined,
    checkVariants(kernels),
  ]);
  const found = { wrong, microseconds };
  return { ...found, choice: chooseMatmuls(kernels.matmuls, found) };
}

export async function tuneDevice(): Promise<MatmulChoice> {
  const kernels = await WebGpuKernels.start();
  return kernels.isSoftware ? kernels.matmuls : (await tuneMatmuls(kernels)).choice;
}
