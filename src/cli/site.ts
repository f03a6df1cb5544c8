import { fileURLToPath } from 'node:url';

/** The built site, beside the built command line. */
export const siteFolder = fileURLToPath(new URL('../site/', import.meta.url));
