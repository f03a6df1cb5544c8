/**
 * A Hiero system as one tensor and one metadata entry, both named `hiero`, to stand in any safetensors file.
 * The tensor is itself a safetensors file, deflated, since a fused model carries it wherever it goes.
 */
import { deflateSync, inflateSync } from 'fflate';
import { sum } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import {
  readSafetensors,
  writeSafetensors,
  type Safetensors,
  type StoredTensor,
} from '../../base/safetensors';
import { z } from '../../base/zod';
import { messages } from '../../messages';
import { MAX_ORDER, ngramsFromTensors, ngramTensors } from '../language-model/ngram-counts';
import type { Tensors } from '../packed-tensors';
import { languageSchema } from '../parallel-text';
import { flipGap, MAX_GAPS, MAX_PHRASE_WORDS, MAX_SOURCE_SYMBOLS } from './extract';
import { FEATURE_NAMES } from './features';
import { COSTS, Grammar, type GrammarData } from './grammar';
import type { HieroData } from './hiero';

const NAME = 'hiero';
/** Version 2 gives each language its spelling. */
const VERSION = 2;
const MAX_INFLATED_BYTES = 400e6;
const MAX_BEAM = 1000;

const headerSchema = z.object({ version: z.int().positive(), bytes: z.int().positive().optional() });
const settingsSchema = z.object({
  source: languageSchema,
  target: languageSchema,
  endings: z.array(z.object({ source: z.string(), target: z.string(), logProbability: z.number() })),
  order: z.int().min(1).max(MAX_ORDER),
  beam: z.int().min(1).max(MAX_BEAM),
  weights: z.array(z.number()).length(FEATURE_NAMES.length),
  training: z.object({ pairs: z.int(), extracted: z.int(), tuning: z.array(z.number()) }),
});

const vector = (dtype: StoredTensor['dtype'], values: ArrayLike<number>): StoredTensor => ({
  dtype,
  shape: [values.length],
  values,
});

/** Shifted so that gaps are 0 and 1, and most vocabularies fit two bytes. */
function symbolTensor(symbols: Int32Array, words: number): StoredTensor {
  return vector(
    words + MAX_GAPS <= 2 ** 16 ? 'U16' : 'I32',
    symbols.map((symbol) => symbol + MAX_GAPS),
  );
}

export function hieroToTensors({ grammar, ngrams, ...settings }: HieroData): Tensors {
  const tensors = {
    sourceSymbols: symbolTensor(grammar.sourceSymbols, settings.source.words.length),
    sourceLengths: vector('U8', grammar.sourceLengths),
    translations: vector('U8', grammar.translations),
    targetSymbols: symbolTensor(grammar.targetSymbols, settings.target.words.length),
    targetLengths: vector('U8', grammar.targetLengths),
    costs: vector('U8', grammar.costs),
    counts: vector('U16', grammar.counts),
    ...ngramTensors(ngrams),
  };
  const inner = writeSafetensors(tensors, { settings: JSON.stringify(settings) });
  return {
    tensors: { [NAME]: vector('U8', deflateSync(inner, { level: 4 })) },
    metadata: { [NAME]: JSON.stringify({ version: VERSION, bytes: inner.length }) },
  };
}

function check(condition: boolean): asserts condition {
  if (!condition) throw new RangeError('Invalid Hiero data');
}

/** The gaps of a side in its own order, such as "10" for X₂ … X₁, once its words are known to exist. */
function gapsOf(symbols: readonly number[], words: number, longest: number): string {
  let gaps = '';
  for (const symbol of symbols) {
    check(symbol >= -MAX_GAPS && symbol < words);
    if (symbol < 0) gaps += flipGap(symbol);
  }
  check(symbols.length > gaps.length && symbols.length <= longest);
  return gaps;
}

const GAP_ORDERS = new Set(['/', '0/0', '01/01', '01/10']);

function readGrammar(tensors: Safetensors['tensors'], sourceWords: number, targetWords: number): GrammarData {
  const read = (name: keyof GrammarData): ArrayLike<number> => tensors.get(name)!.values;
  const symbols = (name: keyof GrammarData): Int32Array =>
    new Int32Array(read(name)).map((symbol) => symbol - MAX_GAPS);
  const data: GrammarData = {
    sourceSymbols: symbols('sourceSymbols'),
    sourceLengths: new Uint8Array(read('sourceLengths')),
    translations: new Uint8Array(read('translations')),
    targetSymbols: symbols('targetSymbols'),
    targetLengths: new Uint8Array(read('targetLengths')),
    costs: new Uint8Array(read('costs')),
    counts: new Uint16Array(read('counts')),
  };
  const size = data.counts.length;
  check(
    sum(data.translations) === size &&
      data.targetLengths.length === size &&
      data.costs.length === COSTS * size,
  );
  check(data.sourceLengths.length === data.translations.length);
  check(
    sum(data.sourceLengths) === data.sourceSymbols.length &&
      sum(data.targetLengths) === data.targetSymbols.length,
  );
  const grammar = new Grammar(data);
  for (let index = 0; index < size; index++) {
    const { source, target, count } = grammar.rule(index);
    const gaps = `${gapsOf(source, sourceWords, MAX_SOURCE_SYMBOLS)}/${gapsOf(target, targetWords, MAX_PHRASE_WORDS)}`;
    check(count > 0 && GAP_ORDERS.has(gaps));
  }
  return data;
}

/** Throws an `InputError` that calls the file `name`, unless it holds a whole system. */
export function hieroFromTensors({ tensors, metadata }: Safetensors, name: string): HieroData {
  try {
    const { version, bytes } = headerSchema.parse(JSON.parse(metadata[NAME]));
    if (version > VERSION) throw new InputError(messages.rules.file.newer(name, version));
    const deflated = tensors.get(NAME)?.values;
    check(deflated instanceof Uint8Array && bytes !== undefined && bytes <= MAX_INFLATED_BYTES);
    const inner = readSafetensors(inflateSync(deflated, { out: new Uint8Array(bytes) }));
    const settings = settingsSchema.parse(JSON.parse(inner.metadata.settings));
    const [sourceWords, targetWords] = [settings.source.words.length, settings.target.words.length];
    return {
      ...settings,
      grammar: readGrammar(inner.tensors, sourceWords, targetWords),
      ngrams: ngramsFromTensors(inner.tensors, targetWords),
    };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(messages.rules.file.damaged(name));
  }
}
