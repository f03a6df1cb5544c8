import { defineConfig } from 'vite';

/** The command line, bundled whole but for jieba, which loads its binary from its own folder. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['jieba-wasm'] },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/cli',
    target: 'node20',
    // One folder, so that every chunk finds the site at the same relative path.
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
