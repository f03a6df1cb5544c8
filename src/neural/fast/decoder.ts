/** The decoder's recurrence in both wirings. Training runs all steps at once; a search runs one at a time. */
import { range } from '../../base/arrays';
import { rowsOf, type Matrix } from '../../kernels/matrix';
import type { Batch } from '../batch';
import { Attention } from './attention';
import { runBridge } from './bridge';
import { cellBackward, cellForward, type CellStep } from './cell';
import { Decoded } from './decoded';
import { embedTarget } from './embedding';
import { Encoded } from './encoded';
import { readOut } from './output';
import { addInputGradient, addWeightGradient, viewOf, type Computed, type Paired, type Pass } from './pass';

export class DecoderLoop {
  private readonly gates: Matrix;
  private readonly recurrent: Matrix;
  /** The cell's input weights: the rows for y, and those for the context or the fed read-out, if any. */
  private readonly wordWeight: Paired;
  private readonly extraWeight?: Paired;
  private readonly attendsFirst: boolean;

  constructor(
    private readonly pass: Pass,
    private readonly decoded: Decoded,
    private readonly attention?: Attention,
  ) {
    const { workspace, parameters, sizes } = pass;
    const rows = decoded.steps * decoded.size;
    this.gates = workspace.matrix('decoder gates', rows, sizes.gates * sizes.hidden);
    this.recurrent = workspace.matrix('decoder recurrent', rows, this.gates.columns);
    this.attendsFirst = pass.shape.wiring === 'attend-first';
    const input = parameters['decoder.input']!;
    const extra = input.value.rows - sizes.targetWord;
    this.wordWeight = viewOf(input, (matrix) => rowsOf(matrix, 0, sizes.targetWord));
    if (extra) this.extraWeight = viewOf(input, (matrix) => rowsOf(matrix, sizes.targetWord, extra));
  }

  /** Expects the start and every step's embedded word in place. */
  forward(): void {
    const { pass, decoded, attention, attendsFirst, extraWeight } = this;
    const { kernels, parameters } = pass;
    const bias = parameters['decoder.inputBias']!.value;
    kernels.run('matmul', { out: this.gates, a: decoded.all.embedded, b: this.wordWeight.value, bias });

    for (let time = 0; time < decoded.steps; time++) {
      const step = this.cellStep(time);
      const [previous, current] = [decoded.at(time - 1), decoded.at(time)];
      if (attendsFirst) attention?.forward(previous.state, current);
      if (extraWeight) {
        const extra = attendsFirst ? current.context : previous.readout;
        kernels.run('matmul', { out: step.gates, a: extra, b: extraWeight.value, accumulate: true });
      }
      cellForward(pass, step);
      if (!attendsFirst) {
        attention?.forward(current.state, current);
        readOut(pass, current.features, current.readout);
      }
    }
  }

  backward(dDecoded: Decoded, dEncoded: Encoded): void {
    const { pass, decoded, attention, attendsFirst, extraWeight } = this;
    const { kernels, workspace, parameters, sizes } = pass;
    const dV = parameters['attention.v'] && workspace.zeros('d v', decoded.size, sizes.hidden);
    const readout = parameters['readout.weight']!;

    for (let time = decoded.steps - 1; time >= 0; time--) {
      const step = this.cellStep(time);
      const [previous, current] = [decoded.at(time - 1), decoded.at(time)];
      const [dPrevious, dCurrent] = [dDecoded.at(time - 1), dDecoded.at(time)];
      if (!attendsFirst) {
        kernels.run('tanhBackward', { dY: dCurrent.readout, y: current.readout });
        addInputGradient(pass, dCurrent.features, dCurrent.readout, readout);
        attention?.backward(current.state, current, dCurrent.state, dCurrent, dEncoded, dV);
      }
      cellBackward(pass, step, dCurrent, dPrevious);
      if (extraWeight)
        addInputGradient(pass, attendsFirst ? dCurrent.context : dPrevious.readout, step.gates, extraWeight);
      if (attendsFirst) attention?.backward(previous.state, current, dPrevious.state, dCurrent, dEncoded, dV);
    }

    // Each weight's gradient is one matmul over all steps.
    const { all, allPrevious } = decoded;
    const dAll = dDecoded.all;
    const { weight, bias } = this.cellStep(0);
    addWeightGradient(pass, allPrevious.state, this.recurrent, weight, bias);
    addWeightGradient(pass, all.embedded, this.gates, this.wordWeight, parameters['decoder.inputBias']);
    if (extraWeight)
      addWeightGradient(pass, attendsFirst ? all.context : allPrevious.readout, this.gates, extraWeight);
    if (!attendsFirst)
      addWeightGradient(pass, all.features, dAll.readout, readout, parameters['readout.bias']);
    if (dV) attention?.finishBackward((attendsFirst ? allPrevious : all).state, dAll.query, dV);
    addInputGradient(pass, dAll.embedded, this.gates, this.wordWeight);
  }

  private cellStep(time: number): CellStep {
    const { decoded, pass } = this;
    return {
      previous: decoded.at(time - 1),
      next: decoded.at(time),
      gates: rowsOf(this.gates, time * decoded.size, decoded.size),
      recurrent: rowsOf(this.recurrent, time * decoded.size, decoded.size),
      weight: pass.parameters['decoder.recurrent']!,
      bias: pass.parameters['decoder.recurrentBias']!,
    };
  }
}

/** Teacher forcing: from the buffer of an `Encoded` to that of a `Decoded`. */
export function runDecoder(pass: Pass, { source, decoderInput }: Batch, encodedBuffer: Matrix): Computed {
  const { size, steps, ids } = decoderInput;
  const encoded = new Encoded(pass, source, encodedBuffer);
  const decoded = Decoded.zeros(pass, 'decoded', source.steps, size, steps);
  const loop = new DecoderLoop(
    pass,
    decoded,
    pass.sizes.context ? new Attention(pass, encoded, range(size)) : undefined,
  );
  const bridgeBackward = runBridge(pass, encoded, decoded.at(-1));
  const embedBackward = embedTarget(pass, ids, decoded.all.embedded);
  loop.forward();

  const backward = (dBuffer: Matrix): Matrix => {
    const dDecoded = new Decoded(pass, source.steps, size, dBuffer);
    const dEncoded = Encoded.zeros(pass, source, 'd encoded');
    loop.backward(dDecoded, dEncoded);
    embedBackward(dDecoded.all.embedded);
    bridgeBackward(dDecoded.at(-1), dEncoded);
    return dEncoded.buffer;
  };
  return { output: decoded.buffer, backward };
}
