/** The fast form of Muon. It turns only the small square R, and gathers the turns in Q, so that X = Q M at the end. */
import { range } from '../../base/arrays';
import { matrixOf, type Matrix } from '../../kernels/matrix';
import type { Pass } from '../layers/pass';
import { LEAST_SQUARED_NORM, muonStepSize, QUINTIC, TURNS } from '../muon';
import type { Parameter } from '../parameters';

export interface MuonLayer {
  parameter: Parameter;
  weights: Matrix;
  momentum: Matrix;
}

const shorterSide = ({ parameter }: MuonLayer): number => Math.min(parameter.rows, parameter.columns);

/** Layers whose shorter sides are equal are planes of one call. */
function stepAlike(
  { kernels, workspace }: Pass,
  layers: MuonLayer[],
  squaredNorm: Matrix,
  rate: number,
): void {
  const [planes, size] = [layers.length, shorterSide(layers[0])];
  const stack = (name: string, columns = size): Matrix => ({
    ...workspace.matrix(`muon ${name}`, planes * size, columns),
    ...{ rows: size, planes, planeStride: size * columns },
  });
  const planeOf = ({ data }: Matrix, plane: number): Matrix =>
    matrixOf(data, size, size, plane * size * size);
  const addToDiagonal = (square: Matrix, scale: number): void =>
    kernels.run('copy', {
      out: { ...square, columns: 1, stride: size + 1 },
      x: ones,
      scale,
      accumulate: true,
    });
  const ones = workspace.upload('muon ones', new Float32Array(size).fill(1));
  const [gram, turn, scratch, rowSquares] = [
    stack('R'),
    stack('turn'),
    stack('scratch'),
    stack('squares', 1),
  ];
  let [root, nextRoot] = [stack('Q'), stack('next Q')];

  layers.forEach(({ momentum }, plane) => {
    const isWide = momentum.rows === size;
    kernels.run('matmul', {
      out: planeOf(gram, plane),
      a: momentum,
      b: momentum,
      transposeA: !isWide,
      transposeB: isWide,
    });
  });
  kernels.run('sumSquares', { out: rowSquares, x: gram });
  kernels.run('startRoot', { gram, root, rowSquares, squaredNorm, least: LEAST_SQUARED_NORM });
  for (const done of range(TURNS)) {
    kernels.run('copy', { out: scratch, x: gram, scale: QUINTIC.c });
    addToDiagonal(scratch, QUINTIC.b);
    kernels.run('matmul', { out: turn, a: scratch, b: gram });
    addToDiagonal(turn, QUINTIC.a);
    kernels.run('matmul', { out: nextRoot, a: turn, b: root });
    [root, nextRoot] = [nextRoot, root];
    if (done === TURNS - 1) break;
    kernels.run('matmul', { out: scratch, a: turn, b: gram });
    kernels.run('matmul', { out: gram, a: scratch, b: turn });
  }
  layers.forEach(({ parameter, weights, momentum }, plane) => {
    const scaled = planeOf(scratch, plane);
    kernels.run('copy', { out: scaled, x: planeOf(root, plane), scale: -muonStepSize(parameter, rate) });
    const [a, b] = momentum.rows === size ? [scaled, momentum] : [momentum, scaled];
    kernels.run('matmul', { out: weights, a, b, accumulate: true });
  });
}

/** Changes nothing unless `squaredNorm`, the gradient's, is finite. */
export function muonStep(pass: Pass, layers: MuonLayer[], squaredNorm: Matrix, rate: number): void {
  for (const size of new Set(layers.map(shorterSide)))
    stepAlike(
      pass,
      layers.filter((layer) => shorterSide(layer) === size),
      squaredNorm,
      rate,
    );
}
