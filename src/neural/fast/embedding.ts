import type { Matrix } from '../../kernels/matrix';
import { chainedIds } from '../../kernels/signatures';
import { dropoutFor } from '../batch';
import type { Pass } from './pass';

/** Looks `ids` up into `out`, with dropout. Returns the backward pass. */
export function embed(
  pass: Pass,
  side: 'source' | 'target',
  tokens: ArrayLike<number>,
  out: Matrix,
): (dOut: Matrix) => void {
  const table = pass.parameters[`${side}.embedding`]!;
  const ids = pass.workspace.upload(`${side} ids`, chainedIds(tokens), 3);
  const dropout = dropoutFor(pass.regularisation, side);
  pass.kernels.run('gather', { out, table: table.value, ids, ...dropout });
  return (dOut) => pass.kernels.run('scatter', { table: table.gradient, x: dOut, ids, ...dropout });
}
