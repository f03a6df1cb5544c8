/**
 * Baseline, single-side and dual-side fusion on Tatoeba Chinese-English, as Markdown tables.
 *   ATTENTION_LAB_DATA=… npx tsx scripts/rules-experiment.ts FOLDER [--variants none,single,dual] [--seeds 1,2,3]
 * FOLDER keeps the grammar and every finished run, and whatever is there is not made again.
 */
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { z } from 'zod';
import { pairsOfTable, readCorpusTable } from '../src/cli/corpus-files';
import { readLines, replaceFile } from '../src/cli/files';
import { startSimdEngine } from '../src/cli/simd-engine';
import { chooseSettings } from '../src/cli/train-settings';
import { checksumOf } from '../src/corpus/checksum';
import type { Corpus, Pair, Part } from '../src/corpus/corpus';
import { realDataPath } from '../src/corpus/real-data';
import { spansUnderX } from '../src/neural/experiments/run';
import { testSetOf } from '../src/neural/experiments/study';
import { learnRules, type LearnedRules } from '../src/neural/learned-rules';
import { readModelFile, writeModelFile } from '../src/neural/model-file';
import { ruleSides, type Settings } from '../src/neural/settings';
import { Trainer } from '../src/neural/trainer';
import { reportOn, type Run } from './rules-report';

const BEAM = 5;
/** Those of the small models in train-shipped.sh. */
const SETTINGS = [
  ...['wiring=update-first', 'inputFeeding=true', 'embeddingSize=64', 'hiddenSize=64'].map(
    (setting) => `architecture.${setting}`,
  ),
  ...['epochs=10', 'learningRate=0.008', 'dropout=0.1'].map((setting) => `training.${setting}`),
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    variants: { type: 'string', default: ruleSides.join() },
    seeds: { type: 'string', default: '1,2,3' },
  },
});
const [folder] = z.tuple([z.string()], 'Name one folder for the results.').parse(positionals);
const variants = z.array(z.enum(ruleSides)).parse(values.variants.split(','));
const seeds = z.array(z.int().nonnegative()).parse(values.seeds.split(',').map(Number));
const rulesPath = join(folder, 'rules.v8');

/** As `attention-lab train` reads them. */
async function readPart(part: Part): Promise<Pair[]> {
  const paths = ['zh', 'en'].map((language) => realDataPath(`tatoeba-zh-en/${part}.${language}`));
  return pairsOfTable(await readCorpusTable(paths, {}), {}).pairs;
}

const corpus: Corpus = {
  name: 'Tatoeba Chinese-English',
  generated: false,
  credit: 'Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.',
  train: await readPart('train'),
  dev: await readPart('dev'),
  test: await readPart('test'),
};
const engine = await startSimdEngine(1);

async function cachedRules(): Promise<LearnedRules> {
  if (!existsSync(rulesPath)) {
    console.error('Learning the grammar and tagging the training sentences');
    await replaceFile(rulesPath, serialize(await learnRules(corpus)));
  }
  return deserialize(readFileSync(rulesPath));
}

/** Validates after each epoch, as the command does. The outputs are written last, and so mark a finished run. */
async function train(stem: string, settings: Settings): Promise<void> {
  const rules = settings.architecture.rules === 'none' ? undefined : await cachedRules();
  const trainer = await Trainer.start(engine, corpus, settings, { rules });
  const { record, translator } = trainer;
  while (!trainer.finished) {
    await trainer.run(() => record.steps % record.stepsPerEpoch === 0);
    const { bleu } = await trainer.validate(corpus.dev);
    console.error(`${stem}: epoch ${record.steps / record.stepsPerEpoch}, dev BLEU ${bleu.toFixed(2)}`);
  }
  await replaceFile(`${stem}.safetensors`, writeModelFile(await trainer.model()));
  const sources = corpus.test.map(({ source }) => source);
  const lines = await translator.translateAll(sources, { width: BEAM });
  await replaceFile(`${stem}.txt`, Buffer.from(lines.map((line) => `${line}\n`).join('')));
  translator.network.dispose();
}

async function cachedRun(variant: Run['variant'], seed: number): Promise<Run> {
  const stem = join(folder, `${variant}-${seed}`);
  const settings = chooseSettings({ preset: 'classic', set: SETTINGS, rules: variant, seed });
  if (!existsSync(`${stem}.txt`)) await train(stem, settings);
  const { record, weights, ...model } = readModelFile(readFileSync(`${stem}.safetensors`), stem);
  if (!isDeepStrictEqual(model.settings, settings) || record.corpus.checksum !== checksumOf(corpus.train))
    throw new Error(`${stem} was trained with other settings or data. Use another folder.`);
  const lines = await readLines(`${stem}.txt`);
  return { variant, seed, lines, parameters: weights.length, last: record.validations.at(-1)! };
}

mkdirSync(folder, { recursive: true });
const runs: Run[] = [];
for (const seed of seeds) for (const variant of variants) runs.push(await cachedRun(variant, seed));
const finder = existsSync(rulesPath) ? await spansUnderX(corpus, await cachedRules()) : undefined;
console.log(reportOn(runs, await testSetOf(corpus), finder));
