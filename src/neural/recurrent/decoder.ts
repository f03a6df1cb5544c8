/** The decoder's recurrence in both wirings. Training runs all steps at once; a search runs one at a time. */
import { range } from '../../base/arrays';
import { columnsOf, rowsOf, type Matrix } from '../../kernels/matrix';
import type { Batch } from '../batch';
import { addInputGradient, addWeightGradient } from '../layers/layers';
import { ownMatrix, ownParameter, scope, viewOf, type Computed, type Paired } from '../layers/pass';
import { Attention } from './attention';
import { cellBackward, cellForward, type CellState, type CellStep, type RecurrentPass } from './cell';
import { Decoded, type Slots } from './decoded';
import { embedTarget } from './embedding';
import { Encoded, runBridge } from './encoder';
import { layerName } from './parameters';

/** out = tanh(features W + b) */
export function readOut({ kernels, parameters }: RecurrentPass, features: Matrix, out: Matrix): void {
  const [weight, bias] = [parameters['readout.weight']!, parameters['readout.bias']!];
  kernels.run('matmul', { out, a: features, b: weight.value, bias: bias.value });
  kernels.run('tanhForward', { x: out });
}

interface Layer extends Record<'input' | 'inputBias' | 'weight' | 'bias', Paired> {
  /** Over all steps. */
  gates: Matrix;
  recurrent: Matrix;
}

export class DecoderLoop {
  /** From the bottom. */
  private readonly layers: Layer[];
  /** The bottom layer's input weights: the rows for y, and those for the context or the fed read-out, if any. */
  private readonly wordWeight: Paired;
  private readonly extraWeight?: Paired;
  private readonly attendsFirst: boolean;

  constructor(
    private readonly pass: RecurrentPass,
    private readonly decoded: Decoded,
    private readonly attention?: Attention,
  ) {
    const { shape, sizes } = pass;
    this.layers = range(shape.decoderLayers).map((layer) => {
      const own = scope(pass, layerName('decoder', layer));
      const [gates, recurrent] = ['gates', 'recurrent'].map((name) =>
        ownMatrix(own, name, decoded.steps * decoded.size, sizes.gates * sizes.hidden),
      );
      const [input, inputBias, weight, bias] = ['input', 'inputBias', 'recurrent', 'recurrentBias'].map(
        (name) => ownParameter(own, name),
      );
      return { gates, recurrent, input, inputBias, weight, bias };
    });
    this.attendsFirst = shape.wiring === 'attend-first';
    const [{ input }] = this.layers;
    const extra = input.value.rows - sizes.targetWord;
    this.wordWeight = viewOf(input, (matrix) => rowsOf(matrix, 0, sizes.targetWord));
    if (extra) this.extraWeight = viewOf(input, (matrix) => rowsOf(matrix, sizes.targetWord, extra));
  }

  /** Expects the start and every step's embedded word in place. */
  forward(): void {
    const { pass, decoded, attention, attendsFirst, extraWeight, layers } = this;
    const { kernels } = pass;
    const [bottom] = layers;
    kernels.run('matmul', {
      out: bottom.gates,
      a: decoded.all.embedded,
      b: this.wordWeight.value,
      bias: bottom.inputBias.value,
    });

    for (let time = 0; time < decoded.steps; time++) {
      const step = this.cellStep(time, 0);
      const [previous, current] = [decoded.at(time - 1), decoded.at(time)];
      if (attendsFirst) attention?.forward(previous.state, current);
      if (extraWeight) {
        const extra = attendsFirst ? current.context : previous.readout;
        kernels.run('matmul', { out: step.gates, a: extra, b: extraWeight.value, accumulate: true });
      }
      cellForward(pass, step);
      for (let layer = 1; layer < layers.length; layer++) {
        const { input, inputBias } = layers[layer];
        const upper = this.cellStep(time, layer);
        kernels.run('matmul', {
          out: upper.gates,
          a: current.layers[layer - 1].state,
          b: input.value,
          bias: inputBias.value,
        });
        cellForward(pass, upper);
      }
      if (!attendsFirst) {
        attention?.forward(current.state, current);
        readOut(pass, current.features, current.readout);
      }
    }
  }

  backward(dDecoded: Decoded, dEncoded: Encoded): void {
    const { pass, decoded, attention, attendsFirst, extraWeight, layers } = this;
    const { kernels, workspace, parameters, sizes } = pass;
    const dV = parameters['attention.v'] && workspace.zeros('d v', decoded.size, sizes.hidden);
    const readout = parameters['readout.weight']!;

    for (let time = decoded.steps - 1; time >= 0; time--) {
      const step = this.cellStep(time, 0);
      const [previous, current] = [decoded.at(time - 1), decoded.at(time)];
      const [dPrevious, dCurrent] = [dDecoded.at(time - 1), dDecoded.at(time)];
      if (!attendsFirst) {
        kernels.run('tanhBackward', { dY: dCurrent.readout, y: current.readout });
        addInputGradient(pass, dCurrent.features, dCurrent.readout, readout);
        attention?.backward(current.state, current, dCurrent.state, dCurrent, dEncoded, dV);
      }
      for (let layer = layers.length - 1; layer > 0; layer--) {
        const upper = this.cellStep(time, layer);
        cellBackward(pass, upper, dCurrent.layers[layer], dPrevious.layers[layer]);
        addInputGradient(pass, dCurrent.layers[layer - 1].state, upper.gates, layers[layer].input);
      }
      cellBackward(pass, step, dCurrent.layers[0], dPrevious.layers[0]);
      if (extraWeight)
        addInputGradient(pass, attendsFirst ? dCurrent.context : dPrevious.readout, step.gates, extraWeight);
      if (attendsFirst) attention?.backward(previous.state, current, dPrevious.state, dCurrent, dEncoded, dV);
    }

    // Each weight's gradient is one matmul over all steps.
    const { all, allPrevious } = decoded;
    const dAll = dDecoded.all;
    const [bottom] = layers;
    layers.forEach(({ gates, recurrent, input, inputBias, weight, bias }, layer) => {
      addWeightGradient(pass, allPrevious.layers[layer].state, recurrent, weight, bias);
      if (layer > 0) addWeightGradient(pass, all.layers[layer - 1].state, gates, input, inputBias);
    });
    addWeightGradient(pass, all.embedded, bottom.gates, this.wordWeight, bottom.inputBias);
    if (extraWeight)
      addWeightGradient(pass, attendsFirst ? all.context : allPrevious.readout, bottom.gates, extraWeight);
    if (!attendsFirst)
      addWeightGradient(pass, all.features, dAll.readout, readout, parameters['readout.bias']);
    if (dV) attention?.finishBackward((attendsFirst ? allPrevious : all).state, dAll.query, dV);
    addInputGradient(pass, dAll.embedded, bottom.gates, this.wordWeight);
  }

  private cellStep(time: number, layer: number): CellStep {
    const { decoded } = this;
    const { gates, recurrent, weight, bias } = this.layers[layer];
    return {
      previous: decoded.at(time - 1).layers[layer],
      next: decoded.at(time).layers[layer],
      gates: rowsOf(gates, time * decoded.size, decoded.size),
      recurrent: rowsOf(recurrent, time * decoded.size, decoded.size),
      weight,
      bias,
    };
  }
}

/** Starts every layer from the bridge. Returns the backward pass. */
export function startDecoder(
  pass: RecurrentPass,
  encoded: Encoded,
  start: Slots,
): (dStart: Slots, dEncoded: Encoded) => void {
  const { kernels, sizes } = pass;
  const whole = ({ state }: CellState): Matrix => columnsOf(state, 0, sizes.hidden + sizes.cell);
  const bridgeBackward = runBridge(pass, encoded, start);
  for (const lower of start.layers.slice(0, -1)) kernels.run('copy', { out: whole(lower), x: whole(start) });
  return (dStart, dEncoded) => {
    for (const lower of dStart.layers.slice(0, -1))
      kernels.run('copy', { out: whole(dStart), x: whole(lower), accumulate: true });
    bridgeBackward(dStart, dEncoded);
  };
}

/** Teacher forcing: from the buffer of an `Encoded` to that of a `Decoded`. */
export function runDecoder(
  pass: RecurrentPass,
  { source, decoderInput }: Batch,
  encodedBuffer: Matrix,
): Computed {
  const { size, steps, ids } = decoderInput;
  const encoded = new Encoded(pass, source, encodedBuffer);
  const decoded = Decoded.zeros(pass, 'decoded', source.steps, size, steps);
  const loop = new DecoderLoop(
    pass,
    decoded,
    pass.sizes.context ? new Attention(pass, encoded, range(size)) : undefined,
  );
  const startBackward = startDecoder(pass, encoded, decoded.at(-1));
  const embedBackward = embedTarget(pass, ids, decoded.all.embedded);
  loop.forward();

  const backward = (dBuffer: Matrix): Matrix => {
    const dDecoded = new Decoded(pass, source.steps, size, dBuffer);
    const dEncoded = Encoded.zeros(pass, source, 'd encoded');
    loop.backward(dDecoded, dEncoded);
    embedBackward(dDecoded.all.embedded);
    startBackward(dDecoded.at(-1), dEncoded);
    return dEncoded.buffer;
  };
  return { output: decoded.buffer, backward };
}
