/**
 * Baseline, single-side fusion, and dual-side fusion with and without unit-length tags, with the text and settings of
 * the small shipped models. Prints Markdown tables.
 *   ATTENTION_LAB_DATA=… npx tsx scripts/rules-experiment.ts FOLDER [--variants none,single,dual,unit] [--seeds 1,2,3]
 * FOLDER keeps the grammar and every finished run, and whatever is there is not made again.
 */
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { z } from 'zod';
import { chunks, range, sum } from '../src/base/arrays';
import { readLines, replaceFile } from '../src/cli/files';
import { startSimdEngine } from '../src/cli/simd-engine';
import { chooseSettings } from '../src/cli/train-settings';
import { checksumOf } from '../src/corpus/checksum';
import type { Corpus } from '../src/corpus/corpus';
import { spansUnderX } from '../src/neural/experiments/run';
import { testSetOf } from '../src/neural/experiments/study';
import { learnRules, type LearnedRules } from '../src/neural/learned-rules';
import { shapeOf, type ModelData } from '../src/neural/model';
import { readModelFile, writeModelFile } from '../src/neural/model-file';
import { listParameters, valuesOf } from '../src/neural/parameters';
import type { Settings } from '../src/neural/settings';
import { Trainer } from '../src/neural/trainer';
import { arms, reportOn, type Run } from './rules-report';
import { SMALL } from './shipped/recipes';
import { realPairs, trainingPairs } from './shipped/training-text';

const BEAM = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    variants: { type: 'string', default: arms.join() },
    seeds: { type: 'string', default: '1,2,3' },
  },
});
const [folder] = z.tuple([z.string()], 'Name one folder for the results.').parse(positionals);
const variants = z.array(z.enum(arms)).parse(values.variants.split(','));
const seeds = z.array(z.int().nonnegative()).parse(values.seeds.split(',').map(Number));
const rulesPath = join(folder, 'rules.v8');

const direction = { source: 'zh', target: 'en' } as const;
const corpus: Corpus = {
  name: 'Tatoeba Chinese-English',
  generated: false,
  train: trainingPairs(direction, { seed: 1, augmented: false }),
  dev: realPairs(direction, 'dev'),
  test: realPairs(direction, 'test'),
};
const engine = await startSimdEngine(1, true);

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

/** The mean cosine between two words' r_y, which is the squared length of their mean direction. 1 means that all are alike. */
function tagCosineOf(model: ModelData): number | undefined {
  const table = listParameters(shapeOf(model)).find(({ name }) => name === 'target.tags');
  if (!table) return undefined;
  const rows = chunks([...valuesOf(model.weights, table)], table.columns);
  const mean = range(table.columns).map(
    (at) => sum(rows.map((row) => row[at] / Math.hypot(...row))) / rows.length,
  );
  return Math.hypot(...mean) ** 2;
}

async function cachedRun(variant: Run['variant'], seed: number): Promise<Run> {
  const stem = join(folder, `${variant}-${seed}`);
  const set = [...SMALL, `training.unitTags=${variant === 'unit'}`];
  const settings = chooseSettings({
    preset: 'standard',
    set,
    rules: variant === 'unit' ? 'dual' : variant,
    seed,
  });
  if (!existsSync(`${stem}.txt`)) await train(stem, settings);
  const model = readModelFile(readFileSync(`${stem}.safetensors`), stem);
  const { record, weights } = model;
  if (!isDeepStrictEqual(model.settings, settings) || record.corpus.checksum !== checksumOf(corpus.train))
    throw new Error(`${stem} was trained with other settings or data. Use another folder.`);
  const lines = await readLines(`${stem}.txt`);
  return {
    variant,
    seed,
    lines,
    parameters: weights.length,
    last: record.validations.at(-1)!,
    tagCosine: tagCosineOf(model),
  };
}

mkdirSync(folder, { recursive: true });
const runs: Run[] = [];
for (const seed of seeds) for (const variant of variants) runs.push(await cachedRun(variant, seed));
const finder = existsSync(rulesPath) ? await spansUnderX(corpus, await cachedRules()) : undefined;
console.log(reportOn(runs, await testSetOf(corpus), finder));
