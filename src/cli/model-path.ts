import { join } from 'node:path';
import { isShipped, shippedPath } from '../neural/shipped';
import { siteFolder } from './site';

/** The file of a shipped model's name. Anything else is a path already. */
export function modelPath(model: string): string {
  return isShipped(model) ? join(siteFolder, shippedPath(model)) : model;
}
