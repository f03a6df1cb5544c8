import { readFileSync } from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { realLines } from '../alignment/hansards';
import { readSafetensors } from '../base/safetensors';
import { fingerprintOf, hashesFromTensors, hashSentences, holds } from '../corpus/fingerprint';
import { realDataFolder } from '../corpus/real-data';
import { startEngine } from './engine';
import { readModelFile, writeModelFile } from './model-file';
import { fingerprintOfModel } from './seen-sentences';
import {
  fingerprintedNames,
  fingerprintOfShipped,
  fingerprintPath,
  shippedNames,
  shippedPath,
} from './shipped';
import { colourData } from './testing/tiny-task';
import { Trainer } from './trainer';

const open = (path) => readModelFile(readFileSync(path), path);
const fixture = (name) => open(`src/neural/fixtures/${name}.safetensors`);
const stored = (model) => readModelFile(writeModelFile(model), 'stored');
const more = { name: 'more', generated: false, train: [{ source: 'vert vert vert vert', target: 'green' }] };

let engine;
beforeAll(async () => void (engine = await startEngine('simd')));
const further = (model) => Trainer.startFrom(engine, more, { name: 'origin', model });

it('adds each stage’s sentences to those before, through a checkpoint too', async () => {
  const checkpoint = stored(await (await further(fixture('model-v3'))).checkpoint());
  const model = stored(await (await Trainer.resume(engine, more, checkpoint)).model());
  expect(model.fingerprint).toEqual({
    hashes: await fingerprintOf([...colourData.train, ...more.train]),
    complete: true,
  });
});

it('does not claim to know what a model with no fingerprint had seen', async () => {
  expect(fingerprintOfModel(fixture('model-v1')).complete).toBe(false);
  const checkpoint = stored(await (await further(fixture('model-v1'))).checkpoint());
  const { fingerprint } = await (await Trainer.resume(engine, more, checkpoint)).model();
  expect(fingerprint).toEqual({ hashes: await fingerprintOf(more.train), complete: false });
});

it('gives a resumed checkpoint the fingerprint that it lacked', async () => {
  const { fingerprint } = await (await Trainer.resume(engine, colourData, fixture('checkpoint-v1'))).model();
  expect(fingerprint).toEqual({ hashes: await fingerprintOf(colourData.train), complete: true });
});

it.each(shippedNames)('finds the file of %s’s sentences', (name) => {
  const { hashes, shipped, complete } = fingerprintOfModel(open(`public/${shippedPath(name)}`));
  expect([hashes.length, shipped, complete]).toEqual([0, fingerprintOfShipped(name), true]);
});

it.each([
  [1719301433, 'zh-en-released'],
  [2477487212, 'zh-en-released'],
  [3286089210, 'fr-en-released'],
])('knows a copy of an earlier release’s model by its checksum, %i', (checksum, shipped) => {
  expect(fingerprintOfModel({ record: { corpus: { checksum } } })).toMatchObject({ shipped, complete: true });
});

it('remembers that a model began as a shipped one', async () => {
  const model = await (await further(open(`public/${shippedPath('zh-en-none')}`))).model();
  expect(stored(model).fingerprint).toMatchObject({ shipped: 'zh-en-small', complete: true });
});

it.runIf(realDataFolder).each(fingerprintedNames)(
  'holds %s’s training sentences and none of its test set (needs ATTENTION_LAB_DATA)',
  async (name) => {
    const set = hashesFromTensors(readSafetensors(readFileSync(`public/${fingerprintPath(name)}`)));
    const seen = async (part) => {
      const hashes = await hashSentences(
        realLines(`tatoeba-${name.startsWith('fr') ? 'fr' : 'zh'}-en/${part}.${name.slice(0, 2)}`),
      );
      return hashes.filter((hash) => holds(set, hash)).length / hashes.length;
    };
    // The others were trained without the few that are also sentences from the room.
    const isWhole = name.includes('released');
    expect(await seen('train')).toBeGreaterThanOrEqual(isWhole ? 1 : 0.995);
    expect(await seen('test')).toBe(0);
  },
);
