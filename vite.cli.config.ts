import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';

/** The command line, bundled whole but for jieba, which loads its binary from its own folder. */
export default defineConfig({
  publicDir: false,
  plugins: [
    {
      name: 'native-source',
      generateBundle() {
        const source = readFileSync('src/kernels/native/matmul.c');
        this.emitFile({ type: 'asset', fileName: 'matmul.c', source });
      },
    },
  ],
  ssr: { noExternal: true, external: ['jieba-wasm'] },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    target: 'node20',
    // One folder, so that every chunk finds the site at the same relative path.
    rolldownOptions: {
      input: ['src/cli/main.ts', 'src/cli/thread.ts'],
      checks: { pluginTimings: false },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
