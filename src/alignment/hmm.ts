/**
 * The HMM of Vogel et al. (1996). Its state is k, the position of the last link (0 before the first).
 * A word that comes from NULL leaves k as it is.
 */
import { argmax } from '../base/arrays';
import {
  BUCKETS,
  countJumps,
  FAR_RIGHT,
  maximiseJumps,
  NEAR,
  NULL_PROBABILITY,
  startJumps,
  STAY,
  stepProbabilities,
} from './jumps';
import { scratch, type Grid, type Model, type Tables } from './model';

const stateScratch = scratch();
const scaleScratch = scratch();
const takenScratch = scratch();
const laterScratch = scratch();
const arrivalScratch = scratch();
const cumulativeScratch = scratch();
const originScratch = scratch();

interface ForwardPass {
  /** P(k | the first j words) at [j × (l + 1) + k]. Each row sums to 1, so no length underflows. */
  states: Float64Array;
  /** P(word j | the words before it). */
  scales: Float64Array;
}

/** Leaves P(j links to i | the words up to j) in the posterior, for the backward pass to finish. */
function forward({ given, generated, t, posterior }: Grid, steps: Float64Array): ForwardPass {
  const l = given.length;
  const states = stateScratch((generated.length + 1) * (l + 1));
  const scales = scaleScratch(generated.length);
  states.fill(0, 1, l + 1)[0] = 1;
  for (let j = 0, row = 0; j < generated.length; j++, row += l + 1) {
    let far = 0;
    for (let i = l; i >= 1; i--) {
      if (i + STAY <= l) far += states[row + i + STAY] * steps[(i + STAY) * BUCKETS];
      posterior[row + i] = far;
    }
    const fromNull = NULL_PROBABILITY * t[row];
    let total = fromNull;
    far = 0;
    for (let i = 1; i <= l; i++) {
      if (i >= STAY) far += states[row + i - STAY] * steps[(i - STAY) * BUCKETS + FAR_RIGHT];
      let reach = posterior[row + i] + far;
      const last = Math.min(l, i + NEAR);
      for (let k = Math.max(0, i - NEAR); k <= last; k++)
        reach += states[row + k] * steps[k * BUCKETS + STAY + i - k];
      total += posterior[row + i] = reach * t[row + i];
    }
    posterior[row] = 0;
    const scale = 1 / total;
    for (let k = 0; k <= l; k++) {
      posterior[row + k] *= scale;
      states[row + l + 1 + k] = posterior[row + k] + states[row + k] * fromNull * scale;
    }
    scales[j] = total;
  }
  return { states, scales };
}

/** Finishes the posterior, and returns the expected jumps from each position, laid out like `steps`. */
function backward({ given, t, posterior }: Grid, steps: Float64Array, pass: ForwardPass): Float64Array {
  const { states, scales } = pass;
  const l = given.length;
  const taken = takenScratch(steps.length).fill(0);
  // P(the words after j | k), in the scale of the forward pass.
  const later = laterScratch(l + 1).fill(1);
  const arrival = arrivalScratch(l + 1);
  const cumulative = cumulativeScratch(l + 2).fill(0);
  for (let j = scales.length - 1; j >= 0; j--) {
    const row = j * (l + 1);
    const scale = 1 / scales[j];
    for (let i = 1; i <= l; i++) {
      posterior[row + i] *= later[i];
      arrival[i] = t[row + i] * later[i] * scale;
    }
    // Both far sums are built by adding, since a difference of running totals would lose the small terms.
    for (let i = l; i >= 1; i--) cumulative[i] = cumulative[i + 1] + arrival[i];
    let farLeft = 0;
    const fromNull = NULL_PROBABILITY * t[row] * scale;
    for (let k = 0; k <= l; k++) {
      const state = states[row + k];
      const first = k * BUCKETS;
      if (k > STAY) farLeft += arrival[k - STAY];
      const left = steps[first] * farLeft;
      const right = k + STAY <= l ? steps[first + FAR_RIGHT] * cumulative[k + STAY] : 0;
      taken[first] += state * left;
      taken[first + FAR_RIGHT] += state * right;
      let onward = left + right;
      const last = Math.min(l, k + NEAR);
      for (let i = Math.max(1, k - NEAR), at = first + STAY + i - k; i <= last; i++, at++) {
        const path = steps[at] * arrival[i];
        onward += path;
        taken[at] += state * path;
      }
      posterior[row] += state * fromNull * later[k];
      later[k] = onward + fromNull * later[k];
    }
  }
  return taken;
}

/** For each position i, the best score[k] × P(i | k) and its k. */
function bestArrivals(
  scores: Float64Array,
  steps: Float64Array,
  best: Float64Array,
  from: Float64Array,
): void {
  const l = scores.length - 1;
  for (let i = l, far = l; i >= 1; i--) {
    const k = i + STAY;
    if (k <= l && scores[k] * steps[k * BUCKETS] > scores[far] * steps[far * BUCKETS]) far = k;
    best[i] = k <= l ? scores[far] * steps[far * BUCKETS] : 0;
    from[i] = far;
  }
  for (let i = 1, far = 0, farScore = 0; i <= l; i++) {
    const entering = i >= STAY ? scores[i - STAY] * steps[(i - STAY) * BUCKETS + FAR_RIGHT] : 0;
    if (entering > farScore) {
      farScore = entering;
      far = i - STAY;
    }
    let origin = farScore > best[i] ? far : from[i];
    let top = Math.max(farScore, best[i]);
    const last = Math.min(l, i + NEAR);
    for (let k = Math.max(0, i - NEAR); k <= last; k++) {
      const score = scores[k] * steps[k * BUCKETS + STAY + i - k];
      if (score <= top) continue;
      top = score;
      origin = k;
    }
    best[i] = top;
    from[i] = origin;
  }
}

function viterbi({ given, generated, t }: Grid, { jumps }: Tables): Int32Array {
  const BY_NULL = -1;
  const width = given.length + 1;
  const steps = stepProbabilities(jumps, given);
  const origins = originScratch(t.length);
  const scores = stateScratch(width).fill(0);
  const arrivals = arrivalScratch(width).fill(0);
  scores[0] = 1;
  for (let row = 0; row < t.length; row += width) {
    bestArrivals(scores, steps, arrivals, origins.subarray(row, row + width));
    let top = 0;
    for (let k = 0; k < width; k++) {
      const byNull = scores[k] * NULL_PROBABILITY * t[row];
      const byLink = arrivals[k] * t[row + k];
      if (byNull >= byLink) origins[row + k] = BY_NULL;
      scores[k] = Math.max(byNull, byLink);
      top = Math.max(top, scores[k]);
    }
    for (let k = 0; k < width; k++) scores[k] /= top;
  }
  const alignment = new Int32Array(generated.length);
  for (let j = generated.length - 1, k = argmax(scores); j >= 0; j--) {
    if (origins[j * width + k] === BY_NULL) continue;
    alignment[j] = k;
    k = origins[j * width + k];
  }
  return alignment;
}

export const hmm: Model = {
  start: (givenWords, refined) => ({ jumps: startJumps(givenWords, refined) }),
  expect(grid, { jumps }, counts) {
    const steps = stepProbabilities(jumps, grid.given);
    const pass = forward(grid, steps);
    const taken = backward(grid, steps, pass);
    if (counts) countJumps(taken, jumps, grid.given, counts);
    return pass.scales.reduce((total, scale) => total + Math.log(scale), 0);
  },
  maximise: (counts, { jumps }) => ({ jumps: maximiseJumps(counts, jumps) }),
  bestAlignment: viterbi,
};
