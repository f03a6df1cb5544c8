/**
 * Prints every aligner's AER, for docs/results.md: ATTENTION_LAB_DATA=… npx tsx scripts/alignment-table.ts
 * With --dev it appends the 37 development pairs to the corpus and scores those instead.
 */
import { parseArgs } from 'node:util';
import type { Aligner, LinkMethod } from '../src/alignment/aligner';
import { indexBitext } from '../src/alignment/bitext';
import { hansards, hansardsDev, scoreAligner } from '../src/alignment/hansards';
import {
  BOTH_DIRECTIONS,
  MOST_ACCURATE,
  plainSettings,
  type AlignerSettings,
  type ModelName,
} from '../src/alignment/settings';
import { SYMMETRIZATIONS } from '../src/alignment/symmetrize';
import { trainingSteps } from '../src/alignment/train';

const METHODS: LinkMethod[] = [...BOTH_DIRECTIONS, ...SYMMETRIZATIONS, 'product'];

const { values } = parseArgs({ options: { dev: { type: 'boolean' } } });
const corpus = hansards();
const scored = values.dev ? hansardsDev() : corpus;
const bitext = indexBitext(values.dev ? [...corpus.pairs, ...scored.pairs] : corpus.pairs);

function printRow(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** One training gives a row for each of its stages that is named, since each starts from the one before. */
function printStages(
  settings: AlignerSettings,
  stages: ModelName[],
  label: (aligner: Aligner) => string,
): void {
  for (const step of trainingSteps(bitext, settings)) {
    if (
      step.kind !== 'iteration' ||
      step.iteration < settings.iterations ||
      !stages.includes(step.aligner.model)
    )
      continue;
    printRow([
      label(step.aligner),
      ...METHODS.map((method) => scoreAligner(step.aligner, scored, method).aer.toFixed(1)),
    ]);
  }
}

function printModels(agree: boolean, stages: ModelName[]): void {
  const settings = { ...plainSettings(stages[stages.length - 1]), directions: BOTH_DIRECTIONS, agree };
  printStages(settings, stages, ({ model }) => `\`--model ${model}${agree ? ' --agree' : ''}\``);
}

printRow(['Options', ...METHODS]);
printRow(['---', ...METHODS.map(() => '--:')]);
for (const agree of [false, true]) {
  printModels(agree, ['ibm1', 'ibm2']);
  printModels(agree, ['diagonal']);
  printModels(agree, agree ? ['hmm'] : ['hmm', 'ibm3', 'ibm4']);
}
printStages(MOST_ACCURATE, ['hmm'], () => 'none');
