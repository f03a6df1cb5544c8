import { expect, test } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { figure, typeSentence } from './support';

// An install from git fetches the build tools and builds.
test.slow();

/** A user's shell: none of the checkout's programs, and none of what `npm test` tells its scripts. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache))|INIT_CWD|NODE_PATH)/.test(name),
    ),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ''),
};

async function run(cwd, program, words, input = '') {
  const running = promisify(execFile)(program, words, { cwd, env, maxBuffer: 2 ** 26 });
  running.child.stdin.end(input);
  return (await running).stdout;
}

let outside;
test.beforeEach(() => void (outside = mkdtempSync(join(tmpdir(), 'attention-lab-'))));
test.afterEach(() => rmSync(outside, { recursive: true, force: true }));

async function expectToWork(source, page) {
  const quietly = ['--prefer-offline', '--no-audit', '--no-fund'];
  await run(outside, 'npm', ['install', '--global', '--prefix', outside, ...quietly, source]);
  const installed = join(outside, 'lib/node_modules/attention-lab');
  expect(readdirSync(installed).sort()).toEqual([
    'LICENSE',
    'README.md',
    'dist',
    'node_modules',
    'package.json',
  ]);
  expect(readdirSync(join(installed, 'node_modules'))).toEqual(['jieba-wasm']);
  const files = readdirSync(join(installed, 'dist'), { recursive: true });
  const expected =
    /^(cli|site)$|^cli\/[^/]+\.js$|^site\/(\w+|\.nojekyll|[\w./-]+\.(html|svg|js|css|json|wasm|woff2?|ttf)(\.gz)?)$|^site\/models\/[\w.-]+(?<!checkpoint|log|tmp)$/;
  // `train --native` compiles this one on the user's machine.
  expect(files.filter((path) => !expected.test(path))).toEqual(['cli/matmul.c']);

  const command = join(outside, 'bin/attention-lab');
  expect(await run(outside, command, ['translate', '--model', 'zh-en'], '我喜欢你的猫。\n')).toMatch(
    /^I .*cat.*\n$/,
  );
  const server = spawn(command, ['--port', '0'], { cwd: outside, env });
  try {
    const [address] = String((await once(server.stdout, 'data'))[0]).match(/http:\S+\//);
    await page.goto(address);
    await typeSentence(page, '我喜欢你的猫。');
    await expect(page.locator('[data-translation]')).toContainText('cat');
    await expect(figure(page, 'heatmap')).toBeVisible();
  } finally {
    server.kill();
  }
}

test('installed from a git URL, it serves the app and translates', async ({ page }) => {
  // A repository of the working tree, so that what is tested is not the last commit. npm builds its clone.
  const repository = join(outside, 'repository');
  const listed = await run('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const path of listed.split('\0').filter(existsSync)) cpSync(path, join(repository, path));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  // The models hardly compress, and trying takes long.
  const uncompressed = ['config', 'core.compression', '0'];
  for (const words of [['init'], uncompressed, ['add', '.'], [...author, 'commit', '-m', 'Test']])
    await run(repository, 'git', words);
  await expectToWork(`git+file://${repository}`, page);
});

test('installed from `npm pack`, it serves the app and translates', async ({ page }) => {
  // The build under test is packed. Building again would take it from under the other tests.
  await run('.', 'npm', ['pack', '--ignore-scripts', '--pack-destination', outside]);
  await expectToWork(join(outside, readdirSync(outside)[0]), page);
});

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
