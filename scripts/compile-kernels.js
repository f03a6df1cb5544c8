// Compiles the SIMD kernels, with and without relaxed SIMD, into a module that Node, Vite and Vitest all load.
import asc from 'assemblyscript/asc';
import { writeFileSync } from 'node:fs';

async function compile(features) {
  let binary;
  const { error, stderr } = await asc.main(
    // prettier-ignore
    ['src/kernels/simd/assembly/index.ts', '--outFile', 'kernels.wasm', '-O3', '--noAssert', '--runtime', 'stub', '--enable', features],
    { writeFile: (_name, contents) => void (binary = contents) },
  );
  if (error) throw new Error(stderr.toString());
  return `new Uint8Array([${binary.join(',')}])`;
}

writeFileSync(
  'src/kernels/simd/compiled.ts',
  `// Written by scripts/compile-kernels.js.
export const strict = ${await compile('simd')};
export const relaxed = ${await compile('simd,relaxed-simd')};
`,
);
