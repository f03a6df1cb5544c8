import { afterEach, expect, it, vi } from 'vitest';
import { modelBytes } from './model-bytes';

afterEach(() => vi.unstubAllGlobals());

it.each([
  [
    'an error page',
    async () => new Response('Not found', { status: 404 }),
    'its site answered with error 404',
  ],
  ['no network', () => Promise.reject(new TypeError('Failed to fetch')), 'there is no connection'],
])('names the model when its address gives %s', async (_, fetch, cause) => {
  vi.stubGlobal('fetch', fetch);
  await expect(modelBytes({ name: 'Small', file: 'models/small' })).rejects.toThrow(
    `The model “Small” could not be downloaded: ${cause}`,
  );
});
