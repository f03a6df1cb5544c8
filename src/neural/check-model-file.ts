import { hieroFromTensors } from '../statistical/hiero/stored';
import { readModelFile } from './model-file';

/** Throws unless all of the file can be read, with a fused model's grammar, which `readModelFile` leaves packed. */
export function checkModelFile(bytes: Uint8Array, name: string): void {
  const { grammar } = readModelFile(bytes, name);
  if (grammar) hieroFromTensors(grammar, name);
}
