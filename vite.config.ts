import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that the site works from any folder of a static host.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  // It finds its binary relative to its own module.
  optimizeDeps: { exclude: ['jieba-wasm'] },
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
