/** Finds the other programs that the tests and benchmarks use, and runs those that check our results. */
import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

/** The program that an environment variable names, or else the first of `names` on the PATH, or of `places`. */
export function findProgram(variable: string, names: string[], places: string[]): string | undefined {
  const chosen = process.env[variable];
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} names ${chosen}, which does not exist.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return chosen || [...onPath, ...places].find((path) => existsSync(path));
}

/** The compiler that `train --native` would run. */
export const cCompiler = process.env.CC?.trim() || 'cc';

export function hasCCompiler(): boolean {
  return !spawnSync(cCompiler.split(/\s+/)[0], ['--version']).error;
}

/** A Python with the packages of `scripts/oracles.yml`. One on the path is not taken, as it seldom has them. */
export function findPython(): string | undefined {
  return findProgram('ATTENTION_LAB_PYTHON', [], []);
}

/** See `fixtures/published_oracle.py` for what can be asked. */
export async function askTransformers<Answer>(folder: string, request: object): Promise<Answer> {
  const asking = promisify(execFile)(findPython()!, ['scripts/fixtures/published_oracle.py', folder], {
    maxBuffer: Infinity,
  });
  asking.child.stdin!.end(JSON.stringify(request));
  return JSON.parse((await asking).stdout);
}

/** naga is the compiler that Firefox gives WGSL to. It refuses some shaders that Chromium's takes. */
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
