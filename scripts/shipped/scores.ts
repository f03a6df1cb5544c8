/** What the Story and Statistical pages say of the shipped files, measured on Tatoeba's test set by the pages' own services. */
import { readFileSync } from 'node:fs';
import { readSafetensors } from '../../src/base/safetensors';
import { sha256Of } from '../../src/cli/site-files';
import type { Pair } from '../../src/corpus/corpus';
import { hashesFromTensors, hashSentences, holds, type SentenceHashes } from '../../src/corpus/fingerprint';
import { bleuSignature } from '../../src/metrics/bleu-settings';
import { qualityBleu, qualitySettings } from '../../src/metrics/quality';
import { readModelFile } from '../../src/neural/model-file';
import { fingerprintOfShipped, fingerprintPath, shippedPath } from '../../src/neural/shipped';
import { testPerplexities } from '../../src/services/statistical/stages';
import { GENERATIONS, STANDS_FOR, type Generation } from '../../src/services/story/generations';
import { translate } from '../../src/services/story/translate';
import { isShippedSystem, systemPaths } from '../../src/statistical/shipped';
import { readShippedSystem } from '../../src/statistical/shipped-file';
import type { SystemOf } from '../../src/statistical/system';
import { dictionaryGap } from '../../src/statistical/word/dictionary-gap';
import { METHODS, translateBy } from '../../src/statistical/word/stages';
import { openWordSystem } from '../../src/statistical/word/system';

const bytesOf = (path: string): Uint8Array => readFileSync(`public/${path}`);
const readShipped = async (path: string): Promise<Uint8Array> => bytesOf(path);

function pathOf(generation: Generation): string {
  const name = STANDS_FOR[generation];
  return isShippedSystem(name) ? systemPaths[name] : shippedPath(name);
}

/** By path, so that a recording can be told from a stale one without the data. */
export function describeFiles(): Record<string, { bytes: number; sha256: string }> {
  return Object.fromEntries(
    GENERATIONS.map(pathOf).map((path) => [
      path,
      { bytes: bytesOf(path).length, sha256: sha256Of(bytesOf(path)) },
    ]),
  );
}

/** `pairs` counts different source sentences for a model that met them in several stages. */
export async function backgroundOf(
  generation: Generation,
): Promise<{ pairs: number; parameters?: number; fingerprint: SentenceHashes }> {
  const name = STANDS_FOR[generation];
  if (isShippedSystem(name)) {
    const { record, fingerprint } = await readShippedSystem(name, readShipped);
    return { pairs: record.corpus.pairs, fingerprint: fingerprint! };
  }
  const { record, weights } = readModelFile(bytesOf(shippedPath(name)), name);
  const fingerprint = hashesFromTensors(
    readSafetensors(bytesOf(fingerprintPath(fingerprintOfShipped(name)))),
  )!;
  return {
    pairs: record.origins ? fingerprint.length : record.corpus.pairs,
    parameters: weights.length,
    fingerprint,
  };
}

export async function countSeen(fingerprint: SentenceHashes, test: readonly Pair[]): Promise<number> {
  const hashes = await hashSentences(test.map(({ source }) => source));
  return hashes.filter((hash) => holds(fingerprint, hash)).length;
}

/** As the Story page would write them, one sentence at a time. */
export async function outputsOf(
  generation: Generation,
  test: readonly Pair[],
  site: string,
): Promise<string[]> {
  const from = { id: STANDS_FOR[generation], name: generation, file: site + pathOf(generation) };
  const outputs = [];
  for (const { source } of test) outputs.push((await translate(generation, from, source)).text);
  return outputs;
}

const referencesOf = (test: readonly Pair[]): string[] => test.map(({ target }) => target);
export const bleuOn = (test: readonly Pair[], outputs: string[]): number =>
  qualityBleu(outputs, referencesOf(test));
export const signatureOn = (test: readonly Pair[]): string =>
  bleuSignature(qualitySettings(referencesOf(test)), 1);

export async function scoreWordSystem(test: readonly Pair[]): Promise<object> {
  const { data } = (await readShippedSystem('zh-en-words', readShipped)) as SystemOf<'word'>;
  const system = await openWordSystem(data);
  const scores = METHODS.map((method) => [
    method,
    bleuOn(
      test,
      test.map(({ source }) => translateBy(method, system, source)),
    ),
  ]);
  return {
    bleu: Object.fromEntries(scores),
    gap: dictionaryGap(system, test),
    perplexities: testPerplexities(system, test),
  };
}
