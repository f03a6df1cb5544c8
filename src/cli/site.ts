import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isShipped, shippedPath } from '../neural/shipped';

/** The built site, beside the built command line. */
export const siteFolder = fileURLToPath(new URL('../site/', import.meta.url));

/** The file of a shipped model's name. Anything else is a path already. */
export function modelPath(model: string): string {
  return isShipped(model) ? join(siteFolder, shippedPath(model)) : model;
}
