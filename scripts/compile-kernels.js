// Compiles the SIMD kernels, with and without relaxed SIMD and shared memory, into a module that Node, Vite and Vitest all load.
import asc from 'assemblyscript/asc';
import { writeFileSync } from 'node:fs';

async function compile(features, shared) {
  const flags = `--outFile kernels.wasm -O3 --noAssert --runtime stub --importMemory --initialMemory 1 --enable ${features}`;
  const sharing = shared ? ',threads --sharedMemory --maximumMemory 65536' : '';
  let binary;
  const { error, stderr } = await asc.main(
    ['src/kernels/simd/assembly/index.ts', ...(flags + sharing).split(' ')],
    {
      writeFile: (_name, contents) => void (binary = contents),
    },
  );
  if (error) throw new Error(stderr.toString());
  return Buffer.from(binary).toString('base64');
}

const both = async (features) => ({
  plain: await compile(features, false),
  shared: await compile(features, true),
});
const binaries = { strict: await both('simd'), relaxed: await both('simd,relaxed-simd') };
writeFileSync(
  'src/kernels/simd/compiled.ts',
  `// Written by scripts/compile-kernels.js.\nexport const binaries = ${JSON.stringify(binaries, null, 2)};\n`,
);
