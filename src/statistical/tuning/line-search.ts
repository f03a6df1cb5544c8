/**
 * Och's (2003) exact line search. Along weights + step · direction each candidate's score is a straight line,
 * so a sentence's best candidate changes only at the corners of their upper envelope, and BLEU is constant between.
 */
import { bleuOfCounts, sumCounts, type CandidateList } from './pool';

interface Crossing {
  step: number;
  from: readonly number[];
  to: readonly number[];
}

/** Rounding leaves slivers between crossings that coincide, and no weights can land in one. */
const SLIVER = 1e-7;
/** How far to go past the outermost crossing. */
const MARGIN = 0.1;

function project({ features, counts }: CandidateList, vector: readonly number[], into: Float64Array): void {
  const width = vector.length;
  for (let candidate = 0; candidate < counts.length; candidate++) {
    let total = 0;
    for (let at = 0; at < width; at++) total += features[candidate * width + at] * vector[at];
    into[candidate] = total;
  }
}

/** Walks one sentence's envelope from −∞, appends its corners, and returns the counts of the first winner. */
function walkEnvelope(
  { counts }: CandidateList,
  heights: Float64Array,
  slopes: Float64Array,
  crossings: Crossing[],
): readonly number[] {
  let top = 0;
  for (let line = 1; line < counts.length; line++) {
    if (slopes[line] < slopes[top] || (slopes[line] === slopes[top] && heights[line] > heights[top]))
      top = line;
  }
  const first = counts[top];
  for (;;) {
    let next = -1;
    let step = Infinity;
    for (let line = 0; line < counts.length; line++) {
      if (slopes[line] <= slopes[top]) continue;
      const meets = (heights[top] - heights[line]) / (slopes[line] - slopes[top]);
      if (meets < step) {
        step = meets;
        next = line;
      }
    }
    if (next < 0) return first;
    if (counts[top] !== counts[next]) crossings.push({ step, from: counts[top], to: counts[next] });
    top = next;
  }
}

/** The step with the highest corpus BLEU: the middle of its interval, and the shortest step on a tie. */
export function lineSearch(
  lists: readonly CandidateList[],
  weights: readonly number[],
  direction: readonly number[],
): { step: number; bleu: number } {
  const longest = lists.reduce((most, list) => Math.max(most, list.counts.length), 0);
  const heights = new Float64Array(longest);
  const slopes = new Float64Array(longest);
  const crossings: Crossing[] = [];
  const total = sumCounts(
    lists.map((list) => {
      project(list, weights, heights);
      project(list, direction, slopes);
      return walkEnvelope(list, heights, slopes, crossings);
    }),
  );
  if (crossings.length === 0) return { step: 0, bleu: bleuOfCounts(total) };
  crossings.sort((a, b) => a.step - b.step);

  let best = { step: crossings[0].step - MARGIN, bleu: bleuOfCounts(total) };
  crossings.forEach(({ step: left, from, to }, index) => {
    for (let at = 0; at < total.length; at++) total[at] += to[at] - from[at];
    const right = crossings[index + 1]?.step ?? left + 2 * MARGIN;
    if (right - left < SLIVER) return;
    const step = (left + right) / 2;
    const bleu = bleuOfCounts(total);
    if (bleu > best.bleu || (bleu === best.bleu && Math.abs(step) < Math.abs(best.step)))
      best = { step, bleu };
  });
  return best;
}
