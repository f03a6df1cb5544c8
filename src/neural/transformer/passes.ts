/** The fast form of the Transformer's parts, in the order of `equations.ts`. Training and decoding both run them. */
import { range } from '../../base/arrays';
import { columnsOf, splitColumns, type Matrix } from '../../kernels/matrix';
import { activations, chainedIds } from '../../kernels/signatures';
import { layerNorm, linear, lookUp, type LayerBackward } from '../layers/layers';
import { predictWords } from '../layers/output';
import { bands, ownDropout, ownMatrix, scope, type Pass } from '../layers/pass';
import { joinRows, type GivenWeights } from '../network';
import { headSizeOf, type Published, type Transformer } from '../settings';
import { headsOf, pathOf } from './heads';
import { LEARNED_POSITIONS, sinusoids } from './parameters';
import type { Probe } from './probe';

export interface TransformerPass extends Pass<Transformer> {
  probe: Probe;
  given?: GivenWeights;
}

/** Which rows of the keys and values each query may look at, in the terms of the `attentionForward` kernel. */
export interface Reach {
  sources: Matrix;
  places?: Matrix;
  distances?: Matrix;
  sentences: number;
  /** The most keys that a query has. */
  width: number;
}

/** What a stack is run on, besides its states. */
export interface Reading {
  /** Of each row. Without them the stack knows nothing of order. */
  positions?: number[];
  own: Reach;
  /** In decoding: stores a layer's new [keys, values], and gives those of all steps. */
  remember?(layer: number, keysValues: Matrix): Matrix;
  /** The decoder's view of the source, with each layer's [keys, values]. */
  source?: Reach & { keysValues: Stage[] };
}

/** Where it is a state, the gradient stays in one buffer, which each backward pass changes in place. */
export interface Stage {
  output: Matrix;
  backward(dOutput: Matrix): void;
}

/** A part's result, before the projection that takes it back to the size of the state. */
interface Part {
  output: Matrix;
  backward: LayerBackward;
}

function offer({ probe, kernels, path }: TransformerPass, results: Record<string, Matrix>): void {
  if (!probe.watch) return;
  for (const [name, matrix] of Object.entries(results)) probe.watch(path + name, () => kernels.read(matrix));
}

function uploadSinusoids(
  { workspace }: Pass,
  name: string,
  positions: number[],
  size: number,
): Record<'table' | 'ids', Matrix> {
  return {
    table: workspace.upload(`${name} sinusoids`, sinusoids(Math.max(...positions) + 1, size), size),
    ids: workspace.upload(`${name} positions`, Float32Array.from(positions)),
  };
}

/** Dropout takes the same elements from the words and the positions, and so from their sum. */
export function embed(
  pass: TransformerPass,
  side: 'source' | 'target',
  tokens: ArrayLike<number>,
  positions?: number[],
): Stage {
  const { kernels, workspace, parameters, shape } = pass;
  const output = workspace.matrix(`${side} embedded`, tokens.length, shape.embeddingSize);
  const dropout = ownDropout(pass, side);
  const { scalesEmbeddings = true, sharedEmbeddings = false } = shape.variant ?? {};
  const add = (table: string, rows: ArrayLike<number>, accumulate: boolean): Stage['backward'] => {
    const ids = workspace.upload(`${side} ${table} ids`, chainedIds(rows), 3);
    const scaled = {
      ...dropout,
      scale: dropout.scale * (scalesEmbeddings ? Math.sqrt(shape.embeddingSize) : 1),
    };
    return lookUp(
      pass,
      parameters[`${sharedEmbeddings ? 'target' : side}.${table}`]!,
      ids,
      scaled,
      output,
      accumulate,
    );
  };

  const backwards = [add('embedding', tokens, false)];
  offer(scope(pass, side), { words: output });
  if (positions && shape.positions === 'sinusoidal')
    kernels.run('gather', {
      out: output,
      ...uploadSinusoids(pass, side, positions, output.columns),
      accumulate: true,
      ...dropout,
    });
  if (positions && shape.positions === 'learned')
    backwards.push(
      add(
        'positions',
        positions.map((t) => Math.min(t, LEARNED_POSITIONS - 1)),
        true,
      ),
    );
  offer(scope(pass, side), { state: output });
  return { output, backward: (dOutput) => backwards.forEach((backward) => backward(dOutput)) };
}

const halvesOf = (keysValues: Matrix): Record<'keys' | 'values', Matrix> =>
  bands(keysValues, { keys: keysValues.columns / 2, values: keysValues.columns / 2 });

/** The keys and values of one layer's cross-attention. The backward pass adds to `dMemory`. */
export function projectSource(
  root: TransformerPass,
  layer: number,
  memory: Matrix,
  output: Matrix,
  dMemory = memory,
): Stage {
  const pass = scope(root, `decoder.${layer}.cross`);
  const backward = linear(pass, 'keyValue', memory, output);
  offer(pass, halvesOf(output));
  return { output, backward: (dOutput) => backward(dOutput, dMemory, true) };
}

/** All heads in one call, as planes. */
function attend(
  pass: TransformerPass,
  queries: Matrix,
  keysValues: Matrix,
  { width, distances, ...reach }: Reach,
): { output: Matrix; backward(dContext: Matrix, dQueries: Matrix, dKeysValues: Matrix): void } {
  const { kernels, workspace, shape, probe } = pass;
  const { rows, columns } = queries;
  const headSize = columns / shape.heads;
  const byHead = (matrix: Matrix): Matrix => splitColumns(matrix, shape.heads);
  const { keys, values } = halvesOf(keysValues);
  const context = ownMatrix(pass, 'context', rows, columns);
  const all = shape.heads * width;
  const { scores, weights } = bands(ownMatrix(pass, 'attention', rows, 2 * all), {
    scores: all,
    weights: all,
  });
  const operands = {
    ...reach,
    query: byHead(queries),
    keys: byHead(keys),
    memory: byHead(values),
    scores: byHead(scores),
    weights: byHead(weights),
    distances: distances && byHead(distances),
    scale: probe.unscaled || shape.variant?.scalesScores === false ? 1 : 1 / Math.sqrt(headSize),
  };
  kernels.run('attentionForward', { ...operands, context: byHead(context) });

  for (const { layer, head } of pass.given ? headsOf(shape, 'cross') : []) {
    const given = pathOf({ kind: 'cross', layer }) === pass.path && pass.given!(layer, head);
    if (!given) continue;
    const x = workspace.upload('given weights', joinRows(given, width), width);
    kernels.run('copy', { out: columnsOf(weights, head * width, width), x });
  }
  if (pass.given)
    kernels.run('attentionForward', { ...operands, context: byHead(context), weightsGiven: true });
  for (const off of probe.off ?? [])
    if (pathOf(off) === pass.path && off.head < shape.heads)
      kernels.run('zero', { out: columnsOf(context, off.head * headSize, headSize) });
  offer(pass, { queries, scores, weights, context });

  return {
    output: context,
    backward(dContext, dQueries, dKeysValues) {
      const d = halvesOf(dKeysValues);
      kernels.run('headsBackward', {
        ...operands,
        dContext: byHead(dContext),
        dQuery: byHead(dQueries),
        dKeys: byHead(d.keys),
        dMemory: byHead(d.values),
      });
    },
  };
}

function selfAttention(
  pass: TransformerPass,
  input: Matrix,
  layer: number,
  { own, remember }: Reading,
  angles?: Record<'table' | 'ids', Matrix>,
): Part {
  const { kernels, workspace, shape } = pass;
  const [rows, size] = [input.rows, shape.heads * headSizeOf(shape)];
  const split = (matrix: Matrix) => bands(matrix, { queries: size, keysValues: 2 * size });
  const rotate = (matrix: Matrix, back: boolean): void =>
    angles &&
    kernels.run('rotate', {
      x: splitColumns(columnsOf(matrix, 0, 2 * size), 2 * shape.heads),
      ...angles,
      back,
    });

  const projected = ownMatrix(pass, 'projected', rows, 3 * size);
  const projectBackward = linear(pass, 'queryKeyValue', input, projected);
  rotate(projected, false);
  const { queries, keysValues } = split(projected);
  offer(pass, halvesOf(keysValues));
  const attended = attend(pass, queries, remember?.(layer, keysValues) ?? keysValues, own);
  return {
    output: attended.output,
    backward(dContext, dInput, accumulate) {
      const dProjected = workspace.matrix('d projected', rows, 3 * size);
      attended.backward(dContext, split(dProjected).queries, split(dProjected).keysValues);
      rotate(dProjected, true);
      projectBackward(dProjected, dInput, accumulate);
    },
  };
}

function crossAttention(pass: TransformerPass, input: Matrix, keysValues: Stage, reach: Reach): Part {
  const queries = ownMatrix(pass, 'queries', input.rows, keysValues.output.columns / 2);
  const queryBackward = linear(pass, 'query', input, queries);
  const attended = attend(pass, queries, keysValues.output, reach);
  return {
    output: attended.output,
    backward(dContext, dInput, accumulate) {
      const dQueries = pass.workspace.matrix('d queries', input.rows, queries.columns);
      const dKeysValues = pass.workspace.matrix('d projected', keysValues.output.rows, 2 * queries.columns);
      attended.backward(dContext, dQueries, dKeysValues);
      keysValues.backward(dKeysValues);
      queryBackward(dQueries, dInput, accumulate);
    },
  };
}

/** hidden = f(x W₁), or with a gate f(x W₁) × x W₂. */
function publishedFeedForward(
  pass: TransformerPass,
  input: Matrix,
  { activation, gated }: Published['variant'],
): Part {
  const { kernels, workspace, shape } = pass;
  const [rows, size] = [input.rows, shape.feedForwardSize];
  const split = (matrix: Matrix) => bands(matrix, { values: size, gate: gated ? size : 0 });
  const projected = ownMatrix(pass, 'projected', rows, gated ? 2 * size : size);
  const inBackward = linear(pass, 'in', input, projected);
  const { values, gate } = split(projected);
  const slopes = ownMatrix(pass, 'slopes', rows, size);
  kernels.run('activate', { values, slopes, kind: activations.indexOf(activation) });
  const hidden = gated ? ownMatrix(pass, 'hidden', rows, size) : values;
  if (gated) kernels.run('multiply', { out: hidden, a: values, b: gate });
  offer(pass, { hidden });
  return {
    output: hidden,
    backward(dHidden, dInput, accumulate) {
      const dProjected = workspace.matrix('d projected', rows, projected.columns);
      const d = split(dProjected);
      kernels.run('multiply', { out: d.values, a: dHidden, b: slopes });
      if (gated) kernels.run('multiply', { out: d.values, a: d.values, b: gate });
      if (gated) kernels.run('multiply', { out: d.gate, a: dHidden, b: values });
      inBackward(dProjected, dInput, accumulate);
    },
  };
}

function feedForward(pass: TransformerPass, input: Matrix): Part {
  if (pass.shape.variant) return publishedFeedForward(pass, input, pass.shape.variant);
  const hidden = ownMatrix(pass, 'hidden', input.rows, pass.shape.feedForwardSize);
  const inBackward = linear(pass, 'in', input, hidden);
  pass.kernels.run('reluForward', { x: hidden });
  offer(pass, { hidden });
  return {
    output: hidden,
    backward(dHidden, dInput, accumulate) {
      pass.kernels.run('reluBackward', { dY: dHidden, y: hidden });
      inBackward(dHidden, dInput, accumulate);
    },
  };
}

/** With pre-norm this adds to x in place, since only the norm has read it. */
function residual(
  pass: TransformerPass,
  x: Matrix,
  run: (pass: TransformerPass, input: Matrix) => Part,
): Stage {
  const { kernels, workspace, shape, probe } = pass;
  const scratch = (name: string, { rows, columns } = x): Matrix => workspace.matrix(name, rows, columns);
  const dropout = ownDropout(pass, 'branch');
  const before = shape.norm === 'pre' ? layerNorm(pass, x) : undefined;
  const input = before?.output ?? x;
  offer(pass, { input });
  const part = run(pass, input);

  const sum = before ? x : scratch('sum');
  if (!before) kernels.run('copy', { out: sum, x });
  const addsAtOnce = !dropout.threshold && !probe.watch;
  const branch = addsAtOnce ? sum : scratch('branch');
  const outBackward = linear(pass, 'out', part.output, branch, addsAtOnce);
  if (!addsAtOnce) kernels.run('copy', { out: sum, x: branch, accumulate: true, ...dropout });
  const after = before ? undefined : layerNorm(pass, sum);
  const output = after?.output ?? sum;
  offer(pass, { branch, state: output });

  const backward = (dX: Matrix): void => {
    after?.backward(dX, dX);
    const dBranch = dropout.threshold ? scratch('branch') : dX;
    if (dropout.threshold) kernels.run('copy', { out: dBranch, x: dX, ...dropout });
    const dPart = scratch('d part', part.output);
    outBackward(dBranch, dPart);
    const dInput = before ? scratch('d input') : dX;
    part.backward(dPart, dInput, !before);
    before?.backward(dInput, dX, true);
  };
  return { output, backward };
}

function lastNorm(pass: TransformerPass, x: Matrix): Stage {
  if (pass.shape.norm === 'post') return { output: x, backward: () => {} };
  const { output, backward } = layerNorm(pass, x);
  return { output, backward: (dX) => backward(dX, dX) };
}

/** The encoder, or with a source the decoder. It may overwrite `embedded`. */
export function runStack(root: TransformerPass, embedded: Matrix, reading: Reading): Stage {
  const { shape, probe, kernels } = root;
  const { positions, source } = reading;
  const side = source ? 'decoder' : 'encoder';
  const stack = scope(root, side);
  const isRotary = positions && shape.positions === 'rotary';
  const angles = isRotary
    ? uploadSinusoids(root, side, positions, shape.embeddingSize / shape.heads)
    : undefined;
  const own = { ...reading.own, distances: positions && root.parameters[`${side}.distances`]?.value };
  const stages: Stage[] = [];
  const state = (): Matrix => stages.at(-1)?.output ?? embedded;

  for (const layer of range(shape[`${side}Layers`])) {
    const add = (name: string, run: Parameters<typeof residual>[2]): unknown =>
      stages.push(residual(scope(stack, `${layer}.${name}`), state(), run));
    add('self', (pass, input) => selfAttention(pass, input, layer, { ...reading, own }, angles));
    if (source) add('cross', (pass, input) => crossAttention(pass, input, source.keysValues[layer], source));
    add('feedForward', feedForward);
    if (source)
      probe.watch?.(`decoder.${layer}.lens`, () =>
        kernels.read(predictWords(root, lastNorm(stack, state()).output)),
      );
  }
  stages.push(lastNorm(stack, state()));
  return { output: state(), backward: (dX) => stages.toReversed().forEach(({ backward }) => backward(dX)) };
}
