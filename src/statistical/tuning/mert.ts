/** Minimum error rate training (Och 2003): decode, pool the n-best lists, climb BLEU on the pool, and repeat. */
import { argmax, range, sum } from '../../base/arrays';
import { Random } from '../../base/random';
import { corpusSettings } from '../../metrics/bleu-settings';
import { tokenizerFor } from '../../metrics/tokenizer-choice';
import { lineSearch } from './line-search';
import { bleuOfCounts, Pool, sumCounts, type Candidate, type CandidateList } from './pool';

export interface TuningRound {
  weights: number[];
  /** Of the decoder's own best translations with these weights, lower-cased. */
  bleu: number;
}

export interface Tuning {
  /** Those of the round with the highest BLEU, so never worse on dev than the start. */
  weights: number[];
  rounds: TuningRound[];
}

export interface TuningTask {
  start: readonly number[];
  /** One for each dev sentence. */
  references: readonly string[];
  /** An n-best list for each dev sentence, best first. An empty list counts as an empty translation. */
  decode: (weights: readonly number[]) => readonly (readonly Candidate[])[];
  /** The most times that dev is decoded. */
  rounds: number;
  seed: number;
}

const RESTARTS = 2;
const MOST_SWEEPS = 6;
const SMALLEST_GAIN = 0.005;

/** Only ratios change a ranking, but a decoder's thresholds see the scale. */
function withNorm(vector: readonly number[], norm: number): number[] {
  const scale = norm / sum(vector.map(Math.abs));
  return vector.map((value) => value * scale);
}

/** Sweeps of line searches, along each axis and as many random directions (Cer et al. 2008). */
function climb(
  lists: readonly CandidateList[],
  start: readonly number[],
  random: Random,
): { weights: number[]; bleu: number } {
  let weights = withNorm(start, 1);
  let bleu = -Infinity;
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const before = bleu;
    const axes = range(start.length).map((axis) => start.map((_, at) => Number(at === axis)));
    const oblique = axes.map(() =>
      withNorm(
        start.map(() => random.next() - 0.5),
        1,
      ),
    );
    for (const direction of random.shuffled([...axes, ...oblique])) {
      const found = lineSearch(lists, weights, direction);
      if (found.bleu <= bleu) continue;
      bleu = found.bleu;
      weights = withNorm(
        weights.map((weight, at) => weight + found.step * direction[at]),
        1,
      );
    }
    if (bleu - before < SMALLEST_GAIN) break;
  }
  return { weights, bleu };
}

export function tuneWeights({ start, references, decode, rounds, seed }: TuningTask): Tuning {
  if (references.length === 0) return { weights: [...start], rounds: [] };
  const random = new Random(seed);
  const pool = new Pool(references, {
    ...corpusSettings,
    tokenizer: tokenizerFor(references),
    lowercase: true,
  });
  const nothing = [{ text: '', features: start.map(() => 0) }];
  const history: TuningRound[] = [];
  const bestRound = (): TuningRound => history[argmax(history.map((round) => round.bleu))];
  let weights = [...start];
  for (;;) {
    const before = pool.size;
    const firsts = decode(weights).map(
      (list, sentence) =>
        (list.length > 0 ? list : nothing).map((candidate) => pool.add(sentence, candidate))[0],
    );
    const round = { weights, bleu: bleuOfCounts(sumCounts(firsts)) };
    history.push(round);
    if (history.length >= rounds || pool.size === before || round.bleu > 100 - SMALLEST_GAIN) break;

    const from = bestRound().weights;
    const shaken = range(RESTARTS).map(() => from.map((weight) => weight * 2 * random.next()));
    const peaks = [from, ...shaken].map((point) => climb(pool.lists, point, random));
    weights = withNorm(peaks[argmax(peaks.map((peak) => peak.bleu))].weights, sum(start.map(Math.abs)));
  }
  return { weights: bestRound().weights, rounds: history };
}
