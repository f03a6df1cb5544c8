import type { Plugin } from 'vite';
import { bundleCorpora, serveSiteFiles } from '../src/cli/bundled-corpora';

/** Puts the corpora of the folder that ATTENTION_LAB_CORPORA names into the site. */
export function corporaPlugin(): Plugin {
  const folder = process.env.ATTENTION_LAB_CORPORA;
  return {
    name: 'bundle-corpora',
    async configureServer(server) {
      server.middlewares.use(serveSiteFiles(await bundleCorpora(folder)));
    },
    async generateBundle() {
      for (const [fileName, source] of await bundleCorpora(folder))
        this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
