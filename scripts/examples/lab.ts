/** The models that a need may ask. Import `site-in-node` first. */
import { readFileSync } from 'node:fs';
import { readSafetensors } from '../../src/base/safetensors';
import { hashesFromTensors, hashSentences, holds } from '../../src/corpus/fingerprint';
import { traceForcing } from '../../src/neural/inspect/forcing';
import { traceDecoder } from '../../src/neural/inspect/trace-decoder';
import { readModelFile } from '../../src/neural/model-file';
import { scoreReference } from '../../src/neural/search-report';
import { fingerprintPath, shippedPath, type ShippedName } from '../../src/neural/shipped';
import { Translator } from '../../src/neural/translator';
import { workerEngine } from '../../src/services/engine';
import type { ModelAlgorithms } from '../../src/services/lessons/algorithms';
import * as statistical from '../../src/services/statistical/stages';
import { corpusHandle } from '../../src/state/aligner';
import { sourceNamed } from '../../src/state/corpus';

/** Its own algorithms are the default model's. */
export interface Lab extends ModelAlgorithms {
  translator(name?: ShippedName): Promise<Translator>;
  /** By the system that the Statistical page opens with. */
  byChannel(sentence: string): Promise<string>;
  wasTrainedOn(sentence: string): Promise<boolean>;
}

/** Computes once for each list of arguments. */
function remembered<Given extends unknown[], Result>(work: (...given: Given) => Result): typeof work {
  const results = new Map<string, Result>();
  return (...given) => {
    const key = JSON.stringify(given);
    if (!results.has(key)) results.set(key, work(...given));
    return results.get(key)!;
  };
}

/** `standIns` gives other files to read for some of the shipped models. */
export function openLab(standIns: Partial<Record<ShippedName, string>> = {}): Lab {
  const open = remembered(async (name: ShippedName): Promise<Translator> => {
    const file = readFileSync(standIns[name] ?? `public/${shippedPath(name)}`);
    return Translator.open(await workerEngine(), readModelFile(file, name));
  });
  const translator: Lab['translator'] = (name = 'zh-en') => open(name);
  const source = sourceNamed(undefined);
  // As in first-calls.ts, so that the two train one system.
  const workbench = { id: `${corpusHandle(source).id} undefined`, source };
  const fingerprints = (['zh-en', 'fr-en'] as const).map((name) =>
    hashesFromTensors(readSafetensors(readFileSync(`public/${fingerprintPath(name)}`)))!,
  );
  return {
    translator,
    translate: remembered(async (...asked) => (await translator()).translate(...asked)),
    traceDecoder: remembered(async (...asked) => traceDecoder(await translator(), ...asked)),
    traceForcing: remembered(async (...asked) => traceForcing(await translator(), ...asked)),
    scoreReference: async (...asked) => scoreReference(await translator(), ...asked),
    byChannel: async (sentence) => (await statistical.sentence(workbench, sentence)).outputs.channel,
    async wasTrainedOn(sentence) {
      const [hash] = await hashSentences([sentence]);
      return fingerprints.some((hashes) => holds(hashes, hash));
    },
  };
}
