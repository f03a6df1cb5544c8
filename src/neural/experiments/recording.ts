/** An experiment as a file: what its models wrote, and no scores, which are computed whenever it is opened. */
import { z } from '../../base/zod';
import { generatedNames, type GeneratedName } from '../../corpus/generated/names';
import { english, messages } from '../../messages';
import { UNK } from '../../text/special-tokens';
import type { Token } from '../../text/tokenizer-data';
import { validationSchema } from '../model';
import type { AttentionMap } from '../translation';
import { experimentNames, planSchema, variantNames, type ExperimentName, type Plan } from './plan';
import { judge, type JudgeOptions, type Study, type System, type TestSet } from './study';

export interface RecordingKey<Corpus extends string = GeneratedName> {
  name: ExperimentName;
  corpus: Corpus;
}

/** The grammar's long sentences follow a few patterns, so two experiments are also recorded where they follow none. */
export const recordingKeys: RecordingKey[] = [
  ...experimentNames.map((name) => ({ name, corpus: 'zh-en' as const })),
  { name: 'bottleneck', corpus: 'reversal' },
  { name: 'positions', corpus: 'reversal' },
];

export const recordingId = ({ name, corpus }: RecordingKey<string>): string => `${name}.${corpus}`;
export const recordingPath = (key: RecordingKey<string>): string => `recorded/${recordingId(key)}.json`;

const tokensSchema = z.array(z.tuple([z.int(), z.string(), z.int()]));

/** α in whole percent, as a heatmap prints it. */
const percentsSchema = z.array(z.array(z.int()));

export const mapSchema = z.object({
  sentence: z.int(),
  /** Each token as its id, its text and its word. */
  source: tokensSchema,
  target: tokensSchema,
  weights: percentsSchema,
  /** A Transformer's `weights` are the mean over this layer of its heads of cross-attention. */
  layer: z.int().optional(),
  heads: z.array(z.array(percentsSchema)).optional(),
});

/** 0 stands for a text that is the reference itself. */
const textsSchema = z.array(z.union([z.string(), z.literal(0)]));
type PackedTexts = z.infer<typeof textsSchema>;

export const spanSchema = z.object({
  sentence: z.int(),
  source: z.tuple([z.string(), z.string(), z.string()]),
  reference: z.string(),
});

const systemSchema = z.object({
  outputs: textsSchema,
  spans: textsSchema.optional(),
  parameters: z.int(),
  validations: z.array(validationSchema),
  maps: z.array(mapSchema),
});

export const recordingSchema = z.object({
  /** Version 2 adds rule tags: the variants' `rules`, the spans, and the second loss. Version 3 adds Transformers. */
  version: z.literal([1, 2, 3]),
  plan: planSchema,
  corpus: z.enum(generatedNames),
  cpuSeconds: z.number(),
  sources: z.array(z.string()),
  references: z.array(z.string()),
  lengths: z.array(z.int()),
  frequencies: z.array(z.tuple([z.string(), z.int()])),
  spans: z.array(spanSchema).optional(),
  /** For each seed, one system for each variant. */
  trials: z.array(z.array(systemSchema)),
});
export type Recording = z.infer<typeof recordingSchema>;
type PackedMap = z.infer<typeof mapSchema>;

function packTexts(texts: readonly string[], references: readonly string[]): PackedTexts {
  return texts.map((text, at) => (text === references[at] ? 0 : text));
}

function unpackTexts(texts: PackedTexts, references: readonly string[]): string[] {
  return texts.map((text, at) => (text === 0 ? references[at] : text));
}

const spanReferences = ({ spans = [] }: TestSet): string[] => spans.map(({ reference }) => reference);

export function packMap(
  sentence: number,
  { source, target, weights, shown, heads }: AttentionMap,
): PackedMap {
  const percents = (rows: Float32Array[]): number[][] =>
    rows.map((row) => Array.from(row, (weight) => Math.round(100 * weight)));
  const pack = ({ id, text, word }: Token): PackedMap['source'][number] => [id, text, word];
  return {
    sentence,
    source: source.map(pack),
    target: target.map(pack),
    weights: percents(weights),
    ...(heads && { layer: shown!.layer, heads: heads.map((layer) => layer.map(percents)) }),
  };
}

export function unpackMap({ source, target, weights, layer = 0, heads }: PackedMap): AttentionMap {
  const shares = (rows: number[][]): Float32Array[] =>
    rows.map((row) => Float32Array.from(row, (percent) => percent / 100));
  const unpack = ([id, text, word]: PackedMap['source'][number]): Token => ({
    id,
    text,
    word,
    unknown: id === UNK,
  });
  return {
    source: source.map(unpack),
    target: target.map(unpack),
    weights: shares(weights),
    ...(heads && { shown: { kind: 'cross', layer }, heads: heads.map((each) => each.map(shares)) }),
  };
}

/** `study` is what `runExperiment` gave for this plan on the generated corpus. */
export function toRecording(
  { testSet, trials }: Study,
  { plan, corpus, cpuSeconds }: Pick<Recording, 'plan' | 'corpus' | 'cpuSeconds'>,
): Recording {
  const references = [...testSet.references[0].lines];
  const pack = ({ lines, spans, model }: System): Recording['trials'][number][number] => ({
    outputs: packTexts(lines, references),
    spans: spans && packTexts(spans, spanReferences(testSet)),
    parameters: model!.parameters,
    validations: model!.validations,
    maps: [...model!.maps].map(([sentence, map]) => packMap(sentence, map)),
  });
  return {
    version: 3,
    ...{ plan, corpus, cpuSeconds, references },
    sources: [...testSet.sources!],
    lengths: testSet.lengths,
    frequencies: [...testSet.frequencies!],
    spans: testSet.spans,
    trials: trials.map(({ systems }) => systems.map(pack)),
  };
}

export interface RecordedStudy extends Study {
  plan: Plan;
  cpuSeconds: number;
}

export function fromRecording(recording: Recording, options?: JudgeOptions): RecordedStudy {
  const { plan, corpus, cpuSeconds, sources, references, lengths, spans } = recording;
  const name = english.generated.names[corpus];
  const testSet: TestSet = {
    ...{ name, sources, lengths, spans },
    generator: corpus,
    references: [{ name: messages.compare.testSetOf(name), lines: references }],
    frequencies: new Map(recording.frequencies),
  };
  const names = variantNames(plan.variants);
  const trials = recording.trials.map((systems) =>
    judge(
      testSet,
      systems.map(({ outputs, spans, parameters, validations, maps }, index) => ({
        name: names[index],
        lines: unpackTexts(outputs, references),
        spans: spans && unpackTexts(spans, spanReferences(testSet)),
        model: { parameters, validations, maps: new Map(maps.map((map) => [map.sentence, unpackMap(map)])) },
      })),
      undefined,
      options,
    ),
  );
  return { testSet, trials, plan, cpuSeconds };
}
