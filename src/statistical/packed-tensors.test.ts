import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readSafetensors, SafetensorsError, writeSafetensors } from '../base/safetensors';
import { packTensors, unpackTensors } from './packed-tensors';

const vector = (values) => ({
  dtype: values instanceof Int32Array ? 'I32' : 'F32',
  shape: [values.length],
  values,
});
const fileOf = (given) => {
  const { tensors, metadata } = packTensors(given);
  return writeSafetensors(tensors, metadata);
};

it('gives back every number and text as it was', () => {
  const parts = [fc.int32Array(), fc.int32Array(), fc.float32Array({ noNaN: true }), fc.string()];
  const property = fc.property(...parts, (targets, words, ibm, text) => {
    const tensors = { 'a.targets': vector(targets), 'a.words': vector(words), 'a.ibm': vector(ibm) };
    const unpacked = unpackTensors(readSafetensors(fileOf({ tensors, metadata: { text } })));
    expect(unpacked).toEqual({ tensors: new Map(Object.entries(tensors)), metadata: { text } });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it.each([{ packed: 'many' }, { packed: '-1' }, { packed: '1e12' }, { packed: '9' }])(
  'refuses a file that claims %o bytes',
  (metadata) => {
    const file = readSafetensors(fileOf({ tensors: { a: vector(new Int32Array(50)) }, metadata: {} }));
    expect(() => unpackTensors({ ...file, metadata })).toThrow(SafetensorsError);
  },
);
