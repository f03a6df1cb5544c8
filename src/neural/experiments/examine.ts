/** Has models translate a test set, compares them with each other and with any files, and keeps the telling heatmaps. */
import { chunks } from '../../base/arrays';
import type { Validation } from '../model';
import { countParameters } from '../parameters';
import { MAX_SOURCE_TOKENS } from '../settings';
import { attentionIn } from '../transformer/trace';
import type { Translator } from '../translator';
import type { SpanFinder } from './span-finder';
import { judge, shownSentences, type System, type TestSet, type Trial } from './study';

const SENTENCES_PER_REPORT = 300;

export interface ModelEntrant {
  name: string;
  translator: Translator;
  width: number;
  /** The test set's sources as this model reads them, where that may differ. */
  sources?: readonly string[];
  validations: Validation[];
  background?: System['background'];
}

export type Entrant = ModelEntrant | System;

async function translateTestSet(
  { name, translator, width, validations, background }: ModelEntrant,
  sources: readonly string[],
  onProgress: (share: number) => void,
): Promise<System> {
  const lines: string[] = [];
  for (const chunk of chunks(sources, SENTENCES_PER_REPORT)) {
    lines.push(...(await translator.translateAll(chunk, { width })));
    onProgress(lines.length / sources.length);
  }
  const parameters = countParameters(translator.network.shape);
  return { name, lines, background, model: { parameters, validations, maps: new Map() } };
}

/** If any entrant is a model, the test set must have sources. If it has spans, `finder` is what found them. */
export async function examine(
  testSet: TestSet,
  entrants: readonly Entrant[],
  onProgress: (share: number) => void,
  finder?: SpanFinder,
): Promise<Trial> {
  // Each model is one stage of the progress, and the report is the last.
  const stages = entrants.filter((entrant) => 'translator' in entrant).length + 1;
  let stage = 0;
  const report = (share: number): void => onProgress((stage + share) / stages);
  const systems: System[] = [];
  for (const entrant of entrants) {
    if ('translator' in entrant) {
      systems.push(await translateTestSet(entrant, entrant.sources ?? testSet.sources!, report));
      stage++;
    } else systems.push(entrant);
  }

  if (finder) for (const system of systems) system.spans = finder.textsOf(system.lines);
  const trial = judge(testSet, systems, report);
  for (const [index, entrant] of entrants.entries()) {
    if (!('translator' in entrant)) continue;
    const { translator, width, sources = testSet.sources! } = entrant;
    for (const sentence of shownSentences(trial.comparison, index)) {
      const text = sources[sentence];
      const { length } = translator.sourceTokenizer.encode(text);
      if (length === 0 || length > MAX_SOURCE_TOKENS) continue;
      const { source, target, weights, shown } = await translator.translate(text, { width });
      const heads = shown && (await attentionIn(translator, { source, target })).cross;
      systems[index].model!.maps.set(sentence, { source, target, weights, shown, heads });
    }
  }
  return trial;
}
