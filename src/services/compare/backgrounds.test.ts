import { readFileSync } from 'node:fs';
import { beforeAll, expect, it, vi } from 'vitest';
import { realLines } from '../../alignment/hansards';
import { generateCorpus } from '../../corpus/generated/generate';
import { loadCorpus } from '../../corpus/load';
import { readRealData, realDataFolder } from '../../corpus/real-data';
import { startEngine } from '../../neural/engine';
import { unfairnessOf } from '../../neural/experiments/fairness';
import { testSetOf } from '../../neural/experiments/study';
import { readModelFile } from '../../neural/model-file';
import { Translator } from '../../neural/translator';
import { openSystem, trainSystem } from '../../statistical/system';
import { neuralLearner, screen, statisticalLearner } from './backgrounds';

const french = generateCorpus('fr-en', { trainSize: 200 });
const chinese = generateCorpus('zh-en', { trainSize: 200 });

async function wordBased(corpus, changes = {}) {
  const system = { ...(await trainSystem('word', { ...corpus, dev: corpus.dev.slice(0, 2) })), ...changes };
  return statisticalLearner(corpus.name, system, await openSystem(system));
}

async function shipped(name, changes = {}) {
  const model = { ...readModelFile(readFileSync(`public/models/${name}.safetensors`), name), ...changes };
  return neuralLearner(name, model, await Translator.open(await startEngine('simd'), model), 'file:///');
}

async function screened(learners, corpus, isCorpus = true) {
  const { backgrounds, unseen } = await screen(
    learners,
    await testSetOf(corpus),
    isCorpus ? corpus : undefined,
  );
  const [first, second] = backgrounds.map((background, at) => ({ name: learners[at].name, background }));
  return { backgrounds, unseen, unfairness: second && unfairnessOf(first, second) };
}

let own, small, foreign;
beforeAll(async () => {
  vi.stubGlobal('fetch', async (address) => new Response(readFileSync(`public${new URL(address).pathname}`)));
  [own, small, foreign] = [await wordBased(chinese), await shipped('zh-en-none'), await shipped('fr-en')];
  return () => vi.unstubAllGlobals();
});

it('leaves out the sentences that any system learned from or was tuned on', async () => {
  const test = [chinese.test[0], chinese.train[5], chinese.dev[1], chinese.test[1]];
  const { unseen, backgrounds } = await screened([own, small], { ...chinese, test }, false);
  expect(unseen).toEqual([0, 3]);
  expect(backgrounds).toMatchObject([
    { seen: 2, complete: true, pairs: 200 },
    { seen: 0, complete: true, corpora: ['Tatoeba Chinese-English'] },
  ]);
});

it('refuses a test set of which nothing is left', async () => {
  await expect(screened([own], { ...chinese, test: chinese.train }, false)).rejects.toThrow(
    'Every test sentence (200)',
  );
});

it('says that overlap is unknown with no fingerprint, unless the test set was held out from that very text', async () => {
  const old = await wordBased(french, { fingerprint: undefined });
  const complete = async (isCorpus) => (await screened([old], french, isCorpus)).backgrounds[0].complete;
  expect([await complete(false), await complete(true)]).toEqual([false, true]);
});

it('finds the one that was trained on this corpus, or on part of it', async () => {
  expect((await screened([small, own], chinese)).unfairness).toEqual({ kind: 'home', name: own.name });
  const part = await wordBased({ ...chinese, name: 'part', train: chinese.train.slice(0, 50) });
  expect((await screened([part, own], chinese)).unfairness).toBeUndefined();
});

it('tells systems of one corpus from those of two, on the user’s own test set', async () => {
  expect((await screened([small, own], chinese, false)).unfairness).toEqual({ kind: 'corpora' });
  expect((await screened([small, await shipped('zh-en')], chinese, false)).unfairness).toBeUndefined();
});

it('finds another language on either side', async () => {
  expect((await screened([small, foreign], chinese)).unfairness).toMatchObject({
    name: 'fr-en',
    side: 'source',
  });
  const intoFrench = french.test.map(({ source }) => ({ source, target: source }));
  const { backgrounds } = await screened([foreign], { ...french, test: intoFrench }, false);
  expect(backgrounds[0].foreign.side).toBe('target');
  expect((await screened([foreign], french)).backgrounds[0].foreign).toBeUndefined();
});

const opened = async (name, swapped) =>
  (
    await loadCorpus({
      kind: 'files',
      name,
      swapped,
      files: [new File([readRealData(`downloads/${name}`)], name)],
    })
  ).corpus;

it.runIf(realDataFolder)(
  'finds Traditional sentences that were learned as Simplified (needs ATTENTION_LAB_DATA)',
  async () => {
    const rows = realLines('downloads/cmn.txt')
      .filter(Boolean)
      .map((line) => line.split('\t'));
    const test = rows.map(([target, source]) => ({ source, target }));
    const fingerprint = { hashes: new Int32Array(), shipped: 'zh-en-released', complete: true };
    const released = await shipped('zh-en-none', { fingerprint });
    const { backgrounds } = await screened([released], { name: 'all', train: [], test }, false);
    expect(backgrounds[0].seen).toBe(realLines('tatoeba-zh-en/train.zh').filter(Boolean).length);
  },
);

it.runIf(realDataFolder)('does not take German for French (needs ATTENTION_LAB_DATA)', async () => {
  const { backgrounds } = await screened([foreign], await opened('deu-eng.zip', true), false);
  expect(backgrounds[0].foreign.side).toBe('source');
});
