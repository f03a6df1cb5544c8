/** Runs an experiment. The page's worker and the recording script both call this. */
import { range } from '../../base/arrays';
import type { Corpus } from '../../corpus/corpus';
import type { Engine } from '../engine';
import { presets } from '../presets';
import type { Settings } from '../settings';
import { Trainer } from '../trainer';
import { examine, type ModelEntrant } from './examine';
import { countTrainings, trainingKey, variantNames, type Plan, type Variant } from './plan';
import { testSetOf, type Study, type Trial } from './study';

const VALIDATIONS = 8;
const VALIDATION_PAIRS = 100;
const STEPS_PER_REPORT = 10;
const SIZE_FACTORS = { half: 0.5, usual: 1, double: 2 };
/** A generated corpus has about 250 words a side, all frequent, so only a vocabulary below that leaves any out. */
const SMALL_VOCABULARY = { generated: 120, real: 1000 };

export type ExperimentCorpus = Corpus & { generator?: string };

export interface ExperimentProgress {
  seed: number;
  /** The name of the variant in training. There is none while a seed's models are tested. */
  training?: string;
  /** The share of all the training that is done. */
  done: number;
}

function usualSettings({ generated, generator }: ExperimentCorpus): Settings {
  if (!generated) return presets.standard;
  return generator === 'dates' ? presets.characters : presets.quick;
}

/** A variant's run at step 0. On less data it makes more passes, so that every run sees as many pairs. */
export function startRun(
  engine: Engine,
  corpus: ExperimentCorpus,
  { attention, cell, wiring, size, vocabulary, data }: Variant,
  { epochs, seed }: { epochs: number; seed: number },
): Promise<Trainer> {
  const usual = usualSettings(corpus);
  const train = corpus.train.slice(0, Math.ceil((corpus.train.length * Number(data)) / 100));
  const vocabularySize = SMALL_VOCABULARY[corpus.generated ? 'generated' : 'real'];
  const settings: Settings = {
    architecture: {
      ...usual.architecture,
      ...{ attention, cell, wiring },
      embeddingSize: usual.architecture.embeddingSize * SIZE_FACTORS[size],
      hiddenSize: usual.architecture.hiddenSize * SIZE_FACTORS[size],
    },
    training: { ...usual.training, seed, epochs: Math.round((epochs * corpus.train.length) / train.length) },
    sourceTokenizer: usual.sourceTokenizer,
    targetTokenizer: vocabulary === 'full' ? usual.targetTokenizer : { kind: vocabulary, vocabularySize },
  };
  return Trainer.start(engine, { ...corpus, train }, settings);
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

export async function runExperiment(
  engine: Engine,
  corpus: ExperimentCorpus,
  plan: Plan,
  onProgress: (progress: ExperimentProgress) => void,
): Promise<Study> {
  const testSet = await testSetOf(corpus, corpus.generator);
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
        const trainer = await startRun(engine, corpus, variant, { epochs: plan.epochs, seed });
        trainers.set(key, trainer);
        const stages = stagesOf(trainer, corpus, (share) => report(share, name));
        while (!(await stages.next()).done);
        trained++;
      }
      const { translator, record } = trainers.get(key)!;
      entrants.push({ name, translator, width: Number(variant.width), validations: record.validations });
    }
    trials.push(await examine(testSet, entrants, () => report(0)));
    trainers.forEach(({ translator }) => translator.network.dispose());
  }
  return { testSet, trials };
}
