import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { messages } from '../messages';

it('has a route at the path of each named page, which is how a lecture knows an address for a page', () => {
  const source = readFileSync('src/app/routes.ts', 'utf8');
  const paths = [...source.matchAll(/path: '(.*?)'/g)].map(([, path]) => path.slice(1) || 'translate');
  expect(paths.sort()).toEqual(Object.keys(messages.pages).sort());
});
