/** Sentence pairs from a user's files: one that is tab-separated, or two that match line by line. */
import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { decodeText, splitLines } from '../text/lines';
import { findLayout, rowFault, splitRows } from './columns';
import type { Pair } from './corpus';

export interface PairFile {
  name: string;
  bytes: Uint8Array;
}

export interface PairsRead {
  pairs: Pair[];
  /** Lines count from 1. Blank lines are not listed. */
  skipped: { line: number; reason: string }[];
}

/** What a line holds: a pair, the reason that it holds none, or nothing if it is blank. */
type Reading = Pair | string | undefined;

const MAX_MEGABYTES = 200;
const MAX_LINES = 2_000_000;

const HEADING_WORDS = `source target src tgt trg sentence translation text original input output front back
  english chinese mandarin french german spanish italian portuguese russian japanese korean arabic
  en zh cn fr de es ja ko ru eng cmn zho fra deu spa jpn anglais français chinois
  英文 英语 中文 汉语 法语 法文 原文 译文`;
const HEADING_WORD = `(?:${HEADING_WORDS.split(/\s+/).join('|')})`;
const HEADING = new RegExp(`^${HEADING_WORD}(?:[ _-]${HEADING_WORD})?$`, 'i');

/** A page can call this with `File`s, before it reads their bytes. */
export function checkFiles(files: readonly { size: number }[]): void {
  if (files.length < 1 || files.length > 2)
    throw new InputError(messages.corpus.wrongFileCount(files.length));
  if (sum(files.map((file) => file.size)) > MAX_MEGABYTES * 1e6) {
    throw new InputError(messages.corpus.tooLarge(MAX_MEGABYTES));
  }
}

function linesOf({ name, bytes }: PairFile): string[] {
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (signature === 'PK\x03\x04' || signature.startsWith('\x1f\x8b')) {
    throw new InputError(messages.corpus.archive(name));
  }
  const text = decodeText(bytes, name);
  if (text.trim() === '') throw new InputError(messages.corpus.emptyFile(name));
  // Counted before splitting, which could exhaust memory.
  const lineEnd = /\r\n|\r|\n/g;
  for (let lines = 1; lineEnd.test(text) && lineEnd.lastIndex < text.length; lines++) {
    if (lines === MAX_LINES) throw new InputError(messages.corpus.tooManyLines(name, MAX_LINES));
  }
  return splitLines(text);
}

function pairOf(source = '', target = ''): Reading {
  if (source && target) return { source, target };
  return source || target ? messages.corpus.skipped.emptySide : undefined;
}

function readTable(file: PairFile): Reading[] {
  const lines = linesOf(file);
  const rows = splitRows(lines);
  const layout = findLayout(rows, file.name);
  return rows.map((row, index) => {
    if (row.length === 0) return undefined;
    if (row.length === 1 && !lines[index].includes('\t')) return messages.corpus.skipped.noTab;
    return rowFault(row, layout) ?? pairOf(row[layout.source], row[layout.target]);
  });
}

function readParallel(first: PairFile, second: PairFile): Reading[] {
  const [sources, targets] = [first, second].map((file) => linesOf(file).map((line) => line.trim()));
  const isTable = (lines: string[]) => lines.filter((line) => line.includes('\t')).length * 2 > lines.length;
  if (isTable(sources) && isTable(targets))
    throw new InputError(messages.corpus.twoTables(first.name, second.name));

  // Blank lines at the end of the longer file are harmless.
  const shared = Math.min(sources.length, targets.length);
  if ([sources, targets].some((lines) => lines.findLastIndex(Boolean) >= shared)) {
    throw new InputError(
      messages.corpus.unequalLines(first.name, sources.length, second.name, targets.length),
    );
  }
  return sources.map((source, index) => pairOf(source, targets[index]));
}

/** The first column, or the first file, is the source. */
export function readPairs(files: readonly PairFile[]): PairsRead {
  checkFiles(files.map((file) => ({ size: file.bytes.length })));
  const readings = files.length === 1 ? readTable(files[0]) : readParallel(files[0], files[1]);
  const { pairs, skipped }: PairsRead = { pairs: [], skipped: [] };
  readings.forEach((reading, index) => {
    if (reading === undefined) return;
    const line = index + 1;
    if (typeof reading === 'string') skipped.push({ line, reason: reading });
    else if (pairs.length === 0 && HEADING.test(reading.source) && HEADING.test(reading.target)) {
      skipped.push({ line, reason: messages.corpus.skipped.header });
    } else pairs.push(reading);
  });
  if (pairs.length === 0) throw new InputError(messages.corpus.noPairs(files[0].name));
  return { pairs, skipped };
}

/** For pairs as they were read, which have no gold links. */
export function swapSides(pairs: readonly Pair[]): Pair[] {
  return pairs.map(({ source, target }) => ({ source: target, target: source }));
}
