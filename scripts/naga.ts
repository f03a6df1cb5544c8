/** naga is the compiler that Firefox gives WGSL to. It refuses some shaders that Chromium's takes. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram } from './find-program';

export function findNaga(): string | undefined {
  return findProgram('ATTENTION_LAB_NAGA', ['naga', 'naga.exe'], []);
}

/** Validates modules by name, in one process and with no optional capability. Returns naga's complaints. */
export function validateInNaga(modules: Map<string, string>): string {
  const cwd = mkdtempSync(join(tmpdir(), 'attention-lab-'));
  const files = [...modules].map(([name, code]) => {
    writeFileSync(join(cwd, `${name}.wgsl`), code);
    return `${name}.wgsl`;
  });
  const words = ['--capabilities', 'none', '--bulk-validate', ...files];
  const { status, stderr, error } = spawnSync(findNaga()!, words, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  rmSync(cwd, { recursive: true });
  if (error) throw error;
  return status === 0 ? '' : `naga exited with ${status}.\n${stderr}`;
}
