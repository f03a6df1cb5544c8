import { afterEach, expect, it, vi } from 'vitest';
import { messages } from '../../messages';
import { modelBytes } from './model-bytes';

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['an error page', async () => new Response('Not found', { status: 404 })],
  ['no network', () => Promise.reject(new TypeError('Failed to fetch'))],
])('names the model when its address gives %s', async (_, fetch) => {
  vi.stubGlobal('fetch', fetch);
  await expect(modelBytes({ name: 'Small', file: 'models/small' })).rejects.toThrow(
    messages.ui.model.cannotFetch('Small'),
  );
});
