/** Vite plugins that finish the built site. */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../src/base/security-policy';
import { listSite } from './list-site';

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
