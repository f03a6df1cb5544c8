/** Starts the decoder from the encoder's last state, projected where their sizes differ. */
import type { CellState } from './cell';
import { byDirection, type Encoded } from './encoded';
import { addWeightGradient, type Pass } from './pass';

/** Fills `start`, and returns the backward pass. */
export function runBridge(
  pass: Pass,
  encoded: Encoded,
  start: CellState,
): (dStart: CellState, dEncoded: Encoded) => void {
  const { kernels, workspace, sizes } = pass;
  const { size, steps } = encoded.source;
  const parts = (sizes.cell ? (['state', 'cell'] as const) : (['state'] as const)).map((part) => {
    const weight = pass.parameters[`bridge.${part}`];
    const joined = weight ? workspace.matrix(`last ${part}`, size, sizes.memory) : start[part];
    // A state lies in (−1, 1); an LSTM's cell does not.
    return { part, weight, joined, squashed: weight && part === 'state' };
  });

  for (const { part, weight, joined, squashed } of parts) {
    kernels.run('copy', { out: byDirection(pass, () => joined), x: encoded.after(steps)[part] });
    if (weight) kernels.run('matmul', { out: start[part], a: joined, b: weight.value });
    if (squashed) kernels.run('tanhForward', { x: start[part] });
  }

  return (dStart, dEncoded) => {
    for (const { part, weight, joined, squashed } of parts) {
      const dJoined = weight ? workspace.matrix('d last', size, sizes.memory) : dStart[part];
      if (squashed) kernels.run('tanhBackward', { dY: dStart[part], y: start[part] });
      if (weight) {
        addWeightGradient(pass, joined, dStart[part], weight);
        kernels.run('matmul', { out: dJoined, a: dStart[part], b: weight.value, transposeB: true });
      }
      kernels.run('copy', {
        out: dEncoded.after(steps)[part],
        x: byDirection(pass, () => dJoined),
        accumulate: true,
      });
    }
  };
}
