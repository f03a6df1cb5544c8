/**
 * Rebuilds a shipped model from the data, with `attention-lab train`:
 *   ATTENTION_LAB_DATA=… npm run train:shipped -- [NAME] [more flags of `attention-lab train`]
 * Run again after a break, it goes on from its checkpoint.
 */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { realLines } from '../../src/alignment/hansards';
import { readSafetensors, writeSafetensors } from '../../src/base/safetensors';
import type { Pair } from '../../src/corpus/corpus';
import { fingerprintOf, hashesFromTensors, hashesToTensors, joinHashes } from '../../src/corpus/fingerprint';
import { realDataPath } from '../../src/corpus/real-data';
import { fingerprintOfShipped, shippedNames, shippedPath } from '../../src/neural/shipped';
import { splitLines } from '../../src/text/lines';
import { writeFingerprint } from './fingerprint-file';
import { recipes, type Stage } from './recipes';
import { foreignOf, trainingPairs, type Direction } from './training-text';

const CACHE = 'node_modules/.cache/shipped';
const CLI = 'dist/cli/main.js';
const LANGUAGE_NAMES = { en: 'English', zh: 'Chinese', fr: 'French' };

// Each stage resumes if it can, so `--resume` adds nothing.
const given = process.argv.slice(2).filter((argument) => argument !== '--resume');
const [asked, ...flags] =
  given.length === 0 || given[0].startsWith('-') ? [shippedNames[0], ...given] : given;
const name = z.enum(shippedNames, `Name one of ${shippedNames.join(', ')}.`).parse(asked);
const [source, target] = z.array(z.enum(['en', 'zh', 'fr'])).parse(name.split('-', 2));
const direction: Direction = { source, target };
const foreign = foreignOf(direction);

/** Files in the cache are named for what made them, so a change of text or settings never meets a stale one. */
const cachePath = (stem: string, ...inputs: (string | Uint8Array)[]): string => {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input);
  return `${CACHE}/${stem}-${hash.digest('hex').slice(0, 12)}`;
};

function backTranslations(): Pair[] {
  const english = realLines('tatoeba-zh-en/unpaired.en');
  const model = `public/${shippedPath('en-zh')}`;
  const path = cachePath('back-translated', readFileSync(model), english.join('\n'));
  if (!existsSync(path)) {
    console.error(`Translating ${english.length} English sentences into Chinese`);
    const command = [CLI, 'translate', '--model', model, '--beam', '1'];
    writeFileSync(path, execFileSync('node', command, { input: english.join('\n'), maxBuffer: Infinity }));
  }
  return splitLines(readFileSync(path, 'utf8')).map((chinese, line) => ({
    source: chinese,
    target: english[line],
  }));
}

const isAugmented = (text: Stage['text']): boolean => text === 'augmented' || text === 'back-translated';

function pairsFor({ text }: Stage, seed: number): Pair[] {
  const backTranslated = text === 'back-translated' ? backTranslations() : [];
  return trainingPairs(direction, { seed, augmented: isAugmented(text), backTranslated });
}

function creditFor({ text }: Stage): string {
  return [
    `Sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki${foreign === 'zh' ? ' and OPUS' : ''}, CC BY 2.0 FR.`,
    isAugmented(text) &&
      'With model-written sentences, and with names, places and numbers swapped by a program.',
    text === 'back-translated' && 'Some of the Chinese is the output of the shipped English-Chinese model.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** Gives the path of the model. */
function train(stage: Stage, seed: number, from?: string): string {
  const pairs = pairsFor(stage, seed);
  const texts = (['source', 'target'] as const).map((side) =>
    pairs.map((pair) => `${pair[side]}\n`).join(''),
  );
  const folder = cachePath(name, ...texts, ...stage.set, from ?? '');
  mkdirSync(folder, { recursive: true });
  const files = [source, target].map((language) => `${folder}/train.${language}`);
  files.forEach((file, side) => writeFileSync(file, texts[side]));

  const out = `${folder}/${name}, stage ${seed}`;
  const start = from ? ['--from', from] : ['--preset', recipes[name].preset];
  const dev = [source, target].map((language) => realDataPath(`tatoeba-${foreign}-en/dev.${language}`));
  execFileSync(
    'node',
    [
      ...[CLI, 'train', ...files, '--dev', ...dev, '--out', out, '--int8', '--native', ...flags],
      ...(existsSync(`${out}.checkpoint`) && !flags.includes('--restart') ? ['--resume'] : start),
      ...stage.set.flatMap((setting) => ['--set', setting]),
      ...[
        '--name',
        `Tatoeba ${LANGUAGE_NAMES[source]}-${LANGUAGE_NAMES[target]}`,
        '--credit',
        creditFor(stage),
      ],
    ],
    { stdio: 'inherit' },
  );
  return out;
}

/** The hashes of the training sentences go into a file of their own, which only Compare downloads. */
async function ship(path: string): Promise<void> {
  const file = readSafetensors(readFileSync(path));
  const shipped = fingerprintOfShipped(name);
  // Some real sentences were met only as half of a joined pair.
  const real = await fingerprintOf(trainingPairs(direction, { seed: 1, augmented: false }));
  writeFingerprint(shipped, joinHashes(hashesFromTensors(file)!, real));
  const tensors = { ...Object.fromEntries(file.tensors), ...hashesToTensors(new Int32Array()) };
  const metadata = { ...file.metadata, fingerprint: JSON.stringify({ shipped, complete: true }) };
  writeFileSync(`public/${shippedPath(name)}`, writeSafetensors(tensors, metadata));
}

mkdirSync(CACHE, { recursive: true });
let model: string | undefined;
for (const [index, stage] of recipes[name].stages.entries())
  model = train(stage, index + 1, model && `${model}.checkpoint`);
await ship(model!);
