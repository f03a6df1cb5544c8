/** `attention-lab translate`: lines of standard input to as many lines of output. */
import { Command } from 'commander';
import { join } from 'node:path';
import { chunks } from '../base/arrays';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';
import type { Engine } from '../neural/engine';
import { openModelFile } from '../neural/model-file';
import { MAX_BEAM, MAX_SOURCE_TOKENS } from '../neural/settings';
import { Translator } from '../neural/translator';
import { PLAIN_SAMPLING, type SamplingSettings } from '../search/narrow';
import { DEFAULT_SEED, MAX_SEED, seedOfDraw } from '../search/sample';
import { isShippedSystem } from '../statistical/shipped';
import { readShippedSystem } from '../statistical/shipped-file';
import { openSystem, translateLines, type System } from '../statistical/system';
import { readSystemFile } from '../statistical/system-file';
import { isSystemFile } from '../statistical/system-format';
import { readBytes, readInputLines } from './files';
import { decimalNumber, refuseNeuralOptions, refuseOptions, wholeNumber } from './options';
import { isPublished, publishedBytes } from './published';
import { startSimdEngine, threadsOption } from './simd-engine';
import { modelPath, siteFolder } from './site';

const LINES_PER_WRITE = 1000;
const MAX_TEMPERATURE = 100;
const MAX_TOP_K = 1_000_000;
const SAMPLING_OPTIONS = ['temperature', 'top-k', 'top-p', 'seed'];

interface Flags extends SamplingSettings {
  model: string;
  to?: string;
  beam: number;
  sample?: boolean;
  seed: number;
  threads: number;
}

/** Has read and checked its input, and translates any part of it. */
interface Job {
  lines: string[];
  /** `first` is the place of the first of them in the input. */
  translate(lines: string[], first: number): Promise<string[]> | string[];
}

async function neuralJob(
  bytes: Uint8Array,
  { model, to, beam, threads, sample, seed, temperature, topK, topP }: Flags,
  engine?: Engine,
): Promise<Job> {
  const data = openModelFile(bytes, model);
  const opened = await Translator.open(engine ?? (await startSimdEngine(threads)), data);
  const translator = to === undefined ? opened : opened.into(to);
  const typed = await readInputLines();
  const lines: string[] = [];
  for (const line of typed) lines.push(await translator.asRead(line));
  lines.forEach((line, index) => {
    const { length } = translator.sourceTokenizer.encode(line);
    if (length > MAX_SOURCE_TOKENS)
      throw new InputError(cli.translate.tooLong(index + 1, length, MAX_SOURCE_TOKENS));
  });
  const changed = lines.flatMap((line, index) => (line === typed[index] ? [] : index));
  if (changed.length > 0)
    console.error(cli.translate.simplified(changed.length, changed[0] + 1, lines[changed[0]]));
  return {
    lines,
    translate: (group, first) =>
      sample
        ? translator.sampleAll(group, { temperature, topK, topP }, (index) => seedOfDraw(seed, first + index))
        : translator.translateAll(group, { width: beam }),
  };
}

async function statisticalJob(read: () => Promise<System> | System, command: Command): Promise<Job> {
  refuseNeuralOptions(command, ['beam', 'sample', 'threads', 'to']);
  const translator = await openSystem(await read());
  return { lines: await readInputLines(), translate: (group) => translateLines(translator, group) };
}

async function openJob(flags: Flags, command: Command): Promise<Job> {
  const { model } = flags;
  if (isShippedSystem(model))
    return statisticalJob(
      () => readShippedSystem(model, (path) => readBytes(join(siteFolder, path))),
      command,
    );
  const path = modelPath(model);
  if (await isPublished(path)) {
    const engine = await startSimdEngine(flags.threads);
    return neuralJob(await publishedBytes(path, { precision: '8', engine, to: flags.to }), flags, engine);
  }
  const bytes = await readBytes(path);
  return isSystemFile(bytes)
    ? statisticalJob(() => readSystemFile(bytes, model), command)
    : neuralJob(bytes, flags);
}

async function translate(flags: Flags, command: Command): Promise<void> {
  if (!flags.sample) refuseOptions(command, SAMPLING_OPTIONS, cli.translate.needsSample);
  else if (flags.beam > 1) refuseOptions(command, ['beam'], () => cli.translate.sampleOrBeam(flags.beam));
  const job = await openJob(flags, command);
  for (const [index, group] of chunks(job.lines, LINES_PER_WRITE).entries())
    console.log((await job.translate(group, index * LINES_PER_WRITE)).join('\n'));
}

export function translateCommand(): Command {
  const text = cli.translate;
  const temperature = decimalNumber(
    (value) => value <= MAX_TEMPERATURE,
    text.notTemperature(MAX_TEMPERATURE),
  );
  const share = decimalNumber((value) => value > 0 && value <= 1, text.notTopP);
  return new Command('translate')
    .description(text.description)
    .requiredOption('--model <FILE|zh-en|hf:NAME|FOLDER>', text.model)
    .option('--to <LANG>', text.to)
    .option('--beam <K>', text.beam, wholeNumber(1, MAX_BEAM), 5)
    .option('--sample', text.sample)
    .option('--temperature <T>', text.temperature, temperature, PLAIN_SAMPLING.temperature)
    .option('--top-k <K>', text.topK, wholeNumber(0, MAX_TOP_K), PLAIN_SAMPLING.topK)
    .option('--top-p <P>', text.topP, share, PLAIN_SAMPLING.topP)
    .option('--seed <N>', text.seed, wholeNumber(0, MAX_SEED), DEFAULT_SEED)
    .addOption(threadsOption())
    .action(translate);
}
