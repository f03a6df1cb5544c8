import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { readRealData, realDataFolder } from '../src/corpus/real-data';
import { readModelFile } from '../src/neural/model-file';
import { colourPairs } from '../src/neural/testing/tiny-task';

const MAIN = 'dist/cli/main.js';
const run = (words, input = '') => spawnSync('node', [MAIN, ...words], { input, encoding: 'utf8' });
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

test('train shows progress, and translate gives a line for each line', () => {
  const [files, out] = [colourFiles(test.info()), test.info().outputPath('model')];
  const { status, stderr } = run([
    'train',
    ...files,
    '--out',
    out,
    '--dev',
    ...files,
    '--preset',
    'quick',
    '--epochs',
    '5',
    '--seed',
    '3',
  ]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/epoch 5\/5 .* tokens\/s/);
  expect(stderr).toMatch(/dev BLEU \d/);
  expect(
    run(['translate', '--model', out, '--beam', '3'], '\ufeffvert noir\r\n\r\nbleu\u2028rouge').stdout,
  ).toBe('green black\n\nblue red\n');
  expect(run(['translate', '--model', out], '')).toMatchObject({ status: 0, stdout: '' });
  expect(run(['train', ...files, '--out', out, '--resume', '--epochs', '6']).stderr).toMatch(
    /resumed at step[^]*epoch 6\/6/,
  );
  expect(run(['train', ...files, '--out', out, '--resume', '--seed', '4']).stderr).toContain(
    'only --epochs may change',
  );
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

test('errors are one line and a non-zero status', ({ baseURL }) => {
  const [source, target] = colourFiles(test.info());
  const out = test.info().outputPath('model');
  const cases = [
    [['translate', '--model', 'nowhere'], 'Cannot read nowhere'],
    [['translate', '--model', 'package.json'], 'not an Attention Lab model'],
    [['translate', '--model', 'zh-en', '--beam', '0'], 'from 1 to 20'],
    [['translate', '--model', 'zh-en'], 'Line 2 has 201 tokens', `我\n${'我 '.repeat(201)}`],
    [['translate'], '--model'],
    [['trian'], 'no command “trian”'],
    [['train', source, 'LICENSE', '--out', out], '1,500'],
    [['train', source, target, '--out', source], 'would overwrite'],
    [['train', source, target, '--out', out, '--preset', 'huge'], 'quick'],
    [['train', source, target, '--out', out, '--set', 'training.dropout=2'], 'training.dropout'],
    [['train', source, target, '--out', out, '--resume'], 'model.checkpoint'],
    [['train', source, target, '--out', `${out}/no/folder`], 'Cannot write'],
    [['--port', new URL(baseURL).port], 'Cannot listen'],
  ];
  for (const [words, cause, input] of cases) {
    const { status, stdout, stderr } = run(words, input);
    expect({ words, status, stdout }).toEqual({ words, status: 1, stdout: '' });
    expect(stderr).toMatch(/^attention-lab: .*\n$/);
    expect(stderr).toContain(cause);
  }
});

for (const [name, least] of [
  ['zh-en', 35],
  ['fr-en', 52],
]) {
  test(`${name} scores BLEU ${least} or more on its test set, in 6 MB (needs ATTENTION_LAB_DATA)`, () => {
    expect(statSync(`public/models/${name}.safetensors`).size).toBeLessThanOrEqual(6e6);
    test.skip(!realDataFolder, 'ATTENTION_LAB_DATA is not set');
    const sources = readRealData(`tatoeba-${name}/test.${name.slice(0, 2)}`);
    const { stdout } = run(['translate', '--model', name, '--threads', '1'], sources);
    const { score } = JSON.parse(
      run(['bleu', `${realDataFolder}/tatoeba-${name}/test.en`, '--lowercase', '--json'], stdout).stdout,
    );
    expect(score).toBeGreaterThanOrEqual(least);
    expect(readFileSync('docs/models.md', 'utf8')).toContain(`**${score.toFixed(1)}**`);
  });
}
