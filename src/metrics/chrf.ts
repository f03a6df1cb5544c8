/** chrF (Popović 2015) with sacreBLEU's defaults: character n-grams up to 6, β = 2, spaces ignored. */
import { argmax, range, sum } from '../base/arrays';
import { InputError } from '../base/input-error';
import { messages } from '../messages';
import { clippedCounts, countNgrams } from './ngrams';
import type { Segment } from './segments';
import { tokenize, type Tokenization } from './tokenizers';

const maxOrder = 6;
/** Recall counts β times as much as precision. */
const beta = 2;

export interface ChrfCounts {
  matches: number;
  candidateTotal: number;
  referenceTotal: number;
}

export interface ChrfScore {
  /** From 0 to 100. */
  score: number;
  /** From 0 to 1: the means over the orders that both sides have. */
  precision: number;
  recall: number;
  /** Index 0 is order 1. */
  orders: ChrfCounts[];
}

export interface ChrfResult extends ChrfScore {
  signature: string;
}

type ChrfSettings = Pick<Tokenization, 'lowercase'>;

/** F = (1 + β²) P R / (β² P + R) */
export function scoreChrf(orders: ChrfCounts[]): ChrfScore {
  if (orders[0].matches === 0) return { score: 0, precision: 0, recall: 0, orders };
  const shared = orders.filter((order) => order.candidateTotal > 0 && order.referenceTotal > 0);
  const precision = sum(shared.map((order) => order.matches / order.candidateTotal)) / shared.length;
  const recall = sum(shared.map((order) => order.matches / order.referenceTotal)) / shared.length;
  const fScore = ((1 + beta ** 2) * precision * recall) / (beta ** 2 * precision + recall);
  return { score: 100 * fScore, precision, recall, orders };
}

/** Unlike BLEU, chrF does not pool the references: the one that scores best supplies all the counts. */
function countSegment(segment: Segment, characters: Tokenization): ChrfCounts[] {
  if (segment.references.length === 0) throw new InputError(messages.metrics.noReference);
  const references = segment.references.map((reference) => tokenize(reference, characters));
  const orders = countNgrams(tokenize(segment.candidate, characters), references, maxOrder);
  const options = references.map((_, index) =>
    orders.map(({ candidate, references: { [index]: reference } }) => ({
      matches: sum(clippedCounts({ candidate, references: [reference] })),
      // The candidate is not charged for an order that the reference is too short to have.
      candidateTotal: reference.ids.length > 0 ? candidate.ids.length : 0,
      referenceTotal: reference.ids.length,
    })),
  );
  return options[argmax(options.map((counts) => scoreChrf(counts).score))];
}

/** Each sentence's counts by order. Like BLEU's, they may be taken in chunks. */
export function chrfStatistics(segments: readonly Segment[], { lowercase }: ChrfSettings): ChrfCounts[][] {
  return segments.map((segment) => countSegment(segment, { tokenizer: 'char', lowercase }));
}

/** Pass `sentences` if the segments have been counted already. */
export function corpusChrf(
  segments: readonly Segment[],
  settings: ChrfSettings,
  sentences: readonly ChrfCounts[][] = chrfStatistics(segments, settings),
): ChrfResult {
  const orders = range(maxOrder).map((index) => ({
    matches: sum(sentences.map((counts) => counts[index].matches)),
    candidateTotal: sum(sentences.map((counts) => counts[index].candidateTotal)),
    referenceTotal: sum(sentences.map((counts) => counts[index].referenceTotal)),
  }));
  const casing = settings.lowercase ? 'lc' : 'mixed';
  const signature = `nrefs:${segments[0].references.length}|case:${casing}|eff:yes|nc:${maxOrder}|nw:0|space:no|version:2.6.0`;
  return { ...scoreChrf(orders), signature };
}

/** One candidate against one reference, from 0 to 100. */
export function sentenceChrf(candidate: string, reference: string, settings: ChrfSettings): number {
  return corpusChrf([{ candidate, references: [reference] }], settings).score;
}
