/** Translates the examples with the shipped model, so that the home page can draw them before any engine loads. */
import { readFileSync, writeFileSync } from 'node:fs';
import { stringifyTrace } from '../src/base/trace-json';
import { startEngine } from '../src/neural/engine';
import { readModelFile } from '../src/neural/model-file';
import { shippedNames, shippedPath } from '../src/neural/shipped';
import { summarizeModel } from '../src/neural/summary';
import { HOME_BEAM_WIDTH } from '../src/neural/translation';
import { Translator } from '../src/neural/translator';
import { chineseExamples } from '../src/ui/examples';

const [name] = shippedNames;
const model = readModelFile(readFileSync(`public/${shippedPath(name)}`), name);
const translator = await Translator.open(await startEngine('simd'), model);
const translations = [];
for (const { source } of chineseExamples) {
  translations.push({
    ...(await translator.translate(source, { width: HOME_BEAM_WIDTH })),
    sentence: source,
    otherLanguage: false,
  });
}
writeFileSync(
  'src/pages/translate/traced.json',
  stringifyTrace({ summary: summarizeModel(model), translations }),
);
