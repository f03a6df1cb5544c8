/** The app's own list of pages. It is read as text, since importing it would load the pages. */
import { readFileSync } from 'node:fs';

const source = readFileSync('src/app/routes.ts', 'utf8');

export const routes = [...source.matchAll(/path: '(.+?)',\s+area: '(.+?)'/g)].map(([, path, area]) => ({
  path,
  area,
}));

if (routes.length <= 10 || routes.length !== source.match(/path: '/g).length)
  throw new Error('Not every route of src/app/routes.ts was read.');
