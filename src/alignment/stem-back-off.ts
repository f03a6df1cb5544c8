/**
 * An M step for small corpora, where most words are too rare to learn alone. A word's stem is its first few
 * letters, without case or accents, and t(f | e) leans on t(stem of f | stem of e) × P(f | its stem).
 */
import { sum } from '../base/arrays';
import { sumBy, type Lexicon, type LexiconCounts, type SlotWords } from './lexicon';
import type { Direction } from './settings';
import { orient, type WordPairs } from './word-pairs';

const STEM_LETTERS = 5;
/** How many occurrences' worth of its stem's translations a word starts with. */
const STEM_STRENGTH = 5;
/** The count added when two stems are spelled alike: names, numbers and cognates. */
const SAME_STEM_COUNT = 4;
/** Added to each stem's total, so that a rare one cannot claim all the words around it. */
const UNSEEN_COUNT = 30;

export interface Stems {
  /** The stem of each word. Both languages share the ids. */
  source: Int32Array;
  target: Int32Array;
  stemCount: number;
  /** The pair of stems of each slot. */
  stemPairs: Int32Array;
  stemPairCount: number;
}

function stemOf(word: string): string {
  const bare = word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  return [...bare.normalize('NFC')].slice(0, STEM_LETTERS).join('');
}

export function findStems({ source, target, rowStarts, targets }: WordPairs): Stems {
  const ids = new Map<string, number>();
  const idOf = (stem: string): number => ids.get(stem) ?? ids.set(stem, ids.size).size - 1;
  const [sourceStems, targetStems] = [source, target].map(({ words }) =>
    Int32Array.from(words, (word) => idOf(stemOf(word))),
  );
  const stemPairs = new Int32Array(targets.length);
  const lastSeenWith = new Int32Array(ids.size).fill(-1);
  const pairOfTarget = new Int32Array(ids.size);
  let stemPairCount = 0;
  for (const word of [...sourceStems.keys()].sort((a, b) => sourceStems[a] - sourceStems[b])) {
    for (let slot = rowStarts[word]; slot < rowStarts[word + 1]; slot++) {
      const stem = targetStems[targets[slot]];
      if (lastSeenWith[stem] !== sourceStems[word]) pairOfTarget[stem] = stemPairCount++;
      lastSeenWith[stem] = sourceStems[word];
      stemPairs[slot] = pairOfTarget[stem];
    }
  }
  return { source: sourceStems, target: targetStems, stemCount: ids.size, stemPairs, stemPairCount };
}

/** P(word | its stem), from how often each word was generated. */
function sharesOfStem(
  counts: LexiconCounts,
  generated: Int32Array,
  stems: Int32Array,
  size: number,
): Float64Array {
  const uses = sumBy(counts.words, generated, stems.length).map(
    (count, word) => count + counts.fromNull[word],
  );
  const totals = sumBy(uses, stems, size);
  return uses.map((count, word) => count / (totals[stems[word]] || 1));
}

export function backOffToStems(
  counts: LexiconCounts,
  slots: SlotWords,
  stems: Stems,
  direction: Direction,
): Lexicon {
  const { given: givenStems, generated: generatedStems } = orient(direction, stems.source, stems.target);
  const totals = sumBy(counts.words, slots.given, slots.givenWords);
  const stemTotals = sumBy(totals, givenStems, stems.stemCount);
  const stemCounts = sumBy(counts.words, stems.stemPairs, stems.stemPairCount);
  const shares = sharesOfStem(counts, slots.generated, generatedStems, stems.stemCount);
  const words = new Float32Array(counts.words.length);
  for (let slot = 0; slot < words.length; slot++) {
    const e = slots.given[slot];
    const f = slots.generated[slot];
    const alike = givenStems[e] === generatedStems[f] ? SAME_STEM_COUNT : 0;
    const byStem = (stemCounts[stems.stemPairs[slot]] + alike) / (stemTotals[givenStems[e]] + UNSEEN_COUNT);
    words[slot] = (counts.words[slot] + STEM_STRENGTH * byStem * shares[f]) / (totals[e] + STEM_STRENGTH);
  }
  // NULL is discounted like a stem. Otherwise, in a tiny corpus, it would outbid every word.
  const nullTotal = sum(counts.fromNull) + UNSEEN_COUNT;
  return { words, fromNull: Float32Array.from(counts.fromNull, (count) => count / nullTotal) };
}
