/**
 * Trains the shipped word-based system, and records what the menus say of it and of the Hiero system in `zh-en-rules`:
 *   ATTENTION_LAB_DATA=… npx tsx scripts/shipped/train-systems.ts
 * Run it again after retraining `zh-en-rules`, and then `record-scores.ts`.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { readSafetensors } from '../../src/base/safetensors';
import { fingerprintOf } from '../../src/corpus/fingerprint';
import { readModelFile } from '../../src/neural/model-file';
import { hieroFromTensors } from '../../src/statistical/hiero/stored';
import { HIERO_FINGERPRINTS, systemPaths, type ShippedSystem } from '../../src/statistical/shipped';
import { finishSystem } from '../../src/statistical/system';
import { writeSystemFile } from '../../src/statistical/system-file';
import type { SystemRecord } from '../../src/statistical/system-summary';
import { tatoebaPairs } from '../../src/statistical/tatoeba';
import { trainWordSystem } from '../../src/statistical/word/system';
import { compact } from './compact';
import { writeHashes } from './fingerprint-file';

const corpus = {
  name: 'Tatoeba Chinese-English',
  generated: false,
  credit: 'Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.',
  train: tatoebaPairs('train'),
  dev: tatoebaPairs('dev'),
};

async function words(): Promise<SystemRecord> {
  const system = await finishSystem({ kind: 'word', data: compact(await trainWordSystem(corpus)) }, corpus);
  // No sentence of the corpus is shipped, so the pages open it on their own examples.
  const record = { ...system.record, example: undefined };
  writeFileSync(`public/${systemPaths['zh-en-words']}`, writeSystemFile({ ...system, record }));
  return record;
}

async function hiero(): Promise<SystemRecord> {
  const path = `public/${systemPaths['zh-en-hiero']}`;
  const bytes = readFileSync(path);
  const { name, generated, credit, checksum } = readModelFile(bytes, path).record.corpus;
  const { pairs, tuning } = hieroFromTensors(readSafetensors(bytes), path).training;
  writeHashes(HIERO_FINGERPRINTS.tuned, await fingerprintOf(corpus.dev));
  return { corpus: { name, generated, credit, pairs, checksum }, devBleu: Math.max(...tuning) };
}

const records: Record<ShippedSystem, SystemRecord> = {
  'zh-en-words': await words(),
  'zh-en-hiero': await hiero(),
};
writeFileSync('src/statistical/shipped.json', `${JSON.stringify(records, null, 2)}\n`);
