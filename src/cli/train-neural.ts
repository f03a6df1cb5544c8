/** `attention-lab train` for a neural model, with progress and checkpoints. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { cli } from '../messages/en/cli';
import { evaluate } from '../neural/evaluation';
import { rulesOfCheckpoint, type RulesProgress } from '../neural/learned-rules';
import { meanLosses } from '../neural/losses';
import type { ModelData } from '../neural/model';
import { readModelFile, writeModelFile } from '../neural/model-file';
import { countParameters } from '../neural/parameters';
import { isFused, MAX_TRAINING_TOKENS } from '../neural/settings';
import { Trainer, type StepReport, type TrainingData } from '../neural/trainer';
import { checkWritable, readBytes, replaceFile } from './files';
import { startSimdEngine } from './simd-engine';
import { modelPath } from './site';
import { REPORT_MS, stageReporter } from './stage-reporter';
import { chooseSettings, type SettingFlags } from './train-settings';

export interface NeuralFlags extends SettingFlags {
  out: string;
  threads: number;
  native?: boolean;
  from?: string;
  rulesFrom?: string;
  resume?: boolean;
  restart?: boolean;
  half?: boolean;
  int8?: boolean;
}

const SLICE_MS = 250;
const CHECKPOINT_MS = 60_000;
const INTERRUPTED_STATUS = 130;
/** A weight and Adam's two moments. */
const CHECKPOINT_BYTES_A_PARAMETER = 12;
const SAMPLE_PAIRS = 50;
/** A run has gone wrong if its loss ends above the starting one by both this factor and this many nats. */
const FAR_ABOVE = { factor: 1.25, nats: 0.5 };

const checkpointPath = ({ out }: NeuralFlags): string => `${out}.checkpoint`;

async function readModel(name: string): Promise<ModelData> {
  return readModelFile(await readBytes(modelPath(name)), name);
}

/** A new run may replace a finished run's checkpoint, but no work that could still go on. */
async function checkReplaceable(path: string): Promise<void> {
  if (!existsSync(path)) return;
  const text = cli.train;
  const { record, settings } = await readModel(path).catch((error: Error) => {
    throw new InputError(`${error.message} ${text.restartAdvice}`);
  });
  const totalSteps = settings.training.epochs * record.stepsPerEpoch;
  if (record.steps < totalSteps) throw new InputError(text.unfinished(path, record.steps, totalSteps));
}

async function openTrainer(data: TrainingData, flags: NeuralFlags): Promise<Trainer> {
  const text = cli.train;
  if (flags.resume) {
    const checkpoint = await readModel(checkpointPath(flags));
    const settings = chooseSettings(flags, checkpoint.settings, undefined, data.train.length);
    return Trainer.resume(await startSimdEngine(flags.threads, flags.native), data, {
      ...checkpoint,
      settings,
    });
  }
  if (!flags.restart) await checkReplaceable(checkpointPath(flags));
  const origin =
    flags.from === undefined ? undefined : { name: basename(flags.from), model: await readModel(flags.from) };
  const settings = chooseSettings(flags, undefined, origin?.model, data.train.length);
  if (flags.rulesFrom && !isFused(settings.architecture)) throw new InputError(text.rulesFromNeedsRules);
  const report = stageReporter();
  const options = {
    rules: flags.rulesFrom ? rulesOfCheckpoint(await readModel(flags.rulesFrom)) : undefined,
    onProgress: ({ stage, fraction }: RulesProgress) => report(messages.neural.rulesStages[stage], fraction),
  };
  // Started now, so that a missing compiler is found before minutes of learning rules.
  const engine = await startSimdEngine(flags.threads, flags.native);
  return origin
    ? Trainer.startFrom(engine, data, origin, settings.training, options)
    : Trainer.start(engine, data, settings, options);
}

async function save(trainer: Trainer, flags: NeuralFlags): Promise<void> {
  const checkpoint = await trainer.checkpoint();
  await replaceFile(
    flags.out,
    writeModelFile({ ...checkpoint, moments: undefined }, flags.int8 ? 'I8' : flags.half ? 'F16' : 'F32'),
  );
  await replaceFile(checkpointPath(flags), writeModelFile(checkpoint));
}

/** The loss is the mean over the `epoch` so far, and the speed that of the latest `steps`. */
function reportProgress(
  { record, totalSteps, settings }: Trainer,
  epoch: StepReport[],
  steps: StepReport[],
  seconds: number,
): void {
  const { loss, tags } = meanLosses(epoch);
  console.error(
    cli.train.progress({
      epoch: Math.ceil(record.steps / record.stepsPerEpoch),
      epochs: settings.training.epochs,
      step: record.steps,
      totalSteps,
      loss,
      tags,
      tokensPerSecond: meanLosses(steps).tokens / seconds,
      secondsLeft: (seconds / steps.length) * (totalSteps - record.steps),
    }),
  );
}

/** Trains until the next report is due, which the end of an epoch also makes it. Its steps join `epoch`. */
async function trainUntilReport(trainer: Trainer, epoch: StepReport[], stop: AbortSignal): Promise<boolean> {
  const { record } = trainer;
  const epochEnded = (): boolean => record.steps % record.stepsPerEpoch === 0;
  const started = performance.now();
  const steps: StepReport[] = [];
  do {
    const sliceEnd = performance.now() + SLICE_MS;
    steps.push(...(await trainer.run(() => epochEnded() || performance.now() > sliceEnd)));
    // Lets Ctrl-C be heard.
    await setImmediate();
  } while (!epochEnded() && !stop.aborted && performance.now() - started < REPORT_MS);
  for (const step of steps) epoch.push(step);
  reportProgress(trainer, epoch, steps, (performance.now() - started) / 1000);
  return epochEnded();
}

/** On the same few training pairs each time, so that two of them can be compared. */
async function sampleLoss(trainer: Trainer, { train }: TrainingData): Promise<number> {
  const stride = Math.ceil(train.length / SAMPLE_PAIRS);
  const sample = train.filter((_, index) => index % stride === 0);
  return (await trainer.examine((translator) => evaluate(translator, sample))).loss;
}

/** Random weights give every token about the same probability. */
async function startingLoss(trainer: Trainer, data: TrainingData): Promise<number> {
  return trainer.record.origins
    ? sampleLoss(trainer, data)
    : Math.log(trainer.translator.targetTokenizer.size);
}

export async function trainNeural(data: TrainingData, flags: NeuralFlags): Promise<void> {
  const text = cli.train;
  const { dev } = data;
  const trainer = await openTrainer(data, flags);
  const { corpus, steps, origins } = trainer.record;
  const parameters = countParameters(trainer.translator.network.shape);
  // A checkpoint is written beside the last one, and only then replaces it.
  const copies = existsSync(checkpointPath(flags)) ? 1 : 2;
  await checkWritable(checkpointPath(flags), copies * parameters * CHECKPOINT_BYTES_A_PARAMETER);
  console.error(text.begins(corpus.pairs, parameters, steps));
  if (origins && corpus.coverage) console.error(messages.neural.coverage(origins[0].model, corpus.coverage));
  if (corpus.skipped) console.error(text.skippedLong(corpus.skipped, MAX_TRAINING_TOKENS));

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const start = await startingLoss(trainer, data);
  let epoch: StepReport[] = [];
  let savedAt = performance.now();
  while (!trainer.finished && !stop.signal.aborted) {
    const epochEnded = await trainUntilReport(trainer, epoch, stop.signal);
    if (epochEnded) epoch = [];
    if (epochEnded && dev) console.error(text.validation((await trainer.validate(dev)).validation));
    if (epochEnded || performance.now() - savedAt > CHECKPOINT_MS) {
      await save(trainer, flags);
      savedAt = performance.now();
    }
  }
  await save(trainer, flags);
  console.error(trainer.finished ? text.saved(flags.out) : text.interrupted(checkpointPath(flags)));
  if (!trainer.finished) {
    process.exitCode = INTERRUPTED_STATUS;
    return;
  }
  const end = await sampleLoss(trainer, data);
  if (end > Math.max(start * FAR_ABOVE.factor, start + FAR_ABOVE.nats))
    console.error(text.gotWorse(start, end, trainer.settings.training.learningRate));
}
