/** `t5-small` on our SIMD engine beside `transformers`, and what eight bits cost it. */
import type { Browser } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderAt, publishedFolder } from '../scripts/published-folder';
import { askTransformers, findPython } from '../scripts/programs';
import { median, range } from '../src/base/arrays';
import { startSimdEngine } from '../src/cli/simd-engine';
import { realDataFolder, realDataPath } from '../src/corpus/real-data';
import { readCheckpoint } from '../src/neural/published/checkpoint';
import { convertWeights } from '../src/neural/published/convert';
import { Translator } from '../src/neural/translator';
import { inScratch, rendererMemory, runCommand } from './measuring';

const NAME = 'google-t5/t5-small';
const SENTENCE =
  'translate English to German: The students are reading an old book in the small school library.';

async function open(precision: 'I8' | 'F32'): Promise<Translator> {
  const checkpoint = await readCheckpoint(folderAt(await publishedFolder(NAME)));
  return Translator.open(await startSimdEngine(), await convertWeights(checkpoint, precision));
}

/** The resident memory of the tab's process, workers included, once it has translated. */
async function tabMegabytes(browser: Browser, address: string, folder: string): Promise<number> {
  const file = join(folder, 'model.safetensors');
  runCommand(['convert', await publishedFolder(NAME), '--out', file]);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(address);
  await page.locator('[data-control=model]').click();
  await page.getByLabel('Open a model file').setInputFiles(file);
  await page.locator('[data-translation]', { hasText: 'voiture' }).waitFor();
  const memory = await rendererMemory(browser);
  const megabytes = Math.max(...(await memory()));
  await page.close();
  return megabytes;
}

export async function benchPublished(browser: Browser, address: string): Promise<void> {
  const megabytes = await inScratch((folder) => tabMegabytes(browser, address, folder));
  console.log(`The tab takes ${megabytes.toFixed(0)} MB with ${NAME} open`);
  const translator = await open('I8');
  const rounds = [];
  for (const round of range(12)) {
    const started = performance.now();
    const { text } = await translator.translate(SENTENCE, { width: 4 });
    if (round >= 3) rounds.push({ text, ms: performance.now() - started });
  }
  const ms = median(rounds.map((round) => round.ms));
  console.log(`${NAME}, 12 words at beam 4: ${ms.toFixed(0)} ms on one thread, for “${rounds[0].text}”`);
  if (!findPython()) return console.log('  transformers is skipped: ATTENTION_LAB_PYTHON is not set.');
  for (const threads of [1, 2]) {
    const { timed } = await askTransformers<{ timed: { ms: number; text: string } }>(
      await publishedFolder(NAME),
      {
        timed: SENTENCE,
        threads,
      },
    );
    console.log(
      `  transformers on ${threads}: ${timed.ms.toFixed(0)} ms, for “${timed.text}”; we take ${(ms / timed.ms).toFixed(2)}× its time`,
    );
  }
}

export async function benchEightBits(): Promise<void> {
  if (!realDataFolder) return console.log('Eight bits are skipped: ATTENTION_LAB_DATA is not set.');
  const [sources, references] = ['en', 'fr'].map((side) => realDataPath(`tatoeba-fr-en/test.${side}`));
  const lines = readFileSync(sources, 'utf8').trim().split('\n');
  for (const precision of ['F32', 'I8'] as const) {
    const input = (await (await open(precision)).into('fr').translateAll(lines)).join('\n');
    const score = runCommand(['bleu', references], input);
    console.log(
      `${NAME} in ${precision}, greedy, on ${lines.length} English sentences into French: ${score.trim()}`,
    );
  }
}
