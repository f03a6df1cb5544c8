/** Trains a shipped aligner: ATTENTION_LAB_DATA=… npx tsx scripts/train-aligner.ts [zh-en | fr-en] */
import { writeFileSync } from 'node:fs';
import { saveAligner } from '../src/alignment/aligner-file';
import { indexBitext, type Bitext } from '../src/alignment/bitext';
import { realLines } from '../src/alignment/hansards';
import { pruneAligner } from '../src/alignment/prune';
import { MOST_ACCURATE } from '../src/alignment/settings';
import { loadSplitter } from '../src/alignment/splitter';
import { trainingSteps, type Iteration } from '../src/alignment/train';
import { record, type Recording } from '../src/services/align/recording';
import { chineseExamples } from '../src/state/examples';

const languages = process.argv[2] ?? 'zh-en';
const OUTPUT = `public/models/${languages}.aligner`;
/** Further iterations make the HMM too sure of monotone order for Chinese, which puts 对你 before its verb. */
const HMM_ITERATIONS = 2;
/** The French corpus is six times as large, so its table is cut harder. */
const LEAST_PROBABILITY = languages === 'zh-en' ? 0.0001 : 0.001;
const CREDIT =
  'Trained on sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.';

/** How many of the app's examples have their links recorded at each iteration, for the Align page. */
const RECORDED = { path: 'src/services/align/recorded/zh-en.json', pairs: 3 };

function train(bitext: Bitext): Iteration[] {
  const steps = [...trainingSteps(bitext, MOST_ACCURATE)].filter((step) => step.kind === 'iteration');
  const last = steps.findIndex(
    ({ aligner, iteration }) => aligner.model === 'hmm' && iteration === HMM_ITERATIONS,
  );
  return steps.slice(0, last + 1);
}

const splitter = languages === 'zh-en' ? 'chinese-words' : 'words';
const split = await loadSplitter(splitter);
const [sources, targets] = languages
  .split('-')
  .map((side) => realLines(`tatoeba-${languages}/train.${side}`));
const pairs = sources.map((source, index) => ({
  sourceWords: split(source),
  targetWords: split(targets[index]),
}));
const iterations = train(indexBitext(pairs));
const full = iterations.at(-1)!.aligner;
const pruned = pruneAligner(full, LEAST_PROBABILITY);
const bytes = saveAligner({ ...pruned, splitter, credit: CREDIT });
writeFileSync(OUTPUT, bytes);
const [kept, all] = [pruned, full].map(({ wordPairs }) => wordPairs.targets.length);
console.log(
  `${OUTPUT}: ${bytes.length} bytes, ${kept} of ${all} word pairs, from ${pairs.length} sentence pairs`,
);

if (languages === 'zh-en') {
  const examples = chineseExamples
    .slice(0, RECORDED.pairs)
    .map(({ source, reference }) => ({ sourceWords: split(source), targetWords: split(reference) }));
  const recording: Recording = {
    credit: CREDIT,
    trainingPairs: pairs.length,
    ...record(iterations, examples),
  };
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? +value.toFixed(4) : value;
  writeFileSync(RECORDED.path, JSON.stringify(recording, rounded));
}
