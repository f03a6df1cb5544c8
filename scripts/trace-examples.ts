/** Translates and aligns the examples with the main models and their aligners, so that the home page can draw them before any engine loads. */
import { readFileSync } from 'node:fs';
import { openAligner } from '../src/alignment/aligner-file';
import { turnAround } from '../src/alignment/turn-around';
import { stringifyTrace } from '../src/base/trace-json';
import { readModelFile } from '../src/neural/model-file';
import { intoEnglish, mainNames, shippedPath, type MainName } from '../src/neural/shipped';
import { summarizeModel } from '../src/neural/summary';
import { HOME_BEAM_WIDTH } from '../src/neural/translation';
import { Translator } from '../src/neural/translator';
import type { Traced } from '../src/pages/translate/traced';
import { wordPairOf } from '../src/pages/translate/word-pair';
import { examplesOf } from '../src/state/examples';
import { workerEngine } from '../src/services/engine';
import { reportPair } from '../src/services/align/reports';

async function trace(name: MainName): Promise<Traced> {
  const model = readModelFile(readFileSync(`public/${shippedPath(name)}`), name);
  const translator = await Translator.open(await workerEngine(), model);
  const stored = openAligner(readFileSync(`public/models/${intoEnglish(name)}.aligner`), name);
  const aligner = name === intoEnglish(name) ? stored : turnAround(stored);
  const traced: Traced = { summary: summarizeModel(model), examples: [] };
  for (const { source: sentence } of examplesOf[name]) {
    const translation = {
      ...(await translator.translate(sentence, { width: HOME_BEAM_WIDTH })),
      sentence,
      otherLanguage: false,
    };
    const { pair, links, unseen } = reportPair(aligner, wordPairOf(translation));
    traced.examples.push({ translation, links: { pair, links, unseen } });
  }
  return traced;
}

/** The text of each file, by its path. */
export async function traceExamples(): Promise<Record<string, string>> {
  const files: Record<string, string> = {};
  for (const name of mainNames) {
    const file = name === mainNames[0] ? 'traced.json' : `traced.${name}.json`;
    files[`src/pages/translate/${file}`] = stringifyTrace(await trace(name));
  }
  return files;
}
