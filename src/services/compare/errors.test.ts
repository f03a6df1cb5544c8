import { readFileSync } from 'node:fs';
import { beforeAll, expect, it, vi } from 'vitest';
import { corpusChrf } from '../../metrics/chrf';
import { readReportFile } from '../../neural/experiments/report-file';
import { openLearner } from './backgrounds';
import { compare } from './comparison';
import { analyzeErrors } from './errors';
import { readErrorsFile } from './errors-file';
import { directionOf } from './written-set';

const site = 'file:///';
const handle = (path, to) => ({ id: path, name: path, file: new Blob([readFileSync(path)]), to });
const shipped = (name) => handle(`public/models/${name}.safetensors`);
const published = (to) => handle('src/neural/fixtures/published-v3.safetensors', to);
const file = (role, ...lines) => ({ name: role, role, content: new Blob([lines.join('\n')]) });
const analyzed = async (model, files) =>
  readErrorsFile(await (await analyzeErrors({ model, width: 1, files, site }, () => {})).text(), 'it');

beforeAll(() => {
  vi.stubGlobal('self', { name: JSON.stringify({ fixed: { name: 'simd', reason: 'asked' } }) });
  vi.stubGlobal('fetch', async (address) => new Response(readFileSync(`public${new URL(address).pathname}`)));
  return () => vi.unstubAllGlobals();
});

it.each([
  ['zh-en', () => shipped('zh-en')],
  ['fr-en', () => shipped('fr-en')],
  ['en-zh', () => shipped('en-zh')],
  ['zh-en', () => shipped('zh-en-transformer')],
  ['zh-en', () => shipped('zh-en-none')],
  ['en-fr', () => published()],
])('finds the direction %s of a model @full', async (direction, model) => {
  const { learner, summary } = await openLearner(model(), site);
  expect(directionOf(learner, summary)).toBe(direction);
});

it('refuses the model-written set to a model of other languages @full', async () => {
  const { learner, summary } = await openLearner(published(), site);
  for (const other of [
    { published: { ...summary.published, source: 'de' } },
    { record: { corpus: { generator: 'dates' } } },
  ])
    expect(() => directionOf(learner, other)).toThrow('Choose a corpus or your own files');
  const illiterate = { ...learner, read: (text) => [{ text, known: false }] };
  expect(() => directionOf(illiterate, { record: { corpus: {} } })).toThrow('Choose a corpus');
});

const [SIMPLIFIED, TRADITIONAL] = ['我们在树叶下发现了一只刺猬。', '我們在樹葉下發現了一隻刺蝟。'];
const REFERENCE = 'We found a hedgehog under the leaves.';
const files = [
  file('source', '谢谢。', SIMPLIFIED, TRADITIONAL),
  file('reference', 'Thanks.', REFERENCE, REFERENCE),
];

it('leaves out what training saw, reads Traditional as Simplified, and counts rare words @full', async () => {
  const { sentences, size, background, setting } = await analyzed(shipped('zh-en'), files);
  expect([size, background.seen, setting.countsWords]).toEqual([3, 1, true]);
  const [simplified, traditional] = sentences;
  expect(traditional).toEqual({ ...simplified, line: 3, source: TRADITIONAL });
  const segment = { candidate: simplified.output, references: [REFERENCE] };
  expect(simplified.chrf).toBe(corpusChrf([segment], { lowercase: true }).score);
  expect(simplified.rare).toContainEqual({ text: '刺猬', seen: expect.any(Number) });
  expect(simplified.rare.map(({ text }) => text)).not.toContain('我们');
});

it('a comparison reads Traditional as Simplified too @full', async () => {
  const request = { models: ['zh-en', 'zh-en-dot'].map(shipped), width: 1, files, site };
  const { testSet, trials } = readReportFile(await (await compare(request, () => {})).text(), 'it');
  expect(testSet.sources).toEqual([SIMPLIFIED, TRADITIONAL]);
  for (const { lines } of trials[0].systems) expect(lines[1]).toBe(lines[0]);
});

it('opens version 1 whole, and names what is wrong with any other file', () => {
  const text = readFileSync('src/services/compare/fixtures/errors-v1.json', 'utf8');
  const { format, version, ...analysis } = JSON.parse(text);
  expect(readErrorsFile(text, 'it')).toEqual(analysis);
  expect(() => readErrorsFile(JSON.stringify({ format, version: version + 1 }), 'it')).toThrow('version 2');
  expect(() => readErrorsFile(text.slice(0, 200), 'it')).toThrow('it is damaged');
});
