/** Corpus files on the command line. Every command that takes pairs reads them here, with the same options. */
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { stat } from 'node:fs/promises';
import { advising } from '../corpus/choice-needed';
import { findLayout } from '../corpus/columns';
import type { Table } from '../corpus/formats/table';
import { checkFiles } from '../corpus/limits';
import { encodings, textFormats, type Encoding, type ReadOptions } from '../corpus/options';
import { openTable, takePairs, type PairsRead } from '../corpus/read-pairs';
import { messages } from '../messages';
import { readBytes } from './files';

const listOf = (text: string): string[] => text.split(',').map((item) => item.trim());

function twoColumns(text: string): string[] {
  const columns = listOf(text);
  if (columns.length !== 2 || columns.includes(''))
    throw new InvalidArgumentError(messages.corpus.command.twoColumns);
  return columns;
}

/** Any label of an encoding will do, such as `GB2312` or `latin1`. */
function knownEncoding(label: string): Encoding {
  const encoding = encodings.find((name) => name === normalizeEncoding(label));
  if (!encoding) throw new InvalidArgumentError(messages.corpus.command.unknownEncoding(encodings));
  return encoding;
}

export function withReadOptions(command: Command): Command {
  const text = messages.corpus.command;
  return command
    .option('--columns <A,B>', text.columns, twoColumns)
    .option('--encoding <NAME>', text.encoding, knownEncoding)
    .addOption(new Option('--format <NAME>', text.format).choices(textFormats))
    .option('--header', text.header)
    .option('--no-header', text.noHeader)
    .option('--sheet <NAME>', text.sheet)
    .option('--entries <A,B>', text.entries, listOf);
}

export async function readCorpusTable(paths: string[], options: ReadOptions): Promise<Table> {
  // A file that cannot be looked at is reported when it is read.
  checkFiles(await Promise.all(paths.map((path) => stat(path).catch(() => ({ size: 0 })))));
  const files = await Promise.all(paths.map(async (name) => ({ name, bytes: await readBytes(name) })));
  return openTable(files, options).catch(advising(messages.corpus.advice.command));
}

export function pairsOfTable(table: Table, options: ReadOptions): PairsRead {
  try {
    return takePairs(table, findLayout(table, options), options);
  } catch (error) {
    return advising(messages.corpus.advice.command)(error as Error);
  }
}
