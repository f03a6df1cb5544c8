/** `attention-lab train`: trains on a corpus, with progress and checkpoints. */
import { Command, Option } from 'commander';
import { basename, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import type { Pair } from '../corpus/corpus';
import type { ReadOptions } from '../corpus/options';
import { messages } from '../messages';
import { readModelFile, writeModelFile } from '../neural/model-file';
import { countParameters } from '../neural/parameters';
import { presetNames } from '../neural/presets';
import { MAX_TRAINING_TOKENS } from '../neural/settings';
import { Trainer, type StepReport, type TrainingData } from '../neural/trainer';
import { pairsOfTable, readCorpusTable, withReadOptions } from './corpus-files';
import { checkWritable, readBytes, replaceFile } from './files';
import { wholeNumber } from './options';
import { startSimdEngine, threadsOption } from './simd-engine';
import { chooseSettings, type SettingFlags } from './train-settings';

interface Flags extends SettingFlags, ReadOptions {
  out: string;
  threads: number;
  dev?: string[];
  resume?: boolean;
  half?: boolean;
  int8?: boolean;
  name?: string;
  credit?: string;
}

const SLICE_MS = 250;
const REPORT_MS = 10_000;
const CHECKPOINT_MS = 60_000;
const INTERRUPTED_STATUS = 130;

const checkpointPath = ({ out }: Flags): string => `${out}.checkpoint`;

async function readCorpus(paths: string[], options: ReadOptions): Promise<Pair[]> {
  const { pairs, skipped } = pairsOfTable(await readCorpusTable(paths, options), options);
  if (skipped.length)
    console.error(
      messages.cli.train.skippedLines(paths[0], skipped.length, skipped[0].line, skipped[0].reason),
    );
  return pairs;
}

async function openTrainer(data: TrainingData, flags: Flags): Promise<Trainer> {
  const path = checkpointPath(flags);
  const checkpoint = flags.resume ? readModelFile(await readBytes(path), path) : undefined;
  const settings = chooseSettings(flags, checkpoint?.settings);
  const engine = await startSimdEngine(flags.threads);
  return checkpoint
    ? Trainer.resume(engine, data, { ...checkpoint, settings })
    : Trainer.start(engine, data, settings);
}

async function save(trainer: Trainer, flags: Flags): Promise<void> {
  const checkpoint = await trainer.checkpoint();
  await replaceFile(
    flags.out,
    writeModelFile({ ...checkpoint, moments: undefined }, flags.int8 ? 'I8' : flags.half ? 'F16' : 'F32'),
  );
  await replaceFile(checkpointPath(flags), writeModelFile(checkpoint));
}

function reportProgress(
  { record, totalSteps, settings }: Trainer,
  steps: StepReport[],
  seconds: number,
): void {
  const tokens = sum(steps.map((step) => step.tokens));
  console.error(
    messages.cli.train.progress({
      epoch: Math.ceil(record.steps / record.stepsPerEpoch),
      epochs: settings.training.epochs,
      step: record.steps,
      totalSteps,
      loss: sum(steps.map((step) => step.loss * step.tokens)) / tokens,
      tokensPerSecond: tokens / seconds,
      secondsLeft: (seconds / steps.length) * (totalSteps - record.steps),
    }),
  );
}

/** Trains until the next report is due, which the end of an epoch also makes it. */
async function trainUntilReport(trainer: Trainer, stop: AbortSignal): Promise<boolean> {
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
  reportProgress(trainer, steps, (performance.now() - started) / 1000);
  return epochEnded();
}

async function train(source: string, target: string | undefined, flags: Flags): Promise<void> {
  const text = messages.cli.train;
  const paths = target === undefined ? [source] : [source, target];
  if (flags.dev && target && flags.dev.length !== 2) throw new InputError(text.devNeedsTwo);
  if ([...paths, ...(flags.dev ?? [])].some((path) => resolve(path) === resolve(flags.out))) {
    throw new InputError(text.outIsInput(flags.out));
  }
  const data = {
    name: flags.name ?? basename(source),
    generated: false,
    credit: flags.credit,
    train: await readCorpus(paths, flags),
  };
  const dev = flags.dev && (await readCorpus(flags.dev, flags));
  const trainer = await openTrainer(data, flags);
  // Finds out now, not after an epoch, if the folder cannot be written, and replaces nothing yet.
  await checkWritable(flags.out);
  const { corpus, steps } = trainer.record;
  console.error(text.begins(corpus.pairs, countParameters(trainer.translator.network.shape), steps));
  if (corpus.skipped) console.error(text.skippedLong(corpus.skipped, MAX_TRAINING_TOKENS));

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  let savedAt = performance.now();
  while (!trainer.finished && !stop.signal.aborted) {
    const epochEnded = await trainUntilReport(trainer, stop.signal);
    if (epochEnded && dev) console.error(text.validation((await trainer.validate(dev)).validation));
    if (epochEnded || performance.now() - savedAt > CHECKPOINT_MS) {
      await save(trainer, flags);
      savedAt = performance.now();
    }
  }
  await save(trainer, flags);
  console.error(trainer.finished ? text.saved(flags.out) : text.interrupted(checkpointPath(flags)));
  if (!trainer.finished) process.exitCode = INTERRUPTED_STATUS;
}

export function trainCommand(): Command {
  const { description, help } = messages.cli.train;
  return withReadOptions(new Command('train'))
    .description(description)
    .argument('<SRC>', help.source)
    .argument('[TGT]', help.target)
    .requiredOption('--out <FILE>', help.out)
    .option('--dev <SRC TGT...>', help.dev)
    .addOption(new Option('--preset <NAME>', help.preset).choices(presetNames))
    .option('--epochs <N>', help.epochs, wholeNumber(1, 1000))
    .option('--seed <N>', help.seed, wholeNumber(0, 0xffffffff))
    .option('--set <group.name=value>', help.set, (value, earlier: string[] = []) => [...earlier, value])
    .option('--resume', help.resume)
    .option('--half', help.half)
    .addOption(new Option('--int8', help.int8).conflicts('half'))
    .option('--name <TEXT>', help.name)
    .option('--credit <TEXT>', help.credit)
    .addOption(threadsOption())
    .action(train);
}
