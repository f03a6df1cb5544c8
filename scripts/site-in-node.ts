/** Lets the services, and the modules that name the site's files, run in Node. Import it before any of them. */
import { readFileSync } from 'node:fs';

export const SITE = 'https://site.invalid/';

const globals = {
  document: { baseURI: SITE },
  navigator: { hardwareConcurrency: 1 },
  crossOriginIsolated: false,
  // A worker's name is its order for a backend.
  self: { name: JSON.stringify({ fixed: { name: 'simd', reason: 'asked' } }) },
  fetch: async (address: string) => new Response(readFileSync(`public/${address.slice(SITE.length)}`)),
};
// Newer versions of Node have a `navigator` that cannot be assigned to.
for (const [name, value] of Object.entries(globals))
  Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
