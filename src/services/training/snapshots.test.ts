import fc from 'fast-check';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { startEngine } from '../../neural/engine';
import { readModelFile } from '../../neural/model-file';
import { colourData, colourPairs, tinySettings, tinyTransformer } from '../../neural/testing/tiny-task';
import { Trainer } from '../../neural/trainer';
import { Translator } from '../../neural/translator';
import { takeFrame } from './frames';
import { Session } from './session';
import { snapshotBudget, thinSnapshots } from './snapshots';

const corpus = { ...colourData, dev: colourPairs(6, 2), test: colourPairs(6, 3) };
const [probe] = corpus.dev;
const SHORT = { epochs: 2 };
const open = async (file) => readModelFile(new Uint8Array(await file.arrayBuffer()), 'model');

let engine;
beforeAll(async () => void (engine = await startEngine('simd')));
afterEach(() => vi.unstubAllGlobals());

async function begin(trainer, snapshots) {
  const session = new Session(engine, trainer, corpus, probe, snapshots);
  const reports = [await session.firstReport()];
  return { session, reports, train: (steps) => session.train((report) => reports.push(report), steps) };
}
const latestSnapshots = (reports) => reports.findLast(({ snapshots }) => snapshots).snapshots;

const starts = {
  'an RNN': () => Trainer.start(engine, corpus, tinySettings({}, SHORT)),
  'a Transformer': () => Trainer.start(engine, corpus, tinyTransformer({}, SHORT)),
  async 'a model that is trained further'() {
    const first = await starts['an RNN']();
    await first.run(() => false);
    return Trainer.startFrom(engine, corpus, { name: 'first', model: await first.model() });
  },
};

describe.each(Object.entries(starts))('an earlier moment of %s', (_, start) => {
  it('is the very file that a pause there gave, also once the run has been resumed @full', async () => {
    const { session, reports, train } = await begin(await start());
    const firstWeights = await session.trainer.translator.network.readWeights();
    while (reports.at(-1).step < 5 || !reports.at(-1).isMilestone) await train(1);
    const { step, frame } = reports.at(-1);
    const then = await open((await session.modelFile()).file);
    await train(12);
    expect(await open((await session.modelFile(step)).file)).toEqual(then);

    const checkpoint = await open(reports.at(-1).checkpoint);
    const resumed = await begin(await Trainer.resume(engine, corpus, checkpoint), latestSnapshots(reports));
    await resumed.train();
    const { record } = await open(resumed.reports.at(-1).checkpoint);
    expect(record.validations.at(-1).step).toBe(record.steps);
    expect(record.validations.length).toBeGreaterThan(then.record.validations.length);
    expect(await open((await resumed.session.modelFile(step)).file)).toEqual(then);
    expect((await takeFrame(await Translator.open(engine, then), probe, step)).beam).toEqual(frame.beam);

    const atZero = await open((await resumed.session.modelFile(0)).file);
    expect(atZero.weights).toEqual(firstWeights);
    expect(atZero.record).toMatchObject({ steps: 0, seconds: 0, validations: [{ step: 0 }] });
  });
});

it('on a small device keeps what fits, and refuses a step whose weights have gone @full', async () => {
  const { session, reports, train } = await begin(await starts['an RNN']());
  const bytes = (await session.trainer.translator.network.readWeights()).byteLength;
  // A device whose budget holds three and a half.
  vi.stubGlobal('navigator', { deviceMemory: 1 });
  vi.stubGlobal('navigator', { deviceMemory: (3.5 * bytes) / snapshotBudget('memory') });
  await train();
  const kept = latestSnapshots(reports).map(({ step }) => step);
  expect(kept).toHaveLength(3);
  const gone = reports.find(({ step, isMilestone }) => isMilestone && step > 0 && !kept.includes(step));
  expect(gone.frame.beam.nodes.length).toBeGreaterThan(2);
  await expect(session.modelFile(gone.step)).rejects.toThrow(`Step ${gone.step} kept no weights.`);
  expect((await session.watch(corpus.dev[1])).frames.map(({ step }) => step)).toEqual([0, ...kept]);
});

it('thins to any budget, and keeps both ends while two fit', () => {
  const steps = fc.uniqueArray(fc.nat(5000), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(steps, fc.nat(450), (unsorted, bytes) => {
      const all = unsorted.toSorted((a, b) => a - b).map((step) => ({ step, weights: { size: 10 } }));
      const kept = thinSnapshots(all, bytes);
      expect(kept).toHaveLength(Math.min(all.length, Math.floor(bytes / 10)));
      expect(kept).toEqual(all.filter((each) => kept.includes(each)));
      if (bytes >= 20) expect([kept[0], kept.at(-1)]).toEqual([all[0], all.at(-1)]);
    }),
    { seed: 1 },
  );
});
