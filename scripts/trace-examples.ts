/** Translates and aligns the examples with the shipped model and aligner, so that the home page can draw them before any engine loads. */
import { readFileSync, writeFileSync } from 'node:fs';
import { openAligner } from '../src/alignment/aligner-file';
import { stringifyTrace } from '../src/base/trace-json';
import { startEngine } from '../src/neural/engine';
import { readModelFile } from '../src/neural/model-file';
import { shippedNames, shippedPath } from '../src/neural/shipped';
import { summarizeModel } from '../src/neural/summary';
import { HOME_BEAM_WIDTH } from '../src/neural/translation';
import { Translator } from '../src/neural/translator';
import type { Traced } from '../src/pages/translate/traced';
import { wordPairOf } from '../src/pages/translate/word-pair';
import { chineseExamples } from '../src/ui/examples';
import { reportPair } from '../src/workers/align/reports';

const [name] = shippedNames;
const model = readModelFile(readFileSync(`public/${shippedPath(name)}`), name);
const translator = await Translator.open(await startEngine('simd'), model);
const aligner = openAligner(readFileSync(`public/models/${name}.aligner`), name);

const traced: Traced = { summary: summarizeModel(model), examples: [] };
for (const { source: sentence } of chineseExamples) {
  const translation = {
    ...(await translator.translate(sentence, { width: HOME_BEAM_WIDTH })),
    sentence,
    otherLanguage: false,
  };
  const { pair, links, unseen } = reportPair(aligner, wordPairOf(translation));
  traced.examples.push({ translation, links: { pair, links, unseen } });
}
writeFileSync('src/pages/translate/traced.json', stringifyTrace(traced));
