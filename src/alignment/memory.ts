/** What training would take, judged from a sample before anything is allocated. */
import { range } from '../base/arrays';
import { InputError } from '../base/input-error';
import { Random } from '../base/random';
import { messages } from '../messages';
import { skipReason, type SentencePair } from './bitext';

/** Sampling stops at whichever comes first. */
const SAMPLE = { pairs: 2000, cells: 400_000 };
/** A slot has its two words, and in each direction a count, a stem's share, and t at three iterations. */
const BYTES = { cell: 4, slot: 72, word: 48, pair: 400 };

export interface SizeEstimate {
  /** Pairs of words that meet. */
  slots: number;
  bytes: number;
}

/** New word pairs keep turning up as a power of the corpus's size. The sample and its first half give the power. */
export function estimateSize(count: number, pairAt: (index: number) => SentencePair): SizeEstimate {
  const met = new Set<string>();
  const growth: number[] = [];
  let [cells, words] = [0, 0];
  for (const index of new Random(1).shuffled(range(count)).slice(0, SAMPLE.pairs)) {
    const pair = pairAt(index);
    if (!skipReason(pair)) {
      const { sourceWords, targetWords } = pair;
      for (const source of sourceWords) for (const target of targetWords) met.add(`${source} ${target}`);
      cells += sourceWords.length * targetWords.length;
      words += sourceWords.length + targetWords.length;
    }
    growth.push(met.size);
    if (cells > SAMPLE.cells) break;
  }
  const scale = count / growth.length;
  const half = Math.floor(growth.length / 2);
  const metInHalf = growth[half - 1] ?? 0;
  const power = metInHalf > 0 ? Math.log(met.size / metInHalf) / Math.log(growth.length / half) : 1;
  const slots = met.size * scale ** Math.min(1, power);
  const bytes = scale * (cells * BYTES.cell + words * BYTES.word) + slots * BYTES.slot + count * BYTES.pair;
  return { slots, bytes };
}

/** The bytes of `budget` that training would leave free, or a refusal. */
export function roomLeft({ bytes }: SizeEstimate, budget: number): number {
  if (bytes <= budget) return budget - bytes;
  throw new InputError(
    messages.alignment.tooLargeForDevice(Math.ceil(bytes / 1e6), Math.floor(budget / 1e6)),
  );
}
