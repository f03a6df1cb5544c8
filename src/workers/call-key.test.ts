import { expect, it } from 'vitest';
import { callKey } from './call-key';

const keyOf = (...given) => callKey('inference', 'translate', given, 'https://a.example/lab/');
const model = { id: 'zh-en', file: 'https://a.example/lab/models/zh-en.safetensors' };

it('is the same on any host, in any order of settings, with any callback', () => {
  const elsewhere = { file: 'http://b.example/models/zh-en.safetensors', id: 'zh-en', to: undefined };
  expect(callKey('inference', 'translate', [elsewhere, () => 1], 'http://b.example/')).toBe(
    keyOf(model, () => 2),
  );
});

it('differs with any argument, even a sentence that starts with the site’s address', () => {
  const keys = [
    keyOf(model, 'a', {}),
    keyOf(model, 'https://a.example/lab/a', {}),
    keyOf(model, 'b', {}),
    keyOf(model, 'a', { width: 2 }),
    keyOf({ ...model, shown: { layer: 0 } }, 'a', {}),
  ];
  expect(new Set(keys).size).toBe(keys.length);
});

it('gives a call about the user’s own file no key, whatever its name', () => {
  expect(keyOf({ id: 'zh-en', file: new Blob([]) })).toBeUndefined();
});
