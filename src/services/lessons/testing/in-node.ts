/** What the lessons ask of workers, done in Node on the shipped files. */
import { readFileSync } from 'node:fs';
import { startEngine, type Engine } from '../../../neural/engine';
import { traceForcing } from '../../../neural/inspect/forcing';
import { traceDecoder } from '../../../neural/inspect/trace-decoder';
import type { ModelData } from '../../../neural/model';
import { readModelFile } from '../../../neural/model-file';
import { scoreReference } from '../../../neural/search-report';
import { shippedPath, type ShippedName } from '../../../neural/shipped';
import { Translator } from '../../../neural/translator';
import { systemPaths } from '../../../statistical/shipped';
import type { SystemOf } from '../../../statistical/system';
import { readSystemFile } from '../../../statistical/system-file';
import { openWordSystem } from '../../../statistical/word/system';
import type { WordSystem } from '../../../statistical/word/translator';
import type { Algorithms } from '../algorithms';
import { workedExamples } from '../worked-examples';

let engine: Promise<Engine> | undefined;
const opened = new Map<ShippedName, Promise<Translator>>();

export const modelOf = (name: ShippedName): ModelData =>
  readModelFile(readFileSync(`public/${shippedPath(name)}`), name);

export const engineInNode = (): Promise<Engine> => (engine ??= startEngine('simd'));

export function translatorOf(name: ShippedName = 'zh-en'): Promise<Translator> {
  if (!opened.has(name))
    opened.set(
      name,
      engineInNode().then((started) => Translator.open(started, modelOf(name))),
    );
  return opened.get(name)!;
}

export async function openShippedWords(): Promise<WordSystem> {
  const path = `public/${systemPaths['zh-en-words']}`;
  return openWordSystem(((await readSystemFile(readFileSync(path), path)) as SystemOf<'word'>).data);
}

/** For a process that has an engine of its own, which starting another would end. */
export const algorithmsOf = (open: () => Promise<Translator>): Algorithms => ({
  ...workedExamples,
  translate: async (...asked) => (await open()).translate(...asked),
  traceDecoder: async (...asked) => traceDecoder(await open(), ...asked),
  traceForcing: async (...asked) => traceForcing(await open(), ...asked),
  scoreReference: async (...asked) => scoreReference(await open(), ...asked),
});

export const algorithms = algorithmsOf(translatorOf);
