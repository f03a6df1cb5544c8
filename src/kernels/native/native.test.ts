import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { cCompiler, hasCCompiler } from '../../../scripts/programs';
import { range } from '../../base/arrays';
import { Random } from '../../base/random';
import { cli } from '../../messages/en/cli';
import { columnsOf } from '../matrix';
import { SimdKernels } from '../simd/simd-kernels';
import { Workspace } from '../workspace';
import { buildNative } from './build';
import { loadNative } from './load';

if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd');

let cache;
beforeEach(() => void (cache = mkdtempSync(join(tmpdir(), 'native-'))));
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(cache, { recursive: true });
});
const cached = () => readdirSync(cache);

/** Rows, columns and depth: every remainder of a tile's height, and each side of a panel's and a block's edge. */
const shapes = [
  ...range(9).map((rows) => [rows + 1, 7 * rows + 1, 3 * rows + 1]),
  [96, 32, 256],
  [97, 33, 257],
  [13, 130, 515],
  [203, 15, 40],
];

/** The bits of each product in each form, with the floats between its rows, which must stay as they were. */
async function products(kernels) {
  const workspace = new Workspace(kernels);
  const random = new Random(1);
  const filled = (name, rows, columns) =>
    workspace.upload(
      name,
      new Float32Array(rows * columns).map(() => random.next() - 0.5),
      columns,
    );
  const view = (name, rows, columns) => columnsOf(filled(name, rows, columns + 3), 1, columns);
  const results = {};
  for (const [rows, columns, depth] of shapes) {
    for (const form of range(16)) {
      const [transposeA, transposeB, accumulate, hasBias] = range(4).map((bit) => (form >> bit) & 1);
      const whole = filled('out', rows + 1, columns + 3);
      kernels.run('matmul', {
        out: { ...columnsOf(whole, 1, columns), rows },
        a: transposeA ? view('a', depth, rows) : view('a', rows, depth),
        b: transposeB ? view('b', columns, depth) : view('b', depth, columns),
        bias: hasBias ? view('bias', 1, columns) : undefined,
        transposeA,
        transposeB,
        accumulate,
      });
      results[[rows, columns, depth, form]] = Buffer.from((await kernels.read(whole)).buffer);
    }
  }
  return results;
}

/** With WebAssembly's own matmul taken away, and each job done in `parts` shares as that many threads would. */
function startNative(relaxed, parts) {
  const replace = loadNative(buildNative(cache, relaxed));
  return SimdKernels.start(undefined, relaxed, (wasm, memory) => {
    const native = replace({ ...wasm, matmul: undefined, packB: undefined }, memory);
    const inShares =
      (name) =>
      (...parameters) => {
        for (const part of range(parts)) {
          native.setShare(part, parts);
          native[name](...parameters);
        }
        native.setShare(0, 1);
      };
    return { ...native, matmul: inShares('matmul'), packB: inShares('packB') };
  });
}

const differing = (actual, expected) =>
  Object.keys(expected).filter((name) => !expected[name].equals(actual[name]));

describe.skipIf(!hasCCompiler())('the C matmul (needs a C compiler) @full', () => {
  it.each([true, false])(
    'gives WebAssembly’s bits in any number of shares (relaxed: %s)',
    async (relaxed) => {
      const expected = await products(await SimdKernels.start(undefined, relaxed));
      for (const parts of [1, 2, 3, 8])
        expect(
          differing(await products(await startNative(relaxed, parts)), expected),
          `${parts} shares`,
        ).toEqual([]);
    },
  );

  it.runIf(process.arch === 'x64')('gives them on narrower vectors too', async () => {
    vi.stubEnv('CC', `${cCompiler} -mno-avx`);
    const expected = await products(await SimdKernels.start(undefined, false));
    expect(differing(await products(await startNative(false, 3)), expected)).toEqual([]);
  });

  it('is compiled once', () => {
    const addon = buildNative(cache, true);
    vi.stubEnv('CC', 'no-such-compiler');
    expect(buildNative(cache, true)).toBe(addon);
    expect(cached()).toHaveLength(1);
    expect(() => buildNative(cache, false)).toThrow(cli.native.noCompiler('no-such-compiler'));
  });

  it('passes on what a failing compiler says, and keeps nothing', () => {
    vi.stubEnv('CC', `${cCompiler} --no-such-flag`);
    expect(() => buildNative(cache, true)).toThrow(/could not build[^]*no-such-flag/);
    expect(cached()).toEqual([]);
  });
});

it('says what to do without a compiler, or without a folder to build in', () => {
  vi.stubEnv('CC', 'no-such-compiler');
  expect(() => buildNative(cache, true)).toThrow(/needs a C compiler.*leave out --native/);
  writeFileSync(join(cache, 'file'), '');
  expect(() => buildNative(join(cache, 'file', 'folder'), true)).toThrow(/XDG_CACHE_HOME/);
});
