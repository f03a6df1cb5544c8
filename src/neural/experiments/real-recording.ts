/** An experiment on real text as a file. The sentences are other people's, so it holds only scores, curves and buckets. */
import { z } from '../../base/zod';
import { english } from '../../messages';
import type { Comparison } from '../../metrics/comparison';
import { validationSchema } from '../model';
import { presets } from '../presets';
import { realCorpusNames, type ExperimentName, type RealCorpusName } from './names';
import { experiments, planSchema, variantNames, type Plan } from './plan';
import type { RecordingKey } from './recording';
import { judge, type JudgeOptions, type Outputs, type Study } from './study';

/** Experiments that share their runs. Real text needs a longer budget than their own plans have. */
export interface RealSeries {
  corpus: RealCorpusName;
  names: ExperimentName[];
  preset: 'classic' | 'standard';
  epochs: number;
}

/** Within such a budget, `classic` leaves a model with no attention poor at every length, which hides the bottleneck. */
export const realSeries: RealSeries[] = [
  { corpus: 'tatoeba-zh-en', names: ['bottleneck'], preset: 'standard', epochs: 8 },
  { corpus: 'tatoeba-fr-en', names: ['bottleneck'], preset: 'standard', epochs: 1 },
  { corpus: 'tatoeba-zh-en', names: ['attention', 'beam', 'families'], preset: 'classic', epochs: 7 },
];

export const realRecordingKeys: RecordingKey<RealCorpusName>[] = realSeries.flatMap(({ corpus, names }) =>
  names.map((name) => ({ name, corpus })),
);

export function realPlanOf(name: ExperimentName, { preset, epochs }: RealSeries): Plan {
  const { wiring } = presets[preset].architecture;
  const { variants, seeds } = experiments[name];
  return { variants: variants.map((variant) => ({ ...variant, wiring })), epochs, seeds };
}

const comparisonSchema = z.custom<Comparison>((value) => Array.isArray((value as Comparison)?.byLength));

export const realRecordingSchema = z.object({
  version: z.literal(1),
  plan: planSchema,
  corpus: z.enum(realCorpusNames),
  /** Of the training set. */
  pairs: z.int(),
  lengths: z.array(z.int()),
  /** For each seed, one model for each variant, and their comparison with and without case. */
  trials: z.array(
    z.object({
      models: z.array(z.object({ parameters: z.int(), validations: z.array(validationSchema) })),
      mixed: comparisonSchema,
      lower: comparisonSchema,
    }),
  ),
});
export type RealRecording = z.infer<typeof realRecordingSchema>;

function withoutText(comparison: Comparison): Comparison {
  const none = { ngrams: [], sentences: [] };
  return {
    ...comparison,
    systems: comparison.systems.map((system) => ({ ...system, sentenceScores: [] })),
    pairs: comparison.pairs.map(({ first, second, test }) => ({
      first: { ...first, ...none },
      second: { ...second, ...none },
      test,
    })),
  };
}

/** Each trial of `outputs` has one system for each variant of the plan. */
export function toRealRecording(
  { testSet, trials }: Outputs,
  about: Pick<RealRecording, 'plan' | 'corpus' | 'pairs'>,
): RealRecording {
  const names = variantNames(about.plan.variants);
  return {
    version: 1,
    ...about,
    lengths: testSet.lengths,
    trials: trials.map(({ systems }) => {
      const named = systems.map((system, index) => ({ ...system, name: names[index] }));
      const [mixed, lower] = [false, true].map((lowercase) =>
        withoutText(judge(testSet, named, undefined, { lowercase }).comparison),
      );
      const models = systems.map(({ model }) => ({
        parameters: model!.parameters,
        validations: model!.validations,
      }));
      return { models, mixed, lower };
    }),
  };
}

/** As it is stored, in English. */
export const realCorpusName = (corpus: RealCorpusName): string =>
  english.corpus.tatoeba.names[corpus === 'tatoeba-zh-en' ? 'chinese' : 'french'];

export interface RealStudy extends Study, Pick<RealRecording, 'plan' | 'pairs'> {}

export function fromRealRecording(
  { plan, corpus, pairs, lengths, trials }: RealRecording,
  { lowercase = true }: JudgeOptions = {},
): RealStudy {
  return {
    ...{ plan, pairs },
    testSet: { name: realCorpusName(corpus), lengths, sources: [], references: [], withheld: true },
    trials: trials.map(({ models, mixed, lower }) => {
      const comparison = lowercase ? lower : mixed;
      const systems = models.map((model, index) => ({
        name: comparison.systems[index].name,
        lines: [],
        model: { ...model, maps: new Map() },
      }));
      return { systems, comparison };
    }),
  };
}
