/** What the lessons ask of workers, done in Node on the shipped files. */
import { readFileSync } from 'node:fs';
import { startEngine } from '../../../neural/engine';
import { traceForcing } from '../../../neural/inspect/forcing';
import { traceDecoder } from '../../../neural/inspect/trace-decoder';
import type { ModelData } from '../../../neural/model';
import { readModelFile } from '../../../neural/model-file';
import { scoreReference } from '../../../neural/search-report';
import { shippedPath, type ShippedName } from '../../../neural/shipped';
import { Translator } from '../../../neural/translator';
import type { Algorithms } from '../algorithms';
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

export const algorithms: Algorithms = {
  ...workedExamples,
  translate: async (...asked) => (await translatorOf()).translate(...asked),
  traceDecoder: async (...asked) => traceDecoder(await translatorOf(), ...asked),
  traceForcing: async (...asked) => traceForcing(await translatorOf(), ...asked),
  scoreReference: async (...asked) => scoreReference(await translatorOf(), ...asked),
};
