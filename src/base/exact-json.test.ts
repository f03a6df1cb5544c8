import { expect, it } from 'vitest';
import { pack, unpack } from './exact-json';

const throughJson = (value) => unpack(JSON.parse(JSON.stringify(pack(value))));

it('keeps what JSON loses', () => {
  const value = {
    numbers: [-Infinity, NaN, -0, 0.1, undefined, null],
    floats: new Float32Array([1, 1e-30, 1 / 3, 4]).subarray(1, 3),
    byId: new Map([[[1, 2], new Set(['same', ['undefined']])]]),
    absent: undefined,
  };
  expect(throughJson(value)).toStrictEqual(value);
});

it('keeps one object one', () => {
  const [row, node] = [new Float32Array(2), { children: [{}] }];
  const copy = throughJson({ first: [node, new Map([[1, row]])], again: [row, node.children[0], node] });
  expect(copy.again[0]).toBe(copy.first[1].get(1));
  expect(copy.again[1]).toBe(copy.first[0].children[0]);
  expect(copy.again[2]).toBe(copy.first[0]);
});

it('refuses what it would change', () => {
  expect(() => pack({ when: new Date() })).toThrow('Date');
});
