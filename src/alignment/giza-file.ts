/**
 * GIZA++'s A3 files. Each pair has a heading, the words of one side, and the words of the other with the
 * positions that each generates: `NULL ({ }) the ({ 1 }) cat ({ 2 3 })`.
 */
import { sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import type { Link } from '../corpus/corpus';
import { messages } from '../messages';
import type { SentencePair } from './bitext';
import { splitWords } from './pair-file';

export const GIZA_HEADING = /^\s*# Sentence pair \(0*([1-9]\d*)\)/;
const GENERATOR = /(?:^|\s)(\S+) \(\{([\d ]*)\}\)/g;

/** Its source is GIZA++'s: the side that generates. Links count from 1. */
export interface GizaRecord extends SentencePair {
  /** From 0, as the heading numbers it. */
  pair: number;
  /** The line of its links. */
  line: number;
  links: Link[];
}

export function readGiza(lines: readonly string[], name: string): GizaRecord[] {
  const records: GizaRecord[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!lines[at].trim()) continue;
    const heading = GIZA_HEADING.exec(lines[at]);
    const [empty, ...generators] = (lines[at + 2] ?? '').matchAll(GENERATOR);
    if (!heading || empty?.[1] !== 'NULL' || lines[at + 2].replace(GENERATOR, '').trim())
      throw new InputError(messages.alignment.linkFile.notGiza(name, at + 1));
    records.push({
      pair: Number(heading[1]) - 1,
      line: at + 3,
      sourceWords: generators.map(([, word]) => word),
      targetWords: splitWords(lines[at + 1]),
      links: generators.flatMap(([, , positions], index) =>
        splitWords(positions).map((position): Link => [index + 1, Number(position)]),
      ),
    });
    at += 2;
  }
  return records;
}

function turned({ sourceWords, targetWords, links, ...place }: GizaRecord): GizaRecord {
  return {
    ...place,
    sourceWords: targetWords,
    targetWords: sourceWords,
    links: links.map(([i, j]) => [j, i]),
  };
}

/** GIZA++ is run in both directions. The words tell which this was, and must be as many as the corpus's. */
export function facingCorpus(
  records: GizaRecord[],
  pairs: readonly SentencePair[],
  name: string,
): GizaRecord[] {
  const agreement = ({ sourceWords, pair }: GizaRecord): number => {
    const own = pairs[pair].sourceWords;
    const same = sourceWords.filter((word, at) => word.toLowerCase() === own[at]?.toLowerCase());
    return same.length + Number(sourceWords.length === own.length);
  };
  const other = records.map(turned);
  const facing = sum(other.map(agreement)) > sum(records.map(agreement)) ? other : records;
  for (const record of facing) {
    const [found, wanted] = [record, pairs[record.pair]].map((pair) => [
      pair.sourceWords.length,
      pair.targetWords.length,
    ]);
    if (found.join() !== wanted.join())
      throw new InputError(messages.alignment.linkFile.otherWords(name, record.line, found, wanted));
  }
  return facing;
}
