/** Vite plugins that finish the built site. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../src/base/security-policy';
import { bundleCorpora } from '../src/cli/bundled-corpora';
import { bundleItems, pageListing } from '../src/cli/bundled-items';
import { serveSiteFiles, type SiteFiles } from '../src/cli/site-files';
import type { BundledItem } from '../src/storage/bundle';
import { listSite } from './list-site';

/** Puts the folders that ATTENTION_LAB_CORPORA, ATTENTION_LAB_MODELS and ATTENTION_LAB_LECTURES name into the site. */
export function bundlePlugin(): Plugin {
  const { ATTENTION_LAB_CORPORA, ATTENTION_LAB_MODELS, ATTENTION_LAB_LECTURES } = process.env;
  let files: SiteFiles;
  let items: BundledItem[];
  return {
    name: 'bundle',
    // Before anything is built or deleted, so that a bad folder leaves the last build whole.
    async configResolved() {
      const bundle = await bundleItems([ATTENTION_LAB_MODELS, ATTENTION_LAB_LECTURES]);
      for (const note of bundle.notes) console.error(note);
      files = new Map([...(await bundleCorpora(ATTENTION_LAB_CORPORA)), ...bundle.files]);
      items = bundle.items;
    },
    configureServer: (server) => void server.middlewares.use(serveSiteFiles(files)),
    transformIndexHtml: { order: 'post', handler: (page) => pageListing(page, items) },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

/** In the page itself, so that it holds on a host that sends no headers. */
export const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

/** At the root under a fixed name, where its scope is the whole site, and as one classic script. */
export const serviceWorker: Plugin = {
  name: 'service-worker',
  apply: 'build',
  async generateBundle() {
    const lib = { entry: 'src/app/service-worker.ts', formats: ['iife' as const], name: 'serviceWorker' };
    const [{ output }] = (await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      build: { lib, write: false },
    })) as Rolldown.RolldownOutput[];
    this.emitFile({ type: 'asset', fileName: 'service-worker.js', source: output[0].code });
  },
};

export const offlineList: Plugin = {
  name: 'offline-list',
  apply: 'build',
  writeBundle: ({ dir }) => listSite(dir!),
};

/** Our server sends these in place of the originals. Most static hosts compress by themselves. */
export const compressedCopies: Plugin = {
  name: 'compressed-copies',
  apply: 'build',
  writeBundle({ dir }) {
    for (const file of readdirSync(dir!, { recursive: true, encoding: 'utf8' }).filter((name) =>
      /\.(js|css|json|wasm)$/.test(name),
    )) {
      writeFileSync(join(dir!, `${file}.gz`), gzipSync(readFileSync(join(dir!, file))));
    }
  },
};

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
