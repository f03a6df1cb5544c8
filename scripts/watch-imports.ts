import type { Plugin } from 'vite';

/**
 * Passes every `import()` of the built site through `watchPart` of src/workers/app-parts.ts. A browser never gives
 * up on a chunk that hangs, and no layer below the workers can tell the page of one.
 */
export function watchImports(): Plugin {
  return {
    name: 'watch-imports',
    apply: 'build',
    renderChunk: (code) =>
      code.replaceAll(/\bimport\("\.\/[^"]+"\)/g, (load) => `(globalThis.watchPart ?? Object)(${load})`),
  };
}
