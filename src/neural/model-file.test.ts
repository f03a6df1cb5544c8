import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { InputError } from '../base/input-error';
import { readSafetensors, writeSafetensors } from '../base/safetensors';
import { hashSentences, holds } from '../corpus/fingerprint';
import { checkModelFile } from './check-model-file';
import { startEngine } from './engine';
import { shapeOf } from './model';
import { readModelFile, writeModelFile } from './model-file';
import { listParameters } from './parameters';
import { relativeError } from './testing/agreement';
import { colourData } from './testing/tiny-task';
import { Trainer } from './trainer';
import { Translator } from './translator';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const bytes = fixture('model-v1.safetensors');

function altered(change, file = bytes) {
  const { tensors, metadata } = readSafetensors(file);
  change(metadata, tensors);
  return writeSafetensors(Object.fromEntries(tensors), metadata);
}

describe('version 1', () => {
  it('opens and translates', async () => {
    const translator = await Translator.open(await startEngine('simd'), readModelFile(bytes, 'v1'));
    expect(await translator.translateAll(['Vert noir', ' ', 'rouge bleu blanc'])).toEqual([
      'green black',
      '',
      'red blue white',
    ]);
    await expect(translator.translate('  ')).rejects.toThrow('Type a sentence');
    await expect(translator.translate('vert '.repeat(201))).rejects.toThrow(
      '201 tokens, and the limit is 200',
    );
  });

  it('resumes as a checkpoint', async () => {
    const checkpoint = readModelFile(fixture('checkpoint-v1.safetensors'), 'v1');
    const trainer = await Trainer.resume(await startEngine('simd'), colourData, checkpoint);
    const [{ loss }] = await trainer.run(() => true);
    expect(trainer.record.steps).toBe(61);
    expect(loss).toBeLessThan(0.5);
  });
});

describe('version 2', () => {
  const texts = async (model) =>
    (await Translator.open(await startEngine('simd'), model)).translateAll(['Vert noir', 'rouge bleu blanc']);

  it.each(['int8-v2', 'fused-v2'])('opens and translates: %s', async (name) => {
    expect(await texts(readModelFile(fixture(`${name}.safetensors`), name))).toEqual([
      'green black',
      'red blue white',
    ]);
  });

  it('resumes a fused checkpoint', async () => {
    const checkpoint = readModelFile(fixture('fused-checkpoint-v2.safetensors'), 'v2');
    const trainer = await Trainer.resume(await startEngine('simd'), colourData, checkpoint);
    const [{ loss, tags }] = await trainer.run(() => true);
    expect(loss).toBeLessThan(0.5);
    expect(tags.sourceNorm).toBeGreaterThan(0);
  });

  it('names a missing or damaged grammar', async () => {
    const fused = fixture('fused-v2.safetensors');
    expect(() =>
      readModelFile(
        altered((_, tensors) => tensors.delete('hiero'), fused),
        'x',
      ),
    ).toThrow('hiero is missing');
    const damaged = altered((_, tensors) => tensors.get('hiero').values.fill(7), fused);
    await expect(texts(readModelFile(damaged, 'x'))).rejects.toThrow(InputError);
  });
});

describe('version 3', () => {
  const file = fixture('model-v3.safetensors');

  it('knows the sentences that it learned from', async () => {
    const { hashes, complete } = readModelFile(file, 'v3').fingerprint;
    const asked = await hashSentences([colourData.train[0].source, 'rouge rouge rouge rouge']);
    expect([complete, ...asked.map((hash) => holds(hashes, hash))]).toEqual([true, true, false]);
  });

  it('names a damaged fingerprint', () => {
    const damaged = altered((_, tensors) => tensors.get('training.sentences').values.reverse(), file);
    expect(() => readModelFile(damaged, 'x')).toThrow('fingerprint is missing or invalid');
  });
});

it('comes back whole, and nearly so at half precision', () => {
  const model = readModelFile(bytes, 'model');
  expect(readModelFile(writeModelFile(model), 'copy')).toEqual(model);
  const half = writeModelFile(model, 'F16');
  expect(half.length).toBeLessThanOrEqual(writeModelFile(model).length - 2 * model.weights.length);
  expect(relativeError(readModelFile(half, 'half').weights, model.weights)).toBeLessThan(1e-3);
});

it('comes back from 8 bits within half a step of its row', () => {
  const model = readModelFile(bytes, 'model');
  model.weights.fill(0, 0, model.settings.architecture.embeddingSize);
  const small = writeModelFile(model, 'I8');
  expect(small.length).toBeLessThan(writeModelFile(model, 'F16').length);
  const { weights } = readModelFile(small, 'small');
  for (const { offset, rows, columns } of listParameters(shapeOf(model))) {
    for (let start = offset; start < offset + rows * columns; start += columns) {
      const row = model.weights.subarray(start, start + columns);
      const errors = row.map((value, column) => Math.abs(value - weights[start + column]));
      expect(Math.max(...errors)).toBeLessThanOrEqual(Math.max(...row.map(Math.abs)) / 253);
    }
  }
});

it.each([
  ['an empty file', new Uint8Array(0), 'is not an Attention Lab model'],
  ['text', new TextEncoder().encode('{"hello": {"world": 1}}'), 'is not an Attention Lab model'],
  ['other safetensors', altered((metadata) => delete metadata.format), 'is not an Attention Lab model'],
  ['a cut header', bytes.subarray(0, 100), 'is cut short'],
  ['cut weights', bytes.subarray(0, -1), 'is cut short'],
  ['a newer version', altered((metadata) => (metadata.version = '4')), 'format version 4'],
  [
    'an unknown cell',
    altered((metadata) => (metadata.settings = metadata.settings.replace('gru', 'x'))),
    'settings.architecture.cell',
  ],
  ['a missing tensor', altered((_, tensors) => tensors.delete('attention.v')), 'attention.v is missing'],
  [
    'a NaN',
    altered((_, tensors) => tensors.get('output.bias').values.fill(NaN)),
    'output.bias is missing or invalid',
  ],
])('names the fault in %s', (_, file, message) => {
  expect(() => readModelFile(file, 'x.safetensors')).toThrow(message);
});

it('finds a damaged grammar before a fused model is kept, and names the file', async () => {
  const fused = fixture('fused-v2.safetensors');
  const damaged = altered((_, tensors) => tensors.get('hiero').values.fill(255), fused);
  expect(() => checkModelFile(fused, 'whole.safetensors')).not.toThrow();
  expect(() => checkModelFile(damaged, 'x.safetensors')).toThrow('x.safetensors');
});

it('opens a file with any one byte changed, or refuses it with a message', () => {
  const property = fc.property(fc.nat(3000), fc.nat(255), (position, value) => {
    try {
      expect(
        readModelFile(Uint8Array.from(bytes).fill(value, position, position + 1), 'x').weights.length,
      ).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
