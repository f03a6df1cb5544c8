/** Trains the shipped aligner: ATTENTION_LAB_DATA=… npx tsx scripts/train-aligner.ts */
import { writeFileSync } from 'node:fs';
import type { Aligner } from '../src/alignment/aligner';
import { saveAligner } from '../src/alignment/aligner-file';
import { indexBitext, type Bitext } from '../src/alignment/bitext';
import { realLines } from '../src/alignment/hansards';
import { pruneAligner } from '../src/alignment/prune';
import { MOST_ACCURATE } from '../src/alignment/settings';
import { trainingSteps } from '../src/alignment/train';
import { loadWordSplitter } from '../src/text/words';

const OUTPUT = 'public/models/zh-en.aligner';
/** Further iterations make the HMM too sure of monotone order for Chinese, which puts 对你 before its verb. */
const HMM_ITERATIONS = 2;
const LEAST_PROBABILITY = 0.0001;
const CREDIT =
  'Trained on sentences by the contributors of Tatoeba (tatoeba.org), via manythings.org/anki, CC BY 2.0 FR.';

function train(bitext: Bitext): Aligner {
  const steps = [...trainingSteps(bitext, MOST_ACCURATE)].filter((step) => step.kind === 'iteration');
  return steps.find(({ aligner, iteration }) => aligner.model === 'hmm' && iteration === HMM_ITERATIONS)!
    .aligner;
}

const split = await loadWordSplitter(true);
const english = realLines('tatoeba-zh-en/train.en');
const pairs = realLines('tatoeba-zh-en/train.zh').map((chinese, index) => ({
  sourceWords: split(chinese),
  targetWords: split(english[index]),
}));
const full = train(indexBitext(pairs));
const pruned = pruneAligner(full, LEAST_PROBABILITY);
const bytes = saveAligner({ ...pruned, splitter: 'chinese-words', credit: CREDIT });
writeFileSync(OUTPUT, bytes);
const [kept, all] = [pruned, full].map(({ wordPairs }) => wordPairs.targets.length);
console.log(
  `${OUTPUT}: ${bytes.length} bytes, ${kept} of ${all} word pairs, from ${pairs.length} sentence pairs`,
);
