import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import {
  bundlePlugin,
  compressedCopies,
  offlineList,
  securityPolicy,
  serviceWorker,
  watchImports,
} from './scripts/site-plugins';
import { splitMessages } from './scripts/split-messages';

export default defineConfig({
  // Relative, so that the site works from any folder of a static host.
  base: './',
  plugins: [
    react(),
    splitMessages,
    bundlePlugin(),
    watchImports(),
    securityPolicy,
    serviceWorker,
    offlineList,
    compressedCopies,
  ],
  worker: {
    format: 'es',
    plugins: () => [watchImports()],
    rolldownOptions: {
      checks: { pluginTimings: false },
      // WebKit runs a worker's entry a second time if a lazy chunk imports it. So the entry keeps only its own
      // module, and all that it shares with lazy chunks goes in a chunk beside it.
      output: {
        codeSplitting: {
          groups: [
            // Split by who uses it, so that the operations of the reference stay out of a worker's first load.
            { name: 'tfjs', tags: ['$initial'], test: /@tensorflow/, entriesAware: true, priority: 1 },
            { name: 'worker-core', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') },
          ],
        },
        chunkFileNames: ({ name }) => `assets/${name.split('~')[0]}-[hash].js`,
      },
    },
  },
  // It finds its binary relative to its own module.
  optimizeDeps: { exclude: ['jieba-wasm'] },
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    // The first Safari with WebAssembly SIMD, and browsers of its age. They lack light-dark() and nesting.
    cssTarget: ['safari16.4', 'chrome111', 'firefox115'],
    // The policy allows no data: fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    // The page's own script has loaded it, and Firefox fails a preload of such a module.
    modulePreload: { resolveDependencies: (_, files) => files.filter((file) => !file.includes('-runtime-')) },
    rolldownOptions: {
      checks: { pluginTimings: false },
      // All that the home page needs is one file, which compresses better than forty.
      output: { codeSplitting: { groups: [{ name: 'home', tags: ['$initial'] }] } },
    },
  },
});
