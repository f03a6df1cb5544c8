/** What the lessons ask of workers, done in Node on the shipped files. */
import { readFileSync } from 'node:fs';
import { startEngine } from '../../../neural/engine';
import { traceForcing } from '../../../neural/inspect/forcing';
import { traceDecoder } from '../../../neural/inspect/trace-decoder';
import type { WhatIf } from '../../../neural/inspect/what-if';
import type { ModelData } from '../../../neural/model';
import { readModelFile } from '../../../neural/model-file';
import { scoreReference } from '../../../neural/search-report';
import { shippedPath, type ShippedName } from '../../../neural/shipped';
import { Translator } from '../../../neural/translator';
import type { BeamSettings } from '../../../search/beam';
import { workedExamples } from '../worked-examples';

const engine = startEngine('simd');
const opened = new Map<ShippedName, Promise<Translator>>();

export const modelOf = (name: ShippedName): ModelData =>
  readModelFile(readFileSync(`public/${shippedPath(name)}`), name);

export function translatorOf(name: ShippedName = 'zh-en'): Promise<Translator> {
  if (!opened.has(name))
    opened.set(
      name,
      engine.then((started) => Translator.open(started, modelOf(name))),
    );
  return opened.get(name)!;
}

export const algorithms = {
  ...workedExamples,
  translate: async (sentence: string, settings: Partial<BeamSettings>) =>
    (await translatorOf()).translate(sentence, settings),
  traceDecoder: async (sentence: string, whatIf: WhatIf) =>
    traceDecoder(await translatorOf(), sentence, whatIf),
  traceForcing: async (sentence: string, reference: string) =>
    traceForcing(await translatorOf(), sentence, reference),
  scoreReference: async (sentence: string, reference: string) =>
    scoreReference(await translatorOf(), sentence, reference),
};
