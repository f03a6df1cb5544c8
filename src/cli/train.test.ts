import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, afterEach, describe, expect, it, vi } from 'vitest';
import { hasCCompiler } from '../../scripts/programs';
import { readModelFile, writeModelFile } from '../neural/model-file';
import { meanLosses } from '../neural/losses';
import { colourPairs } from '../neural/testing/tiny-task';
import { Trainer } from '../neural/trainer';
import { readSystemFile } from '../statistical/system-file';
import { trainCommand } from './train';
import { translateCommand } from './translate';

const folder = mkdtempSync(join(tmpdir(), 'train-'));
const path = (name) => join(folder, name);
const modelAt = (name) => readModelFile(readFileSync(path(name)), name);
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

function corpus(name, pairs) {
  return ['source', 'target'].map((side) => {
    writeFileSync(path(`${name}.${side}`), pairs.map((pair) => `${pair[side]}\n`).join(''));
    return path(`${name}.${side}`);
  });
}

const files = corpus('train', colourPairs(80));
const dev = corpus('dev', colourPairs(5, 2));
const TINY =
  '--preset quick --epochs 1 --threads 1 --set architecture.embeddingSize=8 --set architecture.hiddenSize=8'.split(
    ' ',
  );

async function run(command, words, input = '') {
  const [out, notes] = ['log', 'error'].map((stream) =>
    vi.spyOn(console, stream).mockClear().mockReturnValue(),
  );
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]));
  vi.spyOn(process, 'once').mockReturnThis();
  await command
    .exitOverride()
    .configureOutput({ writeErr: () => {} })
    .parseAsync(words, { from: 'user' });
  return { out: out.mock.calls.join('\n'), notes: notes.mock.calls.join('\n') };
}

const train = (out, ...words) => run(trainCommand(), [...files, '--out', path(out), ...words]);
const translate = (model, input, ...words) =>
  run(translateCommand(), ['--model', path(model), ...words], input);

describe('--native', () => {
  afterEach(() => vi.unstubAllEnvs());

  it.skipIf(!hasCCompiler())('runs the C matmul (needs a C compiler) @full', async () => {
    vi.stubEnv('XDG_CACHE_HOME', path('cache'));
    await train('native', ...TINY, '--native');
    const [addon] = readdirSync(path('cache/attention-lab'));
    const matmul = vi.spyOn(createRequire(import.meta.url)(path(`cache/attention-lab/${addon}`)), 'matmul');
    await train('plain', ...TINY);
    expect(matmul).not.toHaveBeenCalled();
    await train('native', ...TINY, '--native');
    expect(matmul.mock.calls.length).toBeGreaterThan(100);
    expect(modelAt('native').weights).toEqual(modelAt('plain').weights);
  });

  it('is refused with no compiler, before the rules are learned', async () => {
    vi.stubEnv('XDG_CACHE_HOME', path('empty cache'));
    vi.stubEnv('CC', 'no-such-compiler');
    const start = vi.spyOn(Trainer, 'start');
    await expect(train('uncompiled', ...TINY, '--rules', 'dual', '--native')).rejects.toThrow(
      'needs a C compiler',
    );
    expect(start).not.toHaveBeenCalled();
  });
});

it.each(['word', 'hiero'])('trains a %s system, which translates a line for each line', async (kind) => {
  const { notes } = await train(
    kind,
    '--system',
    kind,
    '--dev',
    ...dev,
    '--seed',
    '2',
    '--credit',
    'A painter',
  );
  expect(notes).toMatch(/Tuning the weights[^]*Learned from 80 pairs\. BLEU/);
  expect(readSystemFile(readFileSync(path(kind)), kind)).toMatchObject({
    kind,
    record: { corpus: { credit: 'A painter' } },
  });
  expect((await translate(kind, '\ufeffvert noir\r\n\r\nbleu')).out).toBe('green black\n\nblue');
  await expect(translate(kind, 'vert', '--sample')).rejects.toThrow('--sample applies only to neural models');
  await expect(translate(kind, 'vert', '--beam', '5')).rejects.toThrow(
    '--beam applies only to neural models',
  );
  await expect(train('x', '--from', path(kind))).rejects.toThrow('statistical system, not a neural model');
});

it.each(['folder', 'absent/', 'train.source/model'])('refuses --out %s before it trains', async (out) => {
  mkdirSync(path('folder'), { recursive: true });
  const before = readdirSync(folder);
  await expect(train(out, '--system', 'word')).rejects.toThrow('Cannot write');
  expect(console.error).not.toHaveBeenCalled();
  expect(readdirSync(folder)).toEqual(before);
});

it('says that a system with no dev is not tuned', async () => {
  expect((await train('untuned', '--system', 'word')).notes).toContain('not tuned');
});

it.each([
  '--preset quick',
  '--from zh-en',
  '--rules dual',
  '--rules-from x',
  '--epochs 2',
  '--set a.b=1',
  '--resume',
  '--restart',
  '--half',
  '--int8',
  '--threads 1',
])('refuses %s for a statistical system', async (flag) => {
  const words = flag.split(' ');
  await expect(train('x', '--system', 'hiero', ...words)).rejects.toThrow(
    `${words[0]} applies only to neural`,
  );
});

it('trains a fused model, lends its tags to another run, and translates with it @full', async () => {
  const { notes } = await train('dual', ...TINY, '--rules', 'dual', '--dev', ...dev);
  expect(notes).toMatch(/Tuning the grammar[^]*Tagging[^]*dev loss \S+ +tag loss \S+ +\|r_x\|/);
  const lent = await train('single', ...TINY, '--rules', 'single', '--rules-from', path('dual.checkpoint'));
  expect(lent.notes).not.toMatch(/Tagging|tag loss/);
  expect(modelAt('single').grammar).toEqual(modelAt('dual').grammar);
  expect((await translate('dual', 'vert\n\nnoir', '--threads', '1')).out.split('\n')).toHaveLength(3);

  await expect(train('x', ...TINY, '--rules', 'dual', '--rules-from', path('dual'))).rejects.toThrow(
    'Only the checkpoint',
  );
  await expect(
    train('dual.checkpoint', ...TINY, '--rules', 'dual', '--rules-from', path('dual.checkpoint')),
  ).rejects.toThrow('would overwrite');
  await expect(train('x', ...TINY, '--rules-from', path('dual.checkpoint'))).rejects.toThrow('needs --rules');
  await expect(
    train('x', ...TINY, '--rules', 'dual', '--set', 'architecture.attention=none'),
  ).rejects.toThrow('needs attention');
});

it('holds tags to unit length when asked to @full', async () => {
  const flags = ['--rules', 'dual', '--set', 'training.unitTags=true', '--dev', ...dev];
  expect((await train('unit', ...TINY, ...flags)).notes).toMatch(/dev loss.*\|r_y\| 1\.000/);
  expect(modelAt('unit').settings.training.unitTags).toBe(true);
});

it('trains a model further, and resumes that run', async () => {
  await train('first', ...TINY, '--credit', 'A painter');
  const from = ['--from', path('first'), '--threads', '1'];
  expect((await train('second', ...from)).notes).toContain('“first” covers 100% of the source words');
  expect((await train('second', ...from, '--resume', '--epochs', '2')).notes).toContain('resumed at step');
  const { record, settings } = modelAt('second');
  expect(record.origins).toMatchObject([{ model: 'first', credit: 'A painter' }]);
  expect(settings.training).toMatchObject({ learningRate: 0.002, epochs: 2 });

  await expect(train('x', ...from, '--set', 'architecture.cell=lstm')).rejects.toThrow(
    'only training settings',
  );
  await expect(train('x', ...from, '--preset', 'quick')).rejects.toThrow('cannot be used with');
  await expect(train('first', ...from)).rejects.toThrow('would overwrite');
  await expect(train('first', '--from', path('first.checkpoint'))).rejects.toThrow('would overwrite');
});

it('keeps an unfinished run until told what to do with it, and reruns a finished one', async () => {
  await train('kept', ...TINY);
  await train('kept', ...TINY);
  const checkpoint = modelAt('kept.checkpoint');
  checkpoint.settings.training.epochs = 2;
  const unfinished = Buffer.from(writeModelFile(checkpoint));
  writeFileSync(path('kept.checkpoint'), unfinished);

  await expect(train('kept', ...TINY)).rejects.toThrow(/unfinished run.*--resume.*--restart/);
  expect(readFileSync(path('kept.checkpoint'))).toEqual(unfinished);
  await train('kept', ...TINY, '--restart');
  expect(modelAt('kept.checkpoint').settings.training.epochs).toBe(1);

  writeFileSync(path('kept.checkpoint'), 'notes');
  await expect(train('kept', ...TINY)).rejects.toThrow('Add --restart');
});

it("prints the epoch's loss, however often it reports", async () => {
  const lastLoss = async () => {
    const { notes } = await train('timed', ...TINY, '--epochs', '2', '--set', 'training.batchTokens=64');
    const losses = [...notes.matchAll(/epoch 2\/2.* loss (\S+)/g)];
    return { reports: losses.length, loss: losses.at(-1)[1] };
  };
  const running = vi.spyOn(Trainer.prototype, 'run');
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockReturnValue(now);
  const fast = await lastLoss();
  const steps = running.mock.settledResults.flatMap(({ value }) => value);
  expect(fast).toEqual({ reports: 1, loss: meanLosses(steps.slice(steps.length / 2)).loss.toFixed(3) });
  clock.mockImplementation(() => (now += 20_000));
  const slow = await lastLoss();
  expect(slow.reports).toBeGreaterThan(1);
  expect(slow.loss).toBe(fast.loss);
});

it('warns of a run that ends far above its starting loss, and of no other', async () => {
  const wild = ['--epochs', '3', '--set', 'training.learningRate=1', '--set', 'training.batchTokens=64'];
  expect((await train('calm', ...TINY)).notes).not.toContain('worse');
  expect((await train('wild', ...TINY, ...wild)).notes).toMatch(/worse.*learningRate=0\.1\.$/);
  expect((await train('wilder', '--from', path('calm'), '--threads', '1', ...wild)).notes).toContain('worse');
});

// Every byte written to /dev/full fails as on a full disk.
describe.skipIf(!existsSync('/dev/full'))('a full disk (needs /dev/full)', () => {
  const fill = (name) => symlinkSync('/dev/full', path(`${name}.partial`));
  const leftovers = () => readdirSync(folder).filter((name) => name.startsWith('full'));

  it.each([
    ['full', ['--system', 'word']],
    ['full', ['--system', 'hiero']],
    ['full.checkpoint', TINY],
  ])('is found at %s before training %j', async (name, words) => {
    fill(name);
    await expect(train('full', ...words)).rejects.toThrow('no space left');
    expect(console.error).not.toHaveBeenCalled();
    expect(leftovers()).toEqual([]);
  });

  it('loses no system when it fills during training', async () => {
    const training = train('full', '--system', 'word');
    console.error.mockImplementationOnce(() => fill('full'));
    const [, spare] = /no space left.*saved as (\S+) instead/.exec(await training.catch(String));
    expect(readSystemFile(readFileSync(spare), spare).kind).toBe('word');
    rmSync(spare);
    expect(leftovers()).toEqual([]);
  });
});

it('translates a line with a stray CR as one line, and a WMT file by its segments', async () => {
  await train('lines', '--system', 'word');
  for (const input of [
    'vert\rnoir\nbleu\n',
    '<srcset><doc>\n<seg>vert noir</seg>\n<seg>bleu</seg></doc></srcset>',
  ])
    expect((await translate('lines', input)).out).toBe('green black\nblue');
});

// Four sentences with no word in common teach a statistical system only some of their words.
it.each([
  ['neural', 'fractions.tsv', ['„ja“', '20 m²', '1½ Stunden']],
  ['hiero', 'fractions.tsv', ['20 m²', '1½ Stunden']],
  ['word', 'fractions.tsv', ['20 m²']],
  ...['neural', 'hiero', 'word'].map((kind) => [kind, 'thai.tsv', ['ฉันทำงาน', 'เขาดื่มน้ำ']]),
])('makes a %s system that spells its output as %s does', async (kind, name, spellings) => {
  const file = `src/corpus/fixtures/files/${name}`;
  const words = kind === 'neural' ? ['--preset', 'quick', '--epochs', '60', '--threads', '1'] : [];
  await run(trainCommand(), [file, '--out', path('spelt'), '--system', kind, ...words]);
  const { out } = await translate('spelt', readFileSync(file, 'utf8').replace(/\t.*/g, ''));
  for (const spelling of spellings) expect(out).toContain(spelling);
});
