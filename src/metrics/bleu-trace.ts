/** One sentence's BLEU with every n-gram that went into it. Positions count tokens from 0. */
import { argmax } from '../base/arrays';
import { corpusBleu, type BleuResult } from './bleu';
import type { OrderScore } from './bleu-score';
import type { BleuSettings } from './bleu-settings';
import { countSegment } from './bleu-statistics';
import { clippedCounts, ngramPositions, type NgramCounts } from './ngrams';
import type { Segment } from './segments';

/** `clipped`: a reference has the n-gram, but earlier occurrences have used up its count. */
export type NgramStatus = 'matched' | 'clipped' | 'missed';

/** A distinct n-gram of the candidate: one row of the table. */
export interface NgramTrace {
  tokens: string[];
  /** Where it starts in the candidate. */
  positions: number[];
  count: number;
  /** Where it starts in each reference, so the lengths are its counts there. */
  referencePositions: number[][];
  largestReferenceCount: number;
  clippedCount: number;
  /** The first reference that has the largest count, or null if none has the n-gram. */
  supplyingReference: number | null;
}

/** One n-gram at one place in the candidate: one mark on the sentence. */
export interface NgramOccurrence {
  position: number;
  /** An index into the order's `ngrams`. */
  ngram: number;
  status: NgramStatus;
  /** The place in the supplying reference that it is paired with; null unless it is matched. */
  partner: { reference: number; position: number } | null;
}

export interface OrderTrace extends OrderScore {
  /** In order of first appearance. */
  ngrams: NgramTrace[];
  /** One for each position at which an n-gram starts. */
  occurrences: NgramOccurrence[];
}

export interface BleuTrace extends BleuResult {
  /** The tokens that were scored. */
  candidate: string[];
  references: string[][];
  /** The index of the reference that gives `referenceLength`. */
  closestReference: number;
  orders: OrderTrace[];
}

function traceNgrams(candidate: readonly string[], order: number, counts: NgramCounts): NgramTrace[] {
  const clipped = clippedCounts(counts);
  const inReferences = counts.references.map(ngramPositions);
  return ngramPositions(counts.candidate).map((positions, id) => {
    const referencePositions = inReferences.map((reference) => reference[id]);
    const richest = argmax(referencePositions.map(({ length }) => length));
    return {
      tokens: candidate.slice(positions[0], positions[0] + order),
      positions,
      count: positions.length,
      referencePositions,
      largestReferenceCount: referencePositions[richest].length,
      clippedCount: clipped[id],
      supplyingReference: clipped[id] > 0 ? richest : null,
    };
  });
}

/** BLEU only counts, so which occurrence is clipped is a convention: they pair off from the left. */
function traceOccurrences(ngrams: readonly NgramTrace[]): NgramOccurrence[] {
  return ngrams
    .flatMap(({ positions, clippedCount, referencePositions, supplyingReference: reference }, ngram) =>
      positions.map((position, rank): NgramOccurrence => {
        if (reference === null) return { position, ngram, status: 'missed', partner: null };
        if (rank >= clippedCount) return { position, ngram, status: 'clipped', partner: null };
        const partner = { reference, position: referencePositions[reference][rank] };
        return { position, ngram, status: 'matched', partner };
      }),
    )
    .sort((first, second) => first.position - second.position);
}

export function traceBleu(segment: Segment, settings: BleuSettings): BleuTrace {
  const { candidate, references, closestReference, orders, statistics } = countSegment(segment, settings);
  const result = corpusBleu([segment], settings, [statistics]);
  return {
    ...result,
    candidate,
    references,
    closestReference,
    orders: result.orders.map((score, index) => {
      const ngrams = traceNgrams(candidate, score.order, orders[index]);
      return { ...score, ngrams, occurrences: traceOccurrences(ngrams) };
    }),
  };
}
