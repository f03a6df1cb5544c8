import { beforeAll, describe, expect, it, vi } from 'vitest';
import { startEngine } from '../../neural/engine';
import { colourData, colourPairs, tinySettings, tinyTransformer } from '../../neural/testing/tiny-task';
import { Trainer } from '../../neural/trainer';
import { relativeError } from '../../neural/trial';
import { takeFrame } from './frames';
import { Session } from './session';

const corpus = { ...colourData, dev: colourPairs(6, 2), test: colourPairs(6, 3) };
const [probe] = corpus.dev;

let engine;
beforeAll(async () => void (engine = await startEngine('simd')));

async function afterOneStep(settings) {
  const trainer = await Trainer.start(engine, corpus, settings);
  await trainer.run(() => true);
  return trainer;
}

describe('a frame', () => {
  it.each([
    ['an RNN', tinySettings, 1],
    ['a Transformer', tinyTransformer, 0],
  ])('of %s has the reference’s attention, from one forced pass', async (_, settings, asked) => {
    const { translator } = await afterOneStep(settings());
    const forced = await translator.attendTo(probe.source, probe.target);
    const attendTo = vi.spyOn(translator, 'attendTo');
    const frame = await takeFrame(translator, probe, 1);
    expect(frame.output).not.toBe(probe.target);
    expect([frame.target, frame.shown]).toEqual([forced.target, forced.shown]);
    forced.weights.forEach((row, at) => expect(relativeError(frame.weights[at], row)).toBeLessThan(1e-5));
    expect(attendTo).toHaveBeenCalledTimes(asked);
  });

  it('needs no forced pass once an RNN writes the reference', async () => {
    const trainer = await Trainer.start(engine, corpus, tinySettings());
    await trainer.run(() => false);
    const { translator } = trainer;
    const { text } = await translator.translate(probe.source);
    const forced = await translator.attendTo(probe.source, text);
    const attendTo = vi.spyOn(translator, 'attendTo');
    expect(await takeFrame(translator, { ...probe, target: text }, 1)).toMatchObject(forced);
    expect(attendTo).not.toHaveBeenCalled();
  });
});

it('surveys the heads once a step', async () => {
  const trainer = await afterOneStep(tinyTransformer());
  const first = await trainer.survey();
  expect(await trainer.survey()).toBe(first);
  await trainer.run(() => true);
  expect(await trainer.survey()).not.toEqual(first);
});

it('opens a stored run with samples, and leaves its record as it was', async () => {
  const trainer = await afterOneStep(tinySettings());
  const { validation } = await new Session(engine, trainer, corpus, probe).firstReport();
  expect(validation.samples).toHaveLength(4);
  expect(trainer.record.validations).toEqual([]);
});
