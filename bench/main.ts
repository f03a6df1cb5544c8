/** `npm run bench` runs every benchmark, and `npm run bench -- step latency` only those named. */
import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { launchOptions } from '../scripts/chromium';
import { openHarness } from '../scripts/harness';
import { benchAlign } from './align';
import { benchBleu } from './bleu';
import { benchBleuPage } from './bleu-page';
import { benchBusy } from './busy';
import { benchCorpus } from './corpus';
import { benchEpoch } from './epoch';
import { benchHiero } from './hiero';
import type * as inPage from './in-page';
import { benchLatency } from './latency';
import { benchLoading } from './loading';
import { benchStatistical } from './statistical';
import { benchStep, benchWebGpu } from './step';
import { benchTrainPage } from './train-page';

const server = spawn('node', ['dist/cli/main.js', '--port', '0']);
process.on('exit', () => server.kill());
const address = /http\S+/.exec(String(await once(server.stdout, 'data')))![0];
const browser = await chromium.launch(launchOptions());
const harness = await openHarness<typeof inPage>(browser, 'bench/in-page.ts');

const benchmarks: Record<string, () => Promise<void>> = {
  step: () => benchStep(harness),
  busy: () => benchBusy(harness),
  webgpu: () => benchWebGpu(harness),
  page: () => benchTrainPage(harness, browser, address),
  latency: () => benchLatency(browser, address),
  loading: () => benchLoading(browser, address),
  corpus: () => benchCorpus(browser, address),
  epoch: benchEpoch,
  align: benchAlign,
  bleu: benchBleu,
  'bleu-page': () => benchBleuPage(browser, address),
  statistical: benchStatistical,
  hiero: benchHiero,
};

console.log(
  `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, Node ${process.versions.node}`,
);
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks)) {
    if (!Object.hasOwn(benchmarks, name))
      throw new Error(`There is no benchmark ${name}. Choose from ${Object.keys(benchmarks).join(', ')}.`);
    await benchmarks[name]();
  }
} finally {
  await harness.close();
  await browser.close();
  server.kill();
}
