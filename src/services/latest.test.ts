import { expect, it } from 'vitest';
import { latest } from './latest';

it('makes a value once for a key, and again after another key', async () => {
  const hold = latest();
  let made = 0;
  const results = [];
  for (const key of 'aaba') results.push(await hold(key, async () => ++made));
  expect(results).toEqual([1, 1, 2, 3]);
});

it('tries again after a failure', async () => {
  const hold = latest();
  await expect(hold('a', () => Promise.reject(new Error('offline')))).rejects.toThrow('offline');
  expect(await hold('a', async () => 'online')).toBe('online');
});
