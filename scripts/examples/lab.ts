/** The models that a need may ask. Import `site-in-node` first. */
import { readFileSync } from 'node:fs';
import { readSafetensors } from '../../src/base/safetensors';
import { hashesFromTensors, hashSentences, holds } from '../../src/corpus/fingerprint';
import { traceForcing } from '../../src/neural/inspect/forcing';
import { traceDecoder } from '../../src/neural/inspect/trace-decoder';
import type { ModelData } from '../../src/neural/model';
import { readModelFile } from '../../src/neural/model-file';
import { scoreReference } from '../../src/neural/search-report';
import { fingerprintPath, shippedPath, type ShippedName } from '../../src/neural/shipped';
import { Translator } from '../../src/neural/translator';
import { workerEngine } from '../../src/services/engine';
import type { ModelAlgorithms } from '../../src/services/lessons/algorithms';
import { openShippedWords } from '../../src/services/lessons/testing/in-node';
import type { WordSystem } from '../../src/statistical/word/translator';

/** Its own algorithms are the default model's. */
export interface Lab extends ModelAlgorithms {
  model(name: ShippedName): ModelData;
  translator(name?: ShippedName): Promise<Translator>;
  /** The shipped word-based system. */
  wordSystem(): Promise<WordSystem>;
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
  const model = remembered((name: ShippedName) =>
    readModelFile(readFileSync(standIns[name] ?? `public/${shippedPath(name)}`), name),
  );
  const open = remembered(async (name: ShippedName) => Translator.open(await workerEngine(), model(name)));
  const translator: Lab['translator'] = (name = 'zh-en') => open(name);
  const fingerprints = (['zh-en', 'fr-en'] as const).map((name) =>
    hashesFromTensors(readSafetensors(readFileSync(`public/${fingerprintPath(name)}`)))!,
  );
  return {
    model,
    translator,
    translate: remembered(async (...asked) => (await translator()).translate(...asked)),
    traceDecoder: remembered(async (...asked) => traceDecoder(await translator(), ...asked)),
    traceForcing: remembered(async (...asked) => traceForcing(await translator(), ...asked)),
    scoreReference: async (...asked) => scoreReference(await translator(), ...asked),
    wordSystem: remembered(openShippedWords),
    async wasTrainedOn(sentence) {
      const [hash] = await hashSentences([sentence]);
      return fingerprints.some((hashes) => holds(hashes, hash));
    },
  };
}
