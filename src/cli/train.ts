/** `attention-lab train`: reads a corpus, and trains the system that the flags ask for. */
import { Command, Option } from 'commander';
import { basename, resolve } from 'node:path';
import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import type { Pair } from '../corpus/corpus';
import type { ReadOptions } from '../corpus/options';
import { messages } from '../messages';
import { cli } from '../messages/en/cli';
import { presetNames } from '../neural/presets';
import { ruleSides } from '../neural/settings';
import type { TrainingData } from '../neural/training-data';
import { trainSystem } from '../statistical/system';
import { writeSystemFile } from '../statistical/system-file';
import { systemKinds, type SystemKind } from '../statistical/system-summary';
import { pairsOfTable, readCorpusTable, withReadOptions } from './corpus-files';
import { checkWritable, saveResult } from './files';
import { refuseNeuralOptions, wholeNumber } from './options';
import { threadsOption } from './simd-engine';
import { modelPath } from './site';
import { stageReporter } from './stage-reporter';
import { trainNeural, type NeuralFlags } from './train-neural';

interface Flags extends NeuralFlags, ReadOptions {
  system: 'neural' | SystemKind;
  dev?: string[];
  name?: string;
  credit?: string;
}

const NEURAL_OPTIONS = [
  'preset',
  'from',
  'rules',
  'rules-from',
  'epochs',
  'set',
  'resume',
  'restart',
  'half',
  'int8',
  'threads',
  'native',
];

async function readCorpus(paths: string[], options: ReadOptions): Promise<Pair[]> {
  const { pairs, skipped } = pairsOfTable(await readCorpusTable(paths, options), options);
  if (skipped.length)
    console.error(cli.train.skippedLines(paths[0], skipped.length, skipped[0].line, skipped[0].reason));
  return pairs;
}

async function trainStatistical(
  kind: SystemKind,
  { dev = [], ...data }: TrainingData,
  { out, seed }: { out: string; seed?: number },
): Promise<void> {
  const text = cli.train;
  if (dev.length === 0) console.error(text.untuned);
  const report = stageReporter();
  const system = await trainSystem(
    kind,
    { ...data, dev },
    {
      seed,
      onProgress: ({ stage, fraction }) => report(messages.systems.stages[stage], fraction),
    },
  );
  await saveResult(out, writeSystemFile(system));
  const { corpus, devBleu } = system.record;
  console.error(text.learned(corpus.pairs, data.train.length - corpus.pairs, devBleu));
  console.error(text.saved(out));
}

async function train(
  source: string,
  target: string | undefined,
  flags: Flags,
  command: Command,
): Promise<void> {
  const text = cli.train;
  if (flags.system !== 'neural') refuseNeuralOptions(command, NEURAL_OPTIONS);
  const paths = target === undefined ? [source] : [source, target];
  if (flags.dev && target && flags.dev.length !== 2) throw new InputError(text.devNeedsTwo);
  const models = [flags.from, flags.rulesFrom].flatMap((model) => (model ? [modelPath(model)] : []));
  const inputs = [...paths, ...(flags.dev ?? []), ...models];
  const overwritten = [flags.out, `${flags.out}.checkpoint`].find((output) =>
    inputs.some((input) => resolve(input) === resolve(output)),
  );
  if (overwritten) throw new InputError(text.outIsInput(overwritten));
  const data = {
    name: flags.name ?? basename(source),
    generated: false,
    credit: flags.credit,
    train: await readCorpus(paths, flags),
    dev: flags.dev && (await readCorpus(flags.dev, flags)),
  };
  // Finds out now, not after minutes of work, if the result cannot be written.
  // A system is seldom smaller than its text.
  await checkWritable(flags.out, sum(data.train.map((pair) => pair.source.length + pair.target.length)));
  return flags.system === 'neural' ? trainNeural(data, flags) : trainStatistical(flags.system, data, flags);
}

export function trainCommand(): Command {
  const { description, help } = cli.train;
  return withReadOptions(new Command('train'))
    .description(description)
    .argument('<SRC>', help.source)
    .argument('[TGT]', help.target)
    .requiredOption('--out <FILE>', help.out)
    .addOption(
      new Option('--system <KIND>', help.system).choices(['neural', ...systemKinds]).default('neural'),
    )
    .option('--dev <SRC TGT...>', help.dev)
    .addOption(new Option('--preset <NAME>', help.preset).choices(presetNames))
    .addOption(new Option('--from <MODEL>', help.from).conflicts(['preset', 'rules', 'rulesFrom']))
    .addOption(new Option('--rules <SIDES>', help.rules).choices(ruleSides))
    .option('--rules-from <CHECKPOINT>', help.rulesFrom)
    .option('--epochs <N>', help.epochs, wholeNumber(1, 1000))
    .option('--seed <N>', help.seed, wholeNumber(0, 0xffffffff))
    .option('--set <group.name=value>', help.set, (value, earlier: string[] = []) => [...earlier, value])
    .option('--resume', help.resume)
    .addOption(new Option('--restart', help.restart).conflicts('resume'))
    .option('--half', help.half)
    .addOption(new Option('--int8', help.int8).conflicts('half'))
    .option('--name <TEXT>', help.name)
    .option('--credit <TEXT>', help.credit)
    .addOption(threadsOption())
    .option('--native', cli.native.help)
    .action(train);
}
