import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hasCCompiler } from '../scripts/programs';
import { readRealData, realDataFolder } from '../src/corpus/real-data';
import { readModelFile } from '../src/neural/model-file';
import { colourPairs } from '../src/neural/testing/tiny-task';

const MAIN = 'dist/cli/main.js';
const run = (words, input = '', env = {}) =>
  spawnSync('node', [MAIN, ...words], { input, encoding: 'utf8', env: { ...process.env, ...env } });
const weightsOf = (path) => readModelFile(readFileSync(path), path).weights;

function colourFiles(info) {
  return ['source', 'target'].map((side) => {
    writeFileSync(
      info.outputPath(side),
      colourPairs(1500)
        .map((pair) => `${pair[side]}\r\n`)
        .join(''),
    );
    return info.outputPath(side);
  });
}

test.describe('a model trained from two files', () => {
  let files, out, training;
  test.beforeAll(() => {
    [files, out] = [colourFiles(test.info()), test.info().outputPath('model')];
    const settings = ['--preset', 'quick', '--epochs', '5', '--seed', '3'];
    training = run(['train', ...files, '--out', out, '--dev', ...files, ...settings]);
  });

  test('shows its progress and its score', () => {
    expect(training.status).toBe(0);
    expect(training.stderr).toMatch(/epoch 5\/5 .* tokens\/s/);
    expect(training.stderr).toMatch(/dev BLEU \d/);
  });

  test('translates each line to a line', () => {
    expect(
      run(['translate', '--model', out, '--beam', '3'], '\ufeffvert noir\r\n\r\nbleu\u2028rouge').stdout,
    ).toBe('green black\n\nblue red\n');
    expect(run(['translate', '--model', out], '')).toMatchObject({ status: 0, stdout: '' });
  });

  test('resumes for more epochs, but with no other change', () => {
    const resume = (...words) => run(['train', ...files, '--out', out, '--resume', ...words]).stderr;
    expect(resume('--epochs', '6')).toMatch(/resumed at step[^]*epoch 6\/6/);
    expect(resume('--seed', '4')).toContain('only --epochs may change');
  });
});

test('an interrupted run resumes to the same weights, on any number of threads', async () => {
  const files = colourFiles(test.info());
  const [whole, broken] = ['whole', 'broken'].map((name) => test.info().outputPath(name));
  const words = (out) => [
    'train',
    ...files,
    '--out',
    out,
    '--preset',
    'quick',
    '--epochs',
    '8',
    '--set',
    'training.dropout=0.1',
  ];
  const child = spawn('node', [MAIN, ...words(broken)]);
  child.stderr.on('data', (text) => String(text).includes('epoch 1/') && child.kill('SIGINT'));
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect(run([...words(broken), '--resume', '--threads', '3']).stderr).toContain('resumed at step');
  run([...words(whole), '--threads', '1']);
  expect(weightsOf(broken)).toEqual(weightsOf(whole));
});

test('a Transformer trains to the same bits on any number of threads, and translates', () => {
  const files = colourFiles(test.info());
  const settings = ['embeddingSize=32', 'feedForwardSize=48'].flatMap((setting) => [
    '--set',
    `architecture.${setting}`,
  ]);
  const [one, three] = ['1', '3'].map((threads) => {
    const out = test.info().outputPath(`model-${threads}`);
    run([
      'train',
      ...files,
      '--out',
      out,
      '--preset',
      'transformer',
      '--epochs',
      '12',
      '--threads',
      threads,
      ...settings,
    ]);
    return out;
  });
  expect(weightsOf(three)).toEqual(weightsOf(one));
  expect(run(['translate', '--model', one], 'vert\n').stdout).toBe('green\n');
});

for (const preset of ['standard', 'transformer'])
  test(`--native trains the ${preset} preset to the same bits, on one thread and on three`, () => {
    test.skip(!hasCCompiler(), 'There is no C compiler.');
    const files = colourFiles(test.info());
    const env = { XDG_CACHE_HOME: test.info().outputPath('cache') };
    const [plain, ...native] = ['1', '1 --native', '3 --native'].map((flags, index) => {
      const out = test.info().outputPath(`model-${index}`);
      const words = `--preset ${preset} --epochs 1 --threads ${flags}`.split(' ');
      expect(run(['train', ...files, '--out', out, ...words], '', env).status).toBe(0);
      return Buffer.from(weightsOf(out).slice().buffer);
    });
    expect(native.map((weights) => weights.equals(plain))).toEqual([true, true]);
    expect(readdirSync(`${env.XDG_CACHE_HOME}/attention-lab`)).toHaveLength(1);
  });

const mistakes = [
  ['translate --model nowhere', 'Cannot read nowhere'],
  ['translate --model package.json', 'not an Attention Lab model'],
  ['translate --model zh-en --beam 0', 'from 1 to 20'],
  ['translate --model zh-en', 'Line 2 has 201 tokens', `我\n${'我 '.repeat(201)}`],
  ['translate', '--model'],
  ['trian', 'no command “trian”'],
  ['train SOURCE LICENSE --out OUT', '1,500'],
  ['train SOURCE TARGET --out SOURCE', 'would overwrite'],
  ['train SOURCE TARGET --out OUT --preset huge', 'quick'],
  ['train SOURCE TARGET --out OUT --set training.dropout=2', 'training.dropout'],
  ['train SOURCE TARGET --out OUT --preset transformer --rules single', 'Only an RNN can read rule tags'],
  ['train SOURCE TARGET --out OUT --preset transformer --set architecture.heads=3', '3 does not divide'],
  ['train SOURCE TARGET --out OUT --set architecture.family=transformer', '--preset transformer'],
  ['train SOURCE TARGET --out OUT --resume', 'model.checkpoint'],
  ['train SOURCE TARGET --out OUT/no/folder', 'Cannot write'],
  ['--port TAKEN', 'Cannot listen'],
];

for (const [line, cause, input] of mistakes) {
  test(`${line} fails with one line: ${cause}`, ({ baseURL }) => {
    const [SOURCE, TARGET] = colourFiles(test.info());
    const values = { SOURCE, TARGET, OUT: test.info().outputPath('model'), TAKEN: new URL(baseURL).port };
    const words = line.split(' ').map((word) => word.replace(/^[A-Z]+/, (name) => values[name] ?? name));
    const { status, stdout, stderr } = run(words, input);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(/^attention-lab: .*\n$/);
    expect(stderr).toContain(cause);
  });
}

test('translate converts Traditional Chinese, and says so once', () => {
  const input = '我们明天去看电影。\n我們明天去看電影。\n謝謝\n';
  const { stdout, stderr } = run(['translate', '--model', 'zh-en', '--threads', '1'], input);
  const [simplified, traditional] = stdout.split('\n');
  expect(traditional).toBe(simplified);
  expect(stderr).toMatch(/^.* 2 lines .* Line 2 was read as: 我们明天去看电影。\n$/);
});

for (const [name, least] of [
  ['zh-en', 42],
  ['fr-en', 55.1],
  ['en-zh', 41],
  ['zh-en-transformer', 42],
]) {
  const [from, into] = name.split('-');
  const corpus = `tatoeba-${from === 'en' ? into : from}-en`;
  test(`${name} scores BLEU ${least} or more on its test set (needs ATTENTION_LAB_DATA)`, () => {
    test.skip(!realDataFolder, 'ATTENTION_LAB_DATA is not set');
    const sources = readRealData(`${corpus}/test.${from}`);
    const { stdout } = run(['translate', '--model', name, '--threads', '1'], sources);
    const flags = ['--lowercase', '--json', '--tokenize', into === 'zh' ? 'zh' : '13a'];
    const { score } = JSON.parse(
      run(['bleu', `${realDataFolder}/${corpus}/test.${into}`, ...flags], stdout).stdout,
    );
    expect(score).toBeGreaterThanOrEqual(least);
    expect(readFileSync('docs/results.md', 'utf8')).toContain(`**${score.toFixed(1)}**`);
  });
}
