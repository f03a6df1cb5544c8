/** `npm run bench` runs every benchmark but `gpu`, and `npm run bench -- step latency` only those named. */
import { chromium, type Browser } from '@playwright/test';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { launchOptions } from '../scripts/chromium';
import { openHarness, type Harness } from '../scripts/harness';
import { benchAlign } from './align';
import { benchBleu } from './bleu';
import { benchBleuPage } from './bleu-page';
import { benchCorpus } from './corpus';
import { benchGpu } from './gpu/launch';
import { benchHiero } from './hiero';
import type * as inPage from './in-page';
import { benchLatency } from './latency';
import { benchLoading } from './loading';
import { benchNative } from './native/launch';
import { benchEightBits, benchPublished } from './published';
import { benchEpoch, benchOtherLanguages, benchQuality } from './quality';
import { benchStatistical } from './statistical';
import { benchBusy, benchStep, benchTransformerStep, benchWebGpu } from './step';
import { benchTrainPage } from './train-page';

interface Site {
  browser: Browser;
  address: string;
  harness: Harness<typeof inPage>;
}

async function openSite(): Promise<Site> {
  execSync('tsx scripts/build.ts && tsx scripts/install-browsers.ts', { stdio: 'inherit' });
  const server = spawn('node', ['dist/cli/main.js', '--port', '0']);
  process.on('exit', () => server.kill());
  const address = /http\S+/.exec(String(await once(server.stdout, 'data')))![0];
  const browser = await chromium.launch(launchOptions());
  console.log(`Chromium ${browser.version()}`);
  return { browser, address, harness: await openHarness<typeof inPage>(browser, 'bench/in-page.ts') };
}

const onSite: Record<string, (site: Site) => Promise<void>> = {
  step: ({ harness }) => benchStep(harness),
  transformer: ({ harness }) => benchTransformerStep(harness),
  busy: ({ harness }) => benchBusy(harness),
  webgpu: ({ harness }) => benchWebGpu(harness),
  page: ({ harness, browser, address }) => benchTrainPage(harness, browser, address),
  latency: ({ browser, address }) => benchLatency(browser, address),
  loading: ({ browser, address }) => benchLoading(browser, address),
  corpus: ({ browser, address }) => benchCorpus(browser, address),
  epoch: benchEpoch,
  quality: benchQuality,
  languages: benchOtherLanguages,
  align: benchAlign,
  bleu: benchBleu,
  'bleu-page': ({ browser, address }) => benchBleuPage(browser, address),
  statistical: benchStatistical,
  hiero: benchHiero,
  published: ({ browser, address }) => benchPublished(browser, address),
  'eight-bits': benchEightBits,
};

const inNode: Record<string, () => Promise<void>> = { native: benchNative, gpu: benchGpu };

const known = [...Object.keys(onSite), ...Object.keys(inNode)];
const names = process.argv.length > 2 ? process.argv.slice(2) : known.filter((name) => name !== 'gpu');
const unknown = names.find((name) => !known.includes(name));
if (unknown) throw new Error(`There is no benchmark ${unknown}. Choose from ${known.join(', ')}.`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
let site: Site | undefined;
try {
  for (const name of names)
    await (name in inNode ? inNode[name]() : onSite[name]((site ??= await openSite())));
} finally {
  await site?.harness.close();
  await site?.browser.close();
}
// The server keeps Node alive.
process.exit();
