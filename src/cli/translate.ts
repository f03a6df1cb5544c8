/** `attention-lab translate`: lines of standard input to as many lines of output. */
import { Command } from 'commander';
import { chunks } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { readModelFile } from '../neural/model-file';
import { MAX_BEAM, MAX_SOURCE_TOKENS } from '../neural/settings';
import { Translator } from '../neural/translator';
import { readBytes, readInputLines } from './files';
import { modelPath } from './model-path';
import { wholeNumber } from './options';
import { startSimdEngine, threadsOption } from './simd-engine';

const LINES_PER_WRITE = 1000;

async function translate({
  model,
  beam,
  threads,
}: {
  model: string;
  beam: number;
  threads: number;
}): Promise<void> {
  const data = readModelFile(await readBytes(modelPath(model)), model);
  const translator = await Translator.open(await startSimdEngine(threads), data);
  const lines = await readInputLines();
  lines.forEach((line, index) => {
    const { length } = translator.sourceTokenizer.encode(line);
    if (length > MAX_SOURCE_TOKENS)
      throw new InputError(messages.cli.translate.tooLong(index + 1, length, MAX_SOURCE_TOKENS));
  });
  for (const group of chunks(lines, LINES_PER_WRITE)) {
    console.log((await translator.translateAll(group, { width: beam })).join('\n'));
  }
}

export function translateCommand(): Command {
  const text = messages.cli.translate;
  return new Command('translate')
    .description(text.description)
    .requiredOption('--model <FILE|zh-en>', text.model)
    .option('--beam <K>', text.beam, wholeNumber(1, MAX_BEAM), 5)
    .addOption(threadsOption())
    .action(translate);
}
