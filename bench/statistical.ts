/** The word-based system on Tatoeba Chinese-English: training, every stage's test BLEU, and decoding. */
import { range } from '../src/base/arrays';
import { writeSafetensors } from '../src/base/safetensors';
import type { Pair } from '../src/corpus/corpus';
import { realDataFolder } from '../src/corpus/real-data';
import { qualityBleu } from '../src/metrics/quality';
import { perplexity } from '../src/statistical/language-model/inspect';
import { LanguageModel } from '../src/statistical/language-model/language-model';
import { MAX_ORDER } from '../src/statistical/language-model/ngram-counts';
import { packTensors } from '../src/statistical/packed-tensors';
import { tatoebaPairs } from '../src/statistical/tatoeba';
import { scaleWeights } from '../src/statistical/word/lattice';
import { METHODS, translateBy } from '../src/statistical/word/stages';
import { openWordSystem, trainWordSystem } from '../src/statistical/word/system';
import { wordSystemToTensors } from '../src/statistical/word/system-tensors';
import type { WordSystem } from '../src/statistical/word/translator';
import { stopwatch } from './measuring';

/** The result, and the CPU seconds that it took. */
async function timed<Value>(work: () => Value): Promise<[Awaited<Value>, number]> {
  const lap = stopwatch();
  return [await work(), lap()];
}

function reportQuality(system: WordSystem, test: Pair[]): void {
  const references = test.map(({ target }) => target);
  const bleu = (translate: (source: string) => string): string =>
    qualityBleu(
      test.map(({ source }) => translate(source)),
      references,
    ).toFixed(1);
  const stages = METHODS.map(
    (method) => `${method} ${bleu((source) => translateBy(method, system, source))}`,
  );
  console.log(`Test BLEU: ${stages.join(', ')} (target for channel: 10, and twice words)`);
  const scaled = (translation: number, language: number): string => {
    const weights = scaleWeights(system.data.weights, translation, language);
    return bleu((source) => system.translate(source, { weights }));
  };
  console.log(`Without the language model ${scaled(1, 0)}, without the translation model ${scaled(0, 1)}`);
  const sentences = references.map((target) => system.target.read(target).ids);
  const orders = range(MAX_ORDER).map((index) => new LanguageModel(system.data.ngrams, index + 1));
  console.log(
    `Test perplexity by order: ${orders.map((model) => perplexity(model, sentences).toFixed(1)).join(', ')}`,
  );
}

async function reportSpeed(system: WordSystem, test: Pair[]): Promise<void> {
  const sentences = test.map(({ source }) => system.read(source).typed);
  const milliseconds = async (words: string[]): Promise<number> =>
    1000 * (await timed(() => system.translate(words.join(' '))))[1];
  let slowest = 0;
  for (const words of sentences.filter(({ length }) => length === 10)) {
    slowest = Math.max(slowest, await milliseconds(words));
  }
  const long = await milliseconds(sentences.flat().slice(0, 100));
  console.log(
    `Decoding 10 words: ${slowest.toFixed(0)} ms at worst (target 200); 100 words: ${long.toFixed(0)} ms`,
  );
}

export async function benchStatistical(): Promise<void> {
  if (!realDataFolder) return console.log('The word-based system is skipped: ATTENTION_LAB_DATA is not set.');
  const corpus = { train: tatoebaPairs('train'), dev: tatoebaPairs('dev') };
  const [data, seconds] = await timed(() => trainWordSystem(corpus));
  const { tensors, metadata } = packTensors(wordSystemToTensors(data));
  const megabytes = writeSafetensors(tensors, metadata).length / 1e6;
  console.log(
    `Training the word-based system, with tuning: ${seconds.toFixed(1)} s of CPU (target 20), ${megabytes.toFixed(1)} MB`,
  );
  const system = await openWordSystem(data);
  const test = tatoebaPairs('test');
  await reportSpeed(system, test);
  reportQuality(system, test);
}
