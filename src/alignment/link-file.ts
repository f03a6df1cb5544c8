/** Pharaoh files have a line of links for each pair, NAACL `.wa` files a line for each link, and A3 files a record. */
import { range } from '../base/arrays';
import { InputError } from '../base/input-error';
import type { Link } from '../corpus/corpus';
import type { Numbering } from '../corpus/read-pairs';
import { messages } from '../messages';
import type { ReferenceLinks } from '../metrics/aer';
import type { SentencePair } from './bitext';
import { facingCorpus, GIZA_HEADING, readGiza } from './giza-file';
import { compareLinks, sortLinks } from './links';

/** The number of a sentence's first word. */
export type Base = 0 | 1;

export interface LinkFile {
  format: 'pharaoh' | 'naacl' | 'giza';
  base: Base;
  /** Whether the file fits either base and 0 was taken, which the user should be told. */
  baseAssumed: boolean;
  /** The pairs that the file covers, in order, with 0-based links. `index` is the pair's place in the corpus. */
  references: (ReferenceLinks & { index: number })[];
}

interface WrittenLink {
  link: Link;
  sure: boolean;
  pair: number;
  line: number;
  text: string;
}

const PHARAOH_LINK = /^(\d+)([-?p])(\d+)$/i;
const NAACL_START = /^\s*\d+\s+\d+\s+\d+(\s|$)/;
/** Sentence, two positions, an optional kind and an optional confidence. */
const NAACL_LINE = /^(0*[1-9]\d*)\s+(\d+)\s+(\d+)(?:\s+([SP]))?(?:\s+[\d.]+)?$/i;

function readPharaoh(lines: readonly string[], name: string): WrittenLink[] {
  return lines.flatMap((line, pair) =>
    (line.match(/\S+/g) ?? []).map((text): WrittenLink => {
      const match = PHARAOH_LINK.exec(text);
      if (!match) throw new InputError(messages.alignment.linkFile.notPharaoh(name, pair + 1, text));
      return {
        link: [Number(match[1]), Number(match[3])],
        sure: match[2] === '-',
        pair,
        line: pair + 1,
        text,
      };
    }),
  );
}

function readNaacl(lines: readonly string[], name: string): WrittenLink[] {
  return lines.flatMap((line, index): WrittenLink[] => {
    const text = line.trim();
    if (!text) return [];
    const match = NAACL_LINE.exec(text);
    if (!match) throw new InputError(messages.alignment.linkFile.notNaacl(name, index + 1, text));
    const [sentence, source, target] = match.slice(1, 4).map(Number);
    return [
      {
        link: [source, target],
        sure: match[4]?.toUpperCase() !== 'P',
        pair: sentence - 1,
        line: index + 1,
        text,
      },
    ];
  });
}

/** A position 0 shows that a file counts from 0, and a position equal to a sentence's length that it counts from 1. */
function evidentBase(written: WrittenLink[], pairs: readonly SentencePair[]): Base | undefined {
  if (written.some(({ link }) => link.includes(0))) return 0;
  const reachesLength = ({ link, pair }: WrittenLink): boolean =>
    link[0] === pairs[pair].sourceWords.length || link[1] === pairs[pair].targetWords.length;
  return written.some(reachesLength) ? 1 : undefined;
}

function collect(
  written: WrittenLink[],
  covered: number[],
  pairs: readonly SentencePair[],
  base: Base,
  name: string,
): LinkFile['references'] {
  const byPair = new Map(covered.map((index) => [index, { sure: [] as Link[], possible: [] as Link[] }]));
  for (const { link, sure, pair, line, text } of written) {
    const [source, target] = [link[0] - base, link[1] - base];
    const [left, right] = [pairs[pair].sourceWords.length, pairs[pair].targetWords.length];
    if (source < 0 || target < 0 || source >= left || target >= right) {
      throw new InputError(messages.alignment.linkFile.outOfRange(name, line, text, base, left, right));
    }
    byPair.get(pair)?.[sure ? 'sure' : 'possible'].push([source, target]);
  }
  return [...byPair].map(([index, { sure, possible }]) => ({
    index,
    sure: sortLinks(sure),
    possible: compareLinks(possible, sure).onlyFirst,
  }));
}

/** How a file's lines, or its sentence numbers, name the pairs. */
interface Counting {
  /** How many the corpus has. */
  count: number;
  /** Undefined for a line that holds no pair, and for a pair beyond those given. */
  pairAt(entry: number): number | undefined;
}

/** Leaves out what belongs to no pair given. */
function placed<Item extends { pair: number }>(
  items: Item[],
  { count, pairAt }: Counting,
  name: string,
): Item[] {
  if (reachOf(items) > count)
    throw new InputError(messages.alignment.linkFile.tooManyPairs(name, reachOf(items), count));
  const kept = items.flatMap((item) => {
    const pair = pairAt(item.pair);
    return pair === undefined ? [] : { ...item, pair };
  });
  if (kept.length === 0) throw new InputError(messages.alignment.linkFile.empty(name));
  return kept;
}

const reachOf = (items: { pair: number }[]): number =>
  items.reduce((most, { pair }) => Math.max(most, pair + 1), 0);
const namedPairs = (items: { pair: number }[]): number[] =>
  [...new Set(items.map(({ pair }) => pair))].sort((a, b) => a - b);

/** A file that has been read, but not yet laid over the pairs. */
interface Reading {
  format: LinkFile['format'];
  /** The last line or sentence number that has links. */
  extent: number;
  over(counting: Counting): LinkFile;
}

function readAnyFormat(
  lines: readonly string[],
  name: string,
  pairs: readonly SentencePair[],
  base?: Base,
): Reading {
  const first = lines.find((line) => line.trim()) ?? '';
  const fromOne = (format: LinkFile['format'], written: WrittenLink[], covered: number[]): LinkFile => ({
    format,
    base: 1,
    baseAssumed: false,
    references: collect(written, covered, pairs, 1, name),
  });
  if (GIZA_HEADING.test(first)) {
    const records = readGiza(lines, name);
    const over = (counting: Counting): LinkFile => {
      const facing = facingCorpus(placed(records, counting, name), pairs, name);
      const written = facing.flatMap(({ links, pair, line }) =>
        links.map((link) => ({ link, sure: true, pair, line, text: link.join('-') })),
      );
      return fromOne('giza', written, namedPairs(facing));
    };
    return { format: 'giza', extent: reachOf(records), over };
  }
  if (NAACL_START.test(first)) {
    const all = readNaacl(lines, name);
    const over = (counting: Counting): LinkFile => {
      const written = placed(all, counting, name);
      // Position 0 is NULL, and a link to NULL only says that a word has no link.
      return fromOne(
        'naacl',
        written.filter(({ link }) => !link.includes(0)),
        namedPairs(written),
      );
    };
    return { format: 'naacl', extent: reachOf(all), over };
  }
  const all = readPharaoh(lines, name);
  const over = (counting: Counting): LinkFile => {
    const written = placed(all, counting, name);
    // Blank lines at the end are pairs without links only if they bring the file to the corpus's length.
    const entries = range(lines.length === counting.count ? lines.length : reachOf(all));
    const covered = entries.flatMap((entry) => counting.pairAt(entry) ?? []);
    const known = base ?? evidentBase(written, pairs);
    const references = collect(written, covered, pairs, known ?? 0, name);
    return { format: 'pharaoh', base: known ?? 0, baseAssumed: known === undefined, references };
  };
  return { format: 'pharaoh', extent: reachOf(all), over };
}

/** What a file is, and how far it reaches, before its pairs are chosen. */
export function surveyLinkFile(lines: readonly string[], name: string): Omit<Reading, 'over'> {
  const { format, extent } = readAnyFormat(lines, name, []);
  return { format, extent };
}

/** Where the pairs that are given stand in their corpus's file, which may have more. */
export interface CorpusLines extends Numbering {
  pairCount: number;
  /** Whether a link file is taken to count lines even when it is short enough to count pairs. */
  prefersLines?: boolean;
}

/**
 * Reads any of the formats for the first of these pairs. `base` settles how a Pharaoh file counts. Given the
 * `corpus`, the file may count its lines, skipped ones included: its length tells, unless its links do not fit.
 */
export function parseLinkFile(
  lines: readonly string[],
  name: string,
  pairs: readonly SentencePair[],
  base?: Base,
  corpus?: CorpusLines,
): LinkFile {
  const { extent, over } = readAnyFormat(lines, name, pairs, base);
  const byPair: Counting = {
    count: corpus?.pairCount ?? pairs.length,
    pairAt: (entry) => (entry < pairs.length ? entry : undefined),
  };
  if (!corpus) return over(byPair);
  const pairOfLine = new Map(corpus.places.slice(0, pairs.length).map((place, pair) => [place, pair]));
  const byLine: Counting = { count: corpus.placeCount, pairAt: (entry) => pairOfLine.get(entry) };

  // Blank lines at the end add to its length only if it is blank at every skipped line too.
  const keepsStep =
    lines.length === corpus.placeCount && lines.every((line, at) => pairOfLine.has(at) || !line.trim());
  const countsLines = corpus.prefersLines || keepsStep || extent > corpus.pairCount;
  let fault: unknown;
  for (const counting of countsLines ? [byLine, byPair] : [byPair, byLine]) {
    try {
      return over(counting);
    } catch (error) {
      fault ??= error;
    }
  }
  throw fault;
}

function inOrder({ sure, possible }: ReferenceLinks): { link: Link; isSure: boolean }[] {
  const sureLinks = new Set(sure);
  return sortLinks([...sure, ...possible]).map((link) => ({ link, isSure: sureLinks.has(link) }));
}

export function formatPharaoh(
  pairs: readonly ReferenceLinks[],
  base: Base = 0,
  possibleMark: '?' | 'p' = '?',
): string {
  const line = (pair: ReferenceLinks): string =>
    inOrder(pair)
      .map(({ link, isSure }) => `${link[0] + base}${isSure ? '-' : possibleMark}${link[1] + base}`)
      .join(' ');
  return pairs.map((pair) => `${line(pair)}\n`).join('');
}

export function formatNaacl(pairs: readonly ReferenceLinks[]): string {
  return pairs
    .flatMap((pair, index) =>
      inOrder(pair).map(
        ({ link, isSure }) => `${index + 1} ${link[0] + 1} ${link[1] + 1} ${isSure ? 'S' : 'P'}\n`,
      ),
    )
    .join('');
}
