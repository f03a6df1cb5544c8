/** From the files that a user chose to the one or two inside them that hold the corpus. */
import { sum } from '../../base/arrays';
import { InputError } from '../../base/input-error';
import { messages } from '../../messages';
import { ChoiceNeeded } from '../choice-needed';
import { checkFiles, checkSize } from '../limits';
import type { PairFile } from './table';
import type { ZipEntry } from './zip';

/** Enough for a workbook in a zip in a gzip. An archive can contain itself. */
const MAX_DEPTH = 3;
/** Folders, and what macOS, Windows and Excel leave behind. */
const LITTER = /\/$|(^|\/)(__MACOSX\/|\.[^./]|~\$|Thumbs\.db$|desktop\.ini$)/i;
/** What Anki's and OPUS's archives hold beside the sentences. */
const NOTES = /(^|\/)_?(readme|about|licen[cs]e|copying|citation)(\.\w+)?$|\.(ids|scores|xml|md|pdf)$/i;

/** A file of text, or a workbook with its parts. */
export interface Unpacked extends PairFile {
  workbook?: ZipEntry[];
}

function beginsWith({ bytes }: PairFile, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

/** `onEntries` hears of the files that an archive offers, also when the choice among them is still to be made. */
export async function unpack(
  files: readonly PairFile[],
  wanted: readonly string[] | undefined,
  onEntries?: (names: string[]) => void,
): Promise<Unpacked[]> {
  checkFiles(files.map(({ bytes }) => ({ size: bytes.length })));

  function choose(archive: string, all: ZipEntry[]): ZipEntry[] {
    const entries = all.filter(({ name }) => !LITTER.test(name));
    const texts = entries.length > 1 ? entries.filter(({ name }) => !NOTES.test(name)) : entries;
    const likely = texts.length > 0 ? texts : entries.filter(({ name }) => /\.xml$/i.test(name));
    const names = likely.map(({ name }) => name);
    if (likely.length === 0) throw new InputError(messages.corpus.emptyArchive(archive));
    if (likely.length === 1) return likely;
    onEntries?.(names);
    const chosen =
      wanted?.map((name) => entries.find((entry) => `/${entry.name}`.endsWith(`/${name}`))) ?? likely;
    if (chosen.length === 0 || chosen.length > 2 || chosen.includes(undefined))
      throw new ChoiceNeeded('entries', messages.corpus.unclearEntries(archive, names));
    return chosen as ZipEntry[];
  }

  let total = 0;
  async function open(file: PairFile, depth: number): Promise<Unpacked[]> {
    const isGzip = beginsWith(file, '\x1f\x8b');
    if (!isGzip && !beginsWith(file, 'PK\x03\x04') && !beginsWith(file, 'PK\x05\x06')) {
      checkSize((total += file.bytes.length));
      return [file];
    }
    if (depth === MAX_DEPTH) throw new InputError(messages.corpus.nestedArchive(file.name));
    const { gunzip, listZip } = await import('./zip');
    if (isGzip) return open({ name: file.name.replace(/\.gz$/i, ''), bytes: await gunzip(file) }, depth + 1);

    const entries = await listZip(file);
    const isWorkbook = entries.some(({ name }) => name === 'xl/workbook.xml');
    if (!isWorkbook && entries.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype'))
      throw new InputError(messages.corpus.foreignFile(file.name));
    const chosen = isWorkbook ? entries : choose(file.name, entries);
    checkSize(total + sum(chosen.map(({ size }) => size)));
    if (isWorkbook) return [{ ...file, workbook: entries }];
    return openAll(
      await Promise.all(chosen.map(async ({ name, read }) => ({ name, bytes: await read() }))),
      depth + 1,
    );
  }

  async function openAll(some: readonly PairFile[], depth: number): Promise<Unpacked[]> {
    const opened: Unpacked[] = [];
    for (const file of some) opened.push(...(await open(file, depth)));
    if (opened.length > 2) throw new InputError(messages.corpus.wrongFileCount(opened.length));
    return opened;
  }

  return openAll(files, 0);
}
