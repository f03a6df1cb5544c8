/** Runs an experiment. The page's worker and the recording script both call this. */
import { range } from '../../base/arrays';
import type { Corpus } from '../../corpus/corpus';
import type { Engine } from '../engine';
import { learnRules, type LearnedRules, type RulesProgress } from '../learned-rules';
import { presetFor, type PresetName } from '../presets';
import type { Settings } from '../settings';
import { Trainer } from '../trainer';
import { loadTagger } from '../translator';
import { examine, type ModelEntrant } from './examine';
import { countTrainings, trainingKey, variantNames, type Plan, type Variant } from './plan';
import { findSpans, type SpanFinder } from './span-finder';
import { testSetOf, type Study, type Trial } from './study';

const VALIDATIONS = 8;
const VALIDATION_PAIRS = 100;
const STEPS_PER_REPORT = 10;
const SIZE_FACTORS = { half: 0.5, usual: 1, double: 2 };
/** A generated corpus has about 250 words a side, all frequent, so only a vocabulary below that leaves any out. */
const SMALL_VOCABULARY = { generated: 120, real: 1000 };

/** `preset` takes the place of the usual one for such a corpus. */
export type ExperimentCorpus = Corpus & { generator?: string; preset?: PresetName };

export interface ExperimentProgress {
  seed: number;
  /** The name of the variant in training. There is none while a seed's models are tested. */
  training?: string;
  /** Before any training, the grammar is learned, if a variant reads rule tags. */
  rules?: RulesProgress;
  /** The share of all the training that is done. */
  done: number;
}

function usualPreset({ generated, generator }: ExperimentCorpus): PresetName {
  // Its rate suits every cell and wiring that a variant can have.
  if (!generated) return 'classic';
  return generator === 'dates' ? 'characters' : 'quick';
}

function architectureOf(
  usual: Settings['architecture'],
  { attention, cell, wiring, size, rules, layers, heads, positions }: Variant,
): Settings['architecture'] {
  const factor = SIZE_FACTORS[size];
  const shared = {
    rules,
    encoderLayers: Number(layers),
    decoderLayers: Number(layers),
    embeddingSize: usual.embeddingSize * factor,
  };
  return usual.family === 'transformer'
    ? {
        ...usual,
        ...shared,
        positions,
        heads: Number(heads),
        feedForwardSize: usual.feedForwardSize * factor,
      }
    : { ...usual, ...shared, attention, cell, wiring, hiddenSize: usual.hiddenSize * factor };
}

function trainingPart(corpus: ExperimentCorpus, data: Variant['data']): ExperimentCorpus {
  return { ...corpus, train: corpus.train.slice(0, Math.ceil((corpus.train.length * Number(data)) / 100)) };
}

/** A variant's run at step 0. On less data it makes more passes, so that every run sees as many pairs. */
export function startRun(
  engine: Engine,
  corpus: ExperimentCorpus,
  variant: Variant,
  { epochs, seed }: { epochs: number; seed: number },
  learned?: LearnedRules,
): Promise<Trainer> {
  const { vocabulary, data, family } = variant;
  const usual = presetFor(corpus.preset ?? usualPreset(corpus), family);
  const { train } = trainingPart(corpus, data);
  const vocabularySize = SMALL_VOCABULARY[corpus.generated ? 'generated' : 'real'];
  const settings: Settings = {
    architecture: architectureOf(usual.architecture, variant),
    training: { ...usual.training, seed, epochs: Math.round((epochs * corpus.train.length) / train.length) },
    sourceTokenizer: usual.sourceTokenizer,
    targetTokenizer: vocabulary === 'full' ? usual.targetTokenizer : { kind: vocabulary, vocabularySize },
  };
  return Trainer.start(engine, { ...corpus, train }, settings, { rules: learned });
}

/** Validates at step 0 and at even intervals, pausing after each time. Only steps decide, never the clock. */
export async function* stagesOf(
  trainer: Trainer,
  { dev }: Corpus,
  onProgress?: (share: number) => void,
): AsyncGenerator<void> {
  const { record, totalSteps } = trainer;
  for (const stop of new Set(
    range(VALIDATIONS + 1).map((at) => Math.ceil((at * totalSteps) / VALIDATIONS)),
  )) {
    while (record.steps < stop) {
      await trainer.run(() => record.steps >= stop || record.steps % STEPS_PER_REPORT === 0);
      onProgress?.(record.steps / totalSteps);
    }
    await trainer.validate(dev.slice(0, VALIDATION_PAIRS));
    yield;
  }
}

/** One grammar for each share of the data that a fused variant sees, whatever the seed. The largest share's is last. */
async function learnGrammars(
  corpus: ExperimentCorpus,
  { variants }: Plan,
  onProgress: (progress: RulesProgress) => void,
): Promise<Map<Variant['data'], LearnedRules>> {
  const shares = new Set(variants.filter(({ rules }) => rules !== 'none').map(({ data }) => data));
  const grammars = new Map<Variant['data'], LearnedRules>();
  for (const data of [...shares].sort((a, b) => Number(a) - Number(b)))
    grammars.set(data, await learnRules(trainingPart(corpus, data), onProgress));
  return grammars;
}

export async function spansUnderX(corpus: Corpus, { grammar }: LearnedRules): Promise<SpanFinder> {
  const tagger = await loadTagger(grammar);
  return findSpans(corpus, (source) => tagger.tag(source));
}

export async function runExperiment(
  engine: Engine,
  corpus: ExperimentCorpus,
  plan: Plan,
  onProgress: (progress: ExperimentProgress) => void,
): Promise<Study> {
  const grammars = await learnGrammars(corpus, plan, (rules) => onProgress({ seed: 1, rules, done: 0 }));
  const fullest = [...grammars.values()].at(-1);
  const finder = fullest && (await spansUnderX(corpus, fullest));
  const testSet = { ...(await testSetOf(corpus, corpus.generator)), spans: finder?.spans };
  const names = variantNames(plan.variants);
  const trials: Trial[] = [];
  let trained = 0;

  for (let seed = 1; seed <= plan.seeds; seed++) {
    const report = (share: number, training?: string): void =>
      onProgress({ seed, training, done: (trained + share) / countTrainings(plan) });
    const trainers = new Map<string, Trainer>();
    const entrants: ModelEntrant[] = [];
    for (const [index, variant] of plan.variants.entries()) {
      const [name, key] = [names[index], trainingKey(variant)];
      if (!trainers.has(key)) {
        const trainer = await startRun(
          engine,
          corpus,
          variant,
          { ...plan, seed },
          grammars.get(variant.data),
        );
        trainers.set(key, trainer);
        const stages = stagesOf(trainer, corpus, (share) => report(share, name));
        while (!(await stages.next()).done);
        trained++;
      }
      const trainer = trainers.get(key)!;
      const translator = trainer.translator.showing({}, await trainer.survey());
      entrants.push({
        name,
        translator,
        width: Number(variant.width),
        validations: trainer.record.validations,
      });
    }
    trials.push(await examine(testSet, entrants, () => report(0), finder));
    trainers.forEach(({ translator }) => translator.network.dispose());
  }
  return { testSet, trials };
}
