/** The variants of the matmul, and which of them runs for each class of shape. */
import type { Arguments } from '../signatures';
import { isAligned, type Shader } from './shader';
import { matmul, tiledMatmul } from './shaders/matmul';

const tiled = (side: number): Record<'aligned' | 'unaligned', Shader> => ({
  aligned: tiledMatmul(side, 'aligned'),
  unaligned: tiledMatmul(side, 'unaligned'),
});

export const matmulShaders = {
  plain: { aligned: matmul, unaligned: matmul },
  tile8: tiled(8),
  tile16: tiled(16),
  tile32: tiled(32),
  tile64: tiled(64),
};

export type MatmulVariant = keyof typeof matmulShaders;
export const matmulVariants = Object.keys(matmulShaders) as MatmulVariant[];

/** `fewRows` is a step of a search, `small` a step of a recurrence, and the rest take all steps at once. */
export const shapeClasses = ['fewRows', 'small', 'medium', 'large'] as const;
export type ShapeClass = (typeof shapeClasses)[number];
export type MatmulChoice = Record<ShapeClass, MatmulVariant>;

export const DEFAULT_MATMULS: MatmulChoice = {
  fewRows: 'tile8',
  small: 'tile16',
  medium: 'tile32',
  large: 'tile64',
};

export function only(variant: MatmulVariant): MatmulChoice {
  return { fewRows: variant, small: variant, medium: variant, large: variant };
}

export function classOf(rows: number, columns: number): ShapeClass {
  if (rows <= 8) return 'fewRows';
  return rows * columns <= 2 ** 16 ? 'small' : rows * columns <= 2 ** 18 ? 'medium' : 'large';
}

export function matmulShader(choice: MatmulChoice, { out, a, b, bias }: Arguments<'matmul'>): Shader {
  const aligned = isAligned(out!) && isAligned(a!) && isAligned(b!) && (!bias || isAligned(bias));
  return matmulShaders[choice[classOf(out!.rows, out!.columns)]][aligned ? 'aligned' : 'unaligned'];
}
