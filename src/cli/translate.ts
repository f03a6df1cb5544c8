/** `attention-lab translate`: lines of standard input to as many lines of output. */
import { Command } from 'commander';
import { chunks } from '../base/arrays';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';
import type { Engine } from '../neural/engine';
import { openModelFile } from '../neural/model-file';
import { MAX_BEAM, MAX_SOURCE_TOKENS } from '../neural/settings';
import { Translator } from '../neural/translator';
import { openSystem, translateLines } from '../statistical/system';
import { readSystemFile } from '../statistical/system-file';
import { isSystemFile } from '../statistical/system-format';
import { readBytes, readInputLines } from './files';
import { modelPath } from './model-path';
import { refuseNeuralOptions, wholeNumber } from './options';
import { isPublished, publishedBytes } from './published';
import { startSimdEngine, threadsOption } from './simd-engine';

const LINES_PER_WRITE = 1000;

interface Flags {
  model: string;
  to?: string;
  beam: number;
  threads: number;
}

/** Has read and checked its input, and translates any part of it. */
interface Job {
  lines: string[];
  translate(lines: string[]): Promise<string[]> | string[];
}

async function neuralJob(
  bytes: Uint8Array,
  { model, to, beam, threads }: Flags,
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
  return { lines, translate: (group) => translator.translateAll(group, { width: beam }) };
}

async function statisticalJob(bytes: Uint8Array, { model }: Flags, command: Command): Promise<Job> {
  refuseNeuralOptions(command, ['beam', 'threads', 'to']);
  const translator = await openSystem(readSystemFile(bytes, model));
  return { lines: await readInputLines(), translate: (group) => translateLines(translator, group) };
}

async function openJob(flags: Flags, command: Command): Promise<Job> {
  const path = modelPath(flags.model);
  if (await isPublished(path)) {
    const engine = await startSimdEngine(flags.threads);
    return neuralJob(await publishedBytes(path, { precision: '8', engine, to: flags.to }), flags, engine);
  }
  const bytes = await readBytes(path);
  return isSystemFile(bytes) ? statisticalJob(bytes, flags, command) : neuralJob(bytes, flags);
}

async function translate(flags: Flags, command: Command): Promise<void> {
  const job = await openJob(flags, command);
  for (const group of chunks(job.lines, LINES_PER_WRITE))
    console.log((await job.translate(group)).join('\n'));
}

export function translateCommand(): Command {
  const text = cli.translate;
  return new Command('translate')
    .description(text.description)
    .requiredOption('--model <FILE|zh-en|hf:NAME|FOLDER>', text.model)
    .option('--to <LANG>', text.to)
    .option('--beam <K>', text.beam, wholeNumber(1, MAX_BEAM), 5)
    .addOption(threadsOption())
    .action(translate);
}
