/** For tests and scripts: the Canadian Hansards, with the human links of the HLT-NAACL 2003 shared task. */
import { readRealData } from '../corpus/real-data';
import { scoreLinks, type AlignmentScore } from '../metrics/aer';
import { decodeText, splitLines } from '../text/lines';
import { alignPair, type Aligner, type LinkMethod } from './aligner';
import type { SentencePair } from './bitext';
import { parseLinkFile, type LinkFile } from './link-file';
import { parsePairLines } from './pair-file';

export interface LinkedPairs {
  pairs: SentencePair[];
  references: LinkFile['references'];
}

export function realLines(file: string): string[] {
  return splitLines(decodeText(readRealData(file), file));
}

function linked(lines: string[], linkFile: string): LinkedPairs {
  const pairs = parsePairLines(lines, linkFile);
  return { pairs, references: parseLinkFile(realLines(linkFile), linkFile, pairs).references };
}

/** The corpus, whose first 447 pairs are the test set. */
export function hansards(): LinkedPairs {
  return linked(realLines('hansards/corpus.en-fr'), 'hansards/gold.links');
}

/** The 37 pairs on which settings are chosen. */
export function hansardsDev(): LinkedPairs {
  const french = realLines('formats/naacl-dev.f');
  const lines = realLines('formats/naacl-dev.e').map((english, index) => `${english} ||| ${french[index]}`);
  return linked(
    lines.map((line) => line.toLowerCase()),
    'formats/naacl-dev.wa',
  );
}

export function scoreAligner(
  aligner: Aligner,
  { pairs, references }: LinkedPairs,
  method: LinkMethod,
): AlignmentScore {
  return scoreLinks(
    references.map(({ index }) => alignPair(aligner, pairs[index], method)),
    references,
  );
}
