/** Views into the flat float32 storage of a TensorFlow.js tensor. Kernels read and write through them. */
import type { DataId } from '@tensorflow/tfjs-core';

export interface Matrix {
  readonly data: DataId;
  /** Element (plane, row, column) is at offset + plane × planeStride + row × stride + column. */
  readonly offset: number;
  readonly rows: number;
  readonly columns: number;
  readonly stride: number;
  /** A kernel runs once a plane, in one dispatch. An encoder's two directions are planes, and so are attention's heads. */
  readonly planes: number;
  readonly planeStride: number;
  /** Weights are read many times between writes, so a backend may keep them rearranged. */
  readonly isWeight: boolean;
}

export function matrixOf(data: DataId, rows: number, columns: number, offset = 0, isWeight = false): Matrix {
  return { data, offset, rows, columns, stride: columns, planes: 1, planeStride: 0, isWeight };
}

/** Spelled out, because a step makes thousands of views and spreading an object is several times slower. */
function part(
  { data, stride, planes, planeStride, isWeight }: Matrix,
  offset: number,
  rows: number,
  columns: number,
): Matrix {
  return { data, offset, rows, columns, stride, planes, planeStride, isWeight };
}

export function rowsOf(matrix: Matrix, start: number, rows: number): Matrix {
  return part(matrix, matrix.offset + start * matrix.stride, rows, matrix.columns);
}

export function columnsOf(matrix: Matrix, start: number, columns: number): Matrix {
  return part(matrix, matrix.offset + start, matrix.rows, columns);
}

/** A stride with which a GPU can load rows of this many columns four floats at a time. */
export function alignedStride(columns: number): number {
  return 4 * Math.ceil(columns / 4);
}

/** The same floats in rows of another width. The view must have no gaps between its rows. */
export function reshaped({ data, offset, rows, columns }: Matrix, width: number): Matrix {
  return matrixOf(data, (rows * columns) / width, width, offset);
}

/** One or two views of the same shape and storage, as planes. */
export function asPlanes(views: Matrix[]): Matrix {
  const [first, second = first] = views;
  const { data, offset, rows, columns, stride, isWeight } = first;
  return {
    data,
    offset,
    rows,
    columns,
    stride,
    planes: views.length,
    planeStride: second.offset - offset,
    isWeight,
  };
}

/** Equal bands of columns, left to right, as planes. */
export function splitColumns(matrix: Matrix, planes: number): Matrix {
  const { data, offset, rows, stride, isWeight } = matrix;
  const columns = matrix.columns / planes;
  return { data, offset, rows, columns, stride, planes, planeStride: columns, isWeight };
}

/** The number of floats from a view's first element to its last. */
export function span(matrix: Matrix): number {
  return (matrix.rows - 1) * matrix.stride + matrix.columns;
}

/** Copies a view's elements, row by row, out of the floats that it spans. */
export function compact(matrix: Matrix, spanned: Float32Array): Float32Array {
  const { rows, columns, stride } = matrix;
  const values = new Float32Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    values.set(spanned.subarray(row * stride, row * stride + columns), row * columns);
  }
  return values;
}
