/** What systems wrote for one test set, and the report on it. Free of TensorFlow.js. */
import type { Corpus } from '../../corpus/corpus';
import { wordFrequencies } from '../../metrics/buckets';
import { compareSystems, type Comparison } from '../../metrics/comparison';
import { qualitySettings } from '../../metrics/quality';
import type { NamedLines } from '../../metrics/segments';
import { messages } from '../../messages';
import { dominantScript } from '../../text/script';
import { loadWordSplitter } from '../../text/words';
import type { Validation } from '../model';
import type { AttentionMap } from '../translation';
import type { Background } from './fairness';
import { scoreSpans, type Span, type SpanScore } from './spans';

/** How many of a system's best sentences against a rival are shown, each with its attention. */
export const SHOWN_SENTENCES = 4;
/** Equal buckets would mix a generated corpus's long sentences, of over 20 words, with middling ones. */
const GENERATED_LENGTH_STARTS = [1, 6, 8, 10, 21];

export interface TestSet {
  name: string;
  /** Which of the app's generated corpora it comes from. */
  generator?: string;
  /** Files of outputs can be compared without them. */
  sources?: readonly string[];
  references: NamedLines[];
  /** The words, punctuation included, of each source, or else of each first reference. */
  lengths: number[];
  /** Of the words of the training targets. */
  frequencies?: Map<string, number>;
  /** Those under X, in an experiment with rule tags. */
  spans?: Span[];
  /** If some sentences were left out: where the rest stood, counted from 0, and among how many. */
  kept?: { sentences: number[]; of: number };
  /** Set if the study was scored elsewhere, and came without any sentence. */
  withheld?: boolean;
}

export interface System extends NamedLines {
  /** Its text for each of the test set's spans. */
  spans?: string[];
  /** Tells a statistical system from a file of outputs. */
  statistical?: boolean;
  background?: Background;
  /** Only a neural model has this. */
  model?: {
    parameters: number;
    validations: Validation[];
    /** By sentence, for those that the report shows. */
    maps: Map<number, AttentionMap>;
  };
}

/** One round of the comparison. An experiment has one for each seed; they are never averaged. */
export interface Trial {
  systems: System[];
  comparison: Comparison;
  /** For each system, if the test set has spans. */
  underX?: SpanScore[];
}

/** A study before it is scored. */
export interface Outputs {
  testSet: TestSet;
  trials: Pick<Trial, 'systems'>[];
}

export interface Study extends Outputs {
  trials: Trial[];
}

export async function wordCounts(sentences: readonly string[]): Promise<number[]> {
  const split = await loadWordSplitter(dominantScript(sentences.join('\n')) === 'han');
  return sentences.map((sentence) => split(sentence).length);
}

export async function testSetOf({ name, train, test }: Corpus, generator?: string): Promise<TestSet> {
  const sources = test.map(({ source }) => source);
  const lines = test.map(({ target }) => target);
  return {
    name,
    generator,
    sources,
    references: [{ name: messages.compare.testSetOf(name), lines }],
    lengths: await wordCounts(sources),
    frequencies: wordFrequencies(
      train.map(({ target }) => target),
      qualitySettings(lines),
    ),
  };
}

/** The test set with only these of its sentences. */
export function keepSentences(testSet: TestSet, sentences: number[]): TestSet {
  const { sources, references, lengths } = testSet;
  if (sentences.length === lengths.length) return testSet;
  const keep = <Item>(items: readonly Item[]): Item[] => sentences.map((at) => items[at]);
  return {
    ...testSet,
    sources: sources && keep(sources),
    references: references.map(({ name, lines }) => ({ name, lines: keep(lines) })),
    lengths: keep(lengths),
    kept: { sentences, of: lengths.length },
  };
}

export interface JudgeOptions {
  /** True unless given, as wherever a model's quality is reported. */
  lowercase?: boolean;
}

export function judge(
  testSet: TestSet,
  systems: System[],
  onProgress?: (share: number) => void,
  { lowercase = true }: JudgeOptions = {},
): Trial {
  const usual = qualitySettings(testSet.references[0].lines);
  const { references, lengths, frequencies, generator, spans } = testSet;
  const input = {
    systems,
    references,
    frequencies,
    sourceLengths: lengths,
    lengthStarts: generator ? GENERATED_LENGTH_STARTS : undefined,
    settings: { ...usual, lowercase },
    wordSettings: usual,
  };
  const comparison = compareSystems(input, { onProgress });
  if (!spans?.length) return { systems, comparison };
  const texts = systems.map((system) => system.spans!);
  return { systems, comparison, underX: scoreSpans(spans, texts, input.settings) };
}

/** The sentences that the report shows with this system on either side. */
export function shownSentences({ pairs }: Comparison, system: number): Set<number> {
  return new Set(
    pairs
      .filter(({ first, second }) => first.system === system || second.system === system)
      .flatMap(({ first, second }) => [first, second])
      .flatMap(({ sentences }) => sentences.slice(0, SHOWN_SENTENCES).map(({ sentence }) => sentence)),
  );
}
