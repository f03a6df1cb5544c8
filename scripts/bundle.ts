import type { Plugin } from 'vite';
import { bundleCorpora } from '../src/cli/bundled-corpora';
import { bundleItems, pageListing } from '../src/cli/bundled-items';
import { serveSiteFiles, type SiteFiles } from '../src/cli/site-files';
import type { BundledItem } from '../src/storage/bundle';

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
