/** Bundles the GPU benchmark into `dist/gpu`, which needs only Node and Dawn, and runs it. */
import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { build } from 'vite';

const FOLDER = 'dist/gpu';
const WASM = 'tfjs-backend-wasm-simd.wasm';

async function bundleGpuBench(): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['webgpu', 'jieba-wasm'] },
    build: {
      ssr: 'bench/gpu/main.ts',
      outDir: FOLDER,
      emptyOutDir: false,
      target: 'node20',
      // The reference's backend finds its binary by `__dirname`.
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'main.js', codeSplitting: false } },
    },
  });
  copyFileSync(`node_modules/@tensorflow/tfjs-backend-wasm/dist/${WASM}`, `${FOLDER}/${WASM}`);
  // Dawn is 95 MB, so only those who run this benchmark install it.
  writeFileSync(`${FOLDER}/package.json`, JSON.stringify({ dependencies: { webgpu: '0.6.2' } }));
}

export async function benchGpu(): Promise<void> {
  await bundleGpuBench();
  if (!existsSync(`${FOLDER}/node_modules/webgpu`))
    execSync('npm install --prefix . --no-audit --no-fund', { cwd: FOLDER, stdio: 'inherit' });
  execFileSync(process.execPath, [`${FOLDER}/main.js`], { stdio: 'inherit' });
}
