/** Compiles the C matmul for this CPU, once for each user. */
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../base/input-error';
import { cli } from '../../messages/en/cli';

const SOURCE = fileURLToPath(new URL(/* @vite-ignore */ 'matmul.c', import.meta.url));

const FLAGS = [
  '-O2',
  '-shared',
  '-fPIC',
  '-ffp-contract=off',
  // Every 64-bit ARM has NEON.
  ...(process.arch === 'x64' ? ['-march=native'] : []),
  // Node itself has the functions of Node-API.
  ...(process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : []),
];

/** Virtual machines give one name to CPUs with different instructions, so Linux's list of them counts too. */
function describeCpu(): string {
  const details = process.platform === 'linux' ? readFileSync('/proc/cpuinfo', 'utf8') : '';
  return [process.platform, process.arch, cpus()[0]?.model, /^(?:flags|Features).*/m.exec(details)].join();
}

/** Returns the path of the addon in `folder`, which fuses multiply and add as `relaxed` SIMD does, or else does not. */
export function buildNative(folder: string, relaxed: boolean): string {
  const flags = [...FLAGS, `-DRELAXED=${Number(relaxed)}`];
  const hash = createHash('sha256').update(readFileSync(SOURCE)).update(flags.join()).update(describeCpu());
  const addon = join(folder, `matmul-${hash.digest('hex').slice(0, 16)}.node`);
  if (existsSync(addon)) return addon;

  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw new InputError(cli.native.noCache(folder), { cause });
  }
  // Another run may be building it too, and must never load half a file.
  const unfinished = `${addon}.${process.pid}`;
  const [compiler, ...words] = (process.env.CC?.trim() || 'cc').split(/\s+/);
  const built = spawnSync(compiler, [...words, ...flags, SOURCE, '-o', unfinished], { encoding: 'utf8' });
  if (built.error) throw new InputError(cli.native.noCompiler(compiler), { cause: built.error });
  if (built.status !== 0) throw new InputError(cli.native.failed(compiler, built.stderr.trim()));
  renameSync(unfinished, addon);
  return addon;
}
