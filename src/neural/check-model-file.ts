import { hieroFromTensors } from '../statistical/hiero/stored';
import { openModelFile } from './model-file';

/** Throws unless all of the file can be read, with a fused model's grammar, which `openModelFile` leaves packed. */
export function checkModelFile(bytes: Uint8Array, name: string): void {
  const model = openModelFile(bytes, name);
  if ('grammar' in model && model.grammar) hieroFromTensors(model.grammar, name);
}
