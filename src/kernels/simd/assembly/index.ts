// The WebAssembly module, in AssemblyScript. signatures.ts says what each kernel computes.
export { activate, multiply } from './activations';
export { adam, startRoot, sumSquares } from './adam';
export { attentionBackward, attentionForward, headsBackward } from './attention';
export { bestWords } from './best';
export { gatherBytes, matmulBytes } from './bytes';
export { gruBackward, gruForward, lstmBackward, lstmForward, rnnBackward, rnnForward } from './cells';
export { matmul, packB, panelColumns, scratchBytes, setScratch } from './matmul';
export { normBackward, normForward } from './norm';
export {
  copy,
  gather,
  reluBackward,
  reluForward,
  rotate,
  scatter,
  sumRows,
  tanhBackward,
  tanhForward,
  zero,
} from './rows';
export { setShare } from './share';
export { crossEntropy, logSoftmax } from './softmax';
export { gatherAttended, squaredDistance } from './tags';

/** The backend allocates everything from here on. */
export function heapBase(): usize {
  return __heap_base;
}
