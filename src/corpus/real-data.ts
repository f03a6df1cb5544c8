/** For tests and scripts: the corpora that the project may use but not contain. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const realDataFolder: string | undefined = process.env.ATTENTION_LAB_DATA || undefined;

export function realDataPath(file: string): string {
  if (!realDataFolder) throw new Error('Set ATTENTION_LAB_DATA to the folder of real corpora.');
  return join(realDataFolder, file);
}

export function readRealData(file: string): Uint8Array {
  return readFileSync(realDataPath(file));
}
