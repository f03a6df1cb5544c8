import { spawnSync } from 'node:child_process';

/** The compiler that `train --native` would run. */
export const cCompiler = process.env.CC?.trim() || 'cc';

export function hasCCompiler(): boolean {
  return !spawnSync(cCompiler.split(/\s+/)[0], ['--version']).error;
}
