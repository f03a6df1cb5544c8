/** `attention-lab corpus`: any corpus as two tab-separated columns, with a report on standard error. */
import { Command } from 'commander';
import { chunks } from '../base/arrays';
import type { ReadOptions } from '../corpus/options';
import { simplify } from '../corpus/sides';
import { messages } from '../messages';
import { pairsOfTable, readCorpusTable, withReadOptions } from './corpus-files';

const LINES_A_WRITE = 10_000;

async function printCorpus(paths: string[], flags: ReadOptions & { simplify?: boolean }): Promise<void> {
  const text = messages.corpus;
  const table = await readCorpusTable(paths, flags);
  const { pairs, skipped, columns } = pairsOfTable(table, flags);
  for (const some of chunks(flags.simplify ? await simplify(pairs) : pairs, LINES_A_WRITE))
    process.stdout.write(some.map(({ source, target }) => `${source}\t${target}\n`).join(''));

  console.error(
    text.command.report(table.name, text.formats[table.format], table.sheets?.read, pairs.length, columns),
  );
  console.error(text.command.skipped(skipped.length));
  for (const some of chunks(skipped, LINES_A_WRITE))
    console.error(some.map(({ line, reason }) => `  ${text.skippedLine(line, reason)}`).join('\n'));
}

export function corpusCommand(): Command {
  const text = messages.corpus.command;
  return withReadOptions(
    new Command('corpus').description(text.description).argument('<FILE...>', text.files),
  )
    .option('--simplify', text.simplify)
    .action(printCorpus);
}
