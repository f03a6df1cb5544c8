import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { InputError } from '../base/input-error';
import { readSafetensors, writeSafetensors } from '../base/safetensors';
import { checksumOf } from '../corpus/checksum';
import { fingerprintOf, hashSentences, holds } from '../corpus/fingerprint';
import { generateCorpus } from '../corpus/generated/generate';
import { qualityBleu } from '../metrics/quality';
import { openSystem, trainSystem, translateLines } from './system';
import { readSystemFile, writeSystemFile } from './system-file';
import { isSystemFile } from './system-format';
import { systemKinds } from './system-summary';

const read = (path) => new Uint8Array(readFileSync(new URL(path, import.meta.url)));
const whole = generateCorpus('fr-en', { trainSize: 120 });
const corpus = { ...whole, credit: 'A grammar', dev: whole.dev.slice(0, 5) };
const sources = corpus.dev.map(({ source }) => source);

function withMetadata(bytes, changes) {
  const { tensors, metadata } = readSafetensors(bytes);
  return writeSafetensors(Object.fromEntries(tensors), { ...metadata, ...changes });
}

describe.each(systemKinds)('a %s system', (kind) => {
  const progress = [];
  let system, translator;
  beforeAll(async () => {
    system = await trainSystem(kind, corpus, { onProgress: (report) => progress.push(report) });
    translator = await openSystem(system);
  });

  it('records its corpus, and the dev BLEU that it really gets', () => {
    const { name, credit, train, dev } = corpus;
    expect(system.record.corpus).toMatchObject({ name, credit, pairs: 120, checksum: checksumOf(train) });
    const references = dev.map(({ target }) => target);
    expect(system.record.devBleu).toBeCloseTo(
      qualityBleu(translateLines(translator, sources), references),
      6,
    );
  });

  it('reports progress that never falls', () => {
    const shares = progress.map(({ fraction }) => fraction);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
    expect([...new Set(progress.map(({ stage }) => stage))]).toEqual(['aligning', 'counting', 'tuning']);
  });

  it('translates alike after its file is written and read', async () => {
    const again = readSystemFile(writeSystemFile(system), 'mine');
    expect([again.kind, again.record]).toEqual([kind, system.record]);
    expect(again.fingerprint).toEqual(await fingerprintOf([...corpus.train, ...corpus.dev]));
    expect(translateLines(await openSystem(again), sources)).toEqual(translateLines(translator, sources));
  });
});

describe.each(systemKinds)('the version 1 file of a %s system', (kind) => {
  const bytes = read(`fixtures/${kind}-v1.safetensors`);
  const open = (file) => openSystem(readSystemFile(file, 'mine'));

  it('opens and translates, and has no dev BLEU as it was not tuned', async () => {
    const { record } = readSystemFile(bytes, 'mine');
    expect([record.corpus.name, record.corpus.pairs, record.devBleu]).toEqual(['Pets', 6, undefined]);
    expect((await open(bytes)).translate('Le chien mange.')).toBe('The dog eats.');
  });

  it('gives a line for each line, blank or too long for one search', async () => {
    const [blank, long] = translateLines(await open(bytes), [' ', 'chat '.repeat(501)]);
    expect(blank).toBe('');
    expect(long.match(/cat/gi)).toHaveLength(501);
  });

  it.each([
    ['cut short', (file) => file.subarray(0, -1)],
    ['format version 3', (file) => withMetadata(file, { version: '3' })],
    ['version is missing or invalid', (file) => withMetadata(file, { version: 'one' })],
    ['record is missing or invalid', (file) => withMetadata(file, { kind: 'other' })],
    ['is damaged', (file) => withMetadata(file, { kind: systemKinds.find((other) => other !== kind) })],
    ['is damaged', (file) => writeSafetensors({}, readSafetensors(file).metadata)],
  ])('is refused with “%s” when so changed', (message, change) => {
    expect(() => readSystemFile(change(bytes), 'mine')).toThrow(message);
  });

  it('still translates, or gets a message, with any one byte changed @full', async () => {
    const places = fc.integer({ min: 0, max: bytes.length - 1 });
    const property = fc.asyncProperty(places, fc.integer({ min: 1, max: 255 }), async (at, flipped) => {
      let system;
      try {
        system = readSystemFile(bytes.with(at, bytes[at] ^ flipped), 'mine');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect((await openSystem(system)).translate('Le chien mange un chat.')).toBeTypeOf('string');
    });
    await fc.assert(property, { numRuns: 600, seed: 1 });
  });
});

it('opens a version 2 file, which knows the sentences that it learned from', async () => {
  const system = readSystemFile(read('fixtures/word-v2.safetensors'), 'mine');
  const asked = await hashSentences(['le chat dort', 'Le chien mange.']);
  expect(asked.map((hash) => holds(system.fingerprint, hash))).toEqual([true, false]);
  expect((await openSystem(system)).translate('Le chat dort.')).toBe('The cat sleeps.');
});

it('tells a system’s file from any other, and says what a neural model’s is', () => {
  const model = read('../neural/fixtures/model-v1.safetensors');
  const foreign = [
    read('../alignment/fixtures/pets-v1.aligner'),
    new Uint8Array(),
    new TextEncoder().encode('Some text'),
  ];
  expect([model, ...foreign].map(isSystemFile)).toEqual([false, false, false, false]);
  expect(systemKinds.map((kind) => isSystemFile(read(`fixtures/${kind}-v1.safetensors`)))).toEqual([
    true,
    true,
  ]);
  expect(() => readSystemFile(model, 'mine')).toThrow('mine is a neural model');
  for (const file of foreign)
    expect(() => readSystemFile(file, 'mine')).toThrow('not an Attention Lab system');
});
