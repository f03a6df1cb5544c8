// Compiles the SIMD kernels, with and without relaxed SIMD and shared memory, into a module that Node, Vite and Vitest all load.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCES = 'src/kernels/simd/assembly';
const OUTPUT = 'src/kernels/simd/compiled.ts';

const inputs = [
  ...readdirSync(SOURCES).map((name) => `${SOURCES}/${name}`),
  'scripts/compile-kernels.js',
  'node_modules/assemblyscript/package.json',
];
const hash = inputs.reduce((hash, path) => hash.update(readFileSync(path)), createHash('sha256'));
const heading = `// Written by scripts/compile-kernels.js from inputs with the hash ${hash.digest('hex')}.\n`;
if (existsSync(OUTPUT) && readFileSync(OUTPUT, 'utf8').startsWith(heading)) process.exit();

const { default: asc } = await import('assemblyscript/asc');

async function compile(features, shared) {
  const flags = `--outFile kernels.wasm -O3 --noAssert --runtime stub --importMemory --initialMemory 1 --enable ${features}`;
  const sharing = shared ? ',threads --sharedMemory --maximumMemory 65536' : '';
  let binary;
  const { error, stderr } = await asc.main([`${SOURCES}/index.ts`, ...(flags + sharing).split(' ')], {
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw new Error(stderr.toString());
  return Buffer.from(binary).toString('base64');
}

const both = async (features) => ({
  plain: await compile(features, false),
  shared: await compile(features, true),
});
const binaries = { strict: await both('simd'), relaxed: await both('simd,relaxed-simd') };
writeFileSync(OUTPUT, `${heading}export const binaries = ${JSON.stringify(binaries, null, 2)};\n`);
