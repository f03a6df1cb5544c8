/** An aligner's links for sentences that another tokeniser cut. */
import { alignPair, type Aligner } from '../alignment/aligner';
import { wordsOfPieces } from '../alignment/attention-links';
import { skipReason, type SentencePair } from '../alignment/bitext';
import { sortLinks } from '../alignment/links';
import { range } from '../base/arrays';
import { sides, type Link } from '../corpus/corpus';
import { wordsOf } from '../text/word-spans';
import type { Fit } from './fit';
import type { OutsideSentence } from './sentence';

/** For each of the aligner's words, the file's words that share letters with it. */
function overlaps(theirs: readonly string[], ours: readonly string[]): number[][] {
  const [startsIn, holds] = [wordsOfPieces(theirs, ours), wordsOfPieces(ours, theirs)];
  return theirs.map((_, word) =>
    range(ours.length).filter((own) => startsIn[word] === own || holds[own] === word),
  );
}

/** Between the file's own words, so that a word is the same in every figure. */
export function wordLinks(
  aligner: Aligner,
  { reversed }: Fit,
  pair: SentencePair,
  sentence: OutsideSentence,
): Link[] {
  if (skipReason(pair)) return [];
  const links = reversed
    ? alignPair(aligner, { sourceWords: pair.targetWords, targetWords: pair.sourceWords }).map(
        ([target, source]): Link => [source, target],
      )
    : alignPair(aligner, pair);
  const [sources, targets] = sides.map((side) =>
    overlaps(
      pair[`${side}Words`],
      wordsOf(sentence[side]).map(({ text }) => text),
    ),
  );
  return sortLinks(
    links.flatMap(([source, target]) =>
      sources[source].flatMap((from) => targets[target].map((to): Link => [from, to])),
    ),
  );
}
