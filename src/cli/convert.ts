/** `attention-lab convert`: a published checkpoint to a model file, which the pages open too. */
import { Command, Option } from 'commander';
import { resolve } from 'node:path';
import { InputError } from '../base/input-error';
import { cli } from '../messages/en/cli';
import { checkWritable, saveResult } from './files';
import { publishedBytes, type Bits } from './published';
import { startSimdEngine, threadsOption } from './simd-engine';

interface Flags {
  out: string;
  precision: Bits;
  threads: number;
}

async function convert(source: string, { out, precision, threads }: Flags): Promise<void> {
  const { WEIGHT_FILES } = await import('../neural/published/checkpoint');
  if (WEIGHT_FILES.some((file) => resolve(source, file) === resolve(out)))
    throw new InputError(cli.convert.outInFolder(out));
  await checkWritable(out);
  const engine = await startSimdEngine(threads);
  await saveResult(out, await publishedBytes(source, { precision, engine }));
  console.error(cli.train.saved(out));
}

export function convertCommand(): Command {
  const text = cli.convert;
  return new Command('convert')
    .description(text.description)
    .argument('<hf:NAME|FOLDER>', text.source)
    .requiredOption('--out <FILE>', text.out)
    .addOption(new Option('--precision <BITS>', text.precision).choices(['8', '32']).default('8'))
    .addOption(threadsOption())
    .action(convert);
}
