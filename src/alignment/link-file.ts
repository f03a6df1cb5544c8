/** Pharaoh files have a line of links for each pair. NAACL `.wa` files have a line for each link. */
import { range } from '../base/arrays';
import { InputError } from '../base/input-error';
import type { Link } from '../corpus/corpus';
import { messages } from '../messages';
import type { ReferenceLinks } from '../metrics/aer';
import type { SentencePair } from './bitext';
import { compareLinks, sortLinks } from './links';

/** The number of a sentence's first word. */
export type Base = 0 | 1;

export interface LinkFile {
  format: 'pharaoh' | 'naacl';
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

/** Reads either format for the first of these pairs. `base` settles how a Pharaoh file counts. */
export function parseLinkFile(
  lines: readonly string[],
  name: string,
  pairs: readonly SentencePair[],
  base?: Base,
): LinkFile {
  const naacl = NAACL_START.test(lines.find((line) => line.trim()) ?? '');
  const written = naacl ? readNaacl(lines, name) : readPharaoh(lines, name);
  if (written.length === 0) throw new InputError(messages.alignment.linkFile.empty(name));
  const reach = written.reduce((most, { pair }) => Math.max(most, pair + 1), 0);
  if (reach > pairs.length)
    throw new InputError(messages.alignment.linkFile.tooManyPairs(name, reach, pairs.length));

  if (naacl) {
    const covered = [...new Set(written.map(({ pair }) => pair))].sort((a, b) => a - b);
    // Position 0 is NULL, and a link to NULL only says that a word has no link.
    const real = written.filter(({ link }) => !link.includes(0));
    return {
      format: 'naacl',
      base: 1,
      baseAssumed: false,
      references: collect(real, covered, pairs, 1, name),
    };
  }
  // Blank lines at the end are pairs without links only if they bring the file to the corpus's length.
  const covered = range(lines.length === pairs.length ? pairs.length : reach);
  const known = base ?? evidentBase(written, pairs);
  const references = collect(written, covered, pairs, known ?? 0, name);
  return { format: 'pharaoh', base: known ?? 0, baseAssumed: known === undefined, references };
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
