import { shareEnd, shareStart } from './share';
import { addScaled, clear, dot, exponentiate, largest, Matrix, rescale, V } from './vectors';

/** Too small to change a float32 sum, and its products would be denormal. */
const NEGLIGIBLE: f32 = 1e-12;

function additiveScore(query: usize, key: usize, v: usize, size: i32): f32 {
  let total = f32x4.splat(0);
  for (let c = 0; c < size; c += 4) {
    const hidden = V.tanh(f32x4.add(V.load(key, c), V.load(query, c)));
    total = f32x4.add(total, V.within(f32x4.mul(hidden, V.load(v, c)), c, size));
  }
  return V.sum(total);
}

export function attentionForward(
  context: Matrix,
  weights: Matrix,
  scores: Matrix,
  query: Matrix,
  keys: Matrix,
  states: Matrix,
  v: Matrix,
  sources: Matrix,
  places: Matrix,
  distances: Matrix,
  sentences: i32,
  weightsGiven: bool,
  scale: f32,
): void {
  const size = query.columns;
  for (let r = shareStart(context.rows), end = shareEnd(context.rows); r < end; r++) {
    const sentence = i32(sources.at(r, 0));
    const length = i32(sources.at(r, 1));
    clear(scores.row(r), scores.columns);
    for (let j = 0; j < length; j++) {
      const key = keys.row(places.columns ? i32(places.at(r, j)) : j * sentences + sentence);
      scores.set(
        r,
        j,
        v.columns ? additiveScore(query.row(r), key, v.address, size) : scale * dot(query.row(r), key, size),
      );
    }
    for (let j = 0; distances.columns && j < length; j++) {
      const column = min(max(j - i32(sources.at(r, 2)) + (distances.columns >> 1), 0), distances.columns - 1);
      scores.set(r, j, scores.at(r, j) + distances.at(0, column));
    }
    if (!weightsGiven) {
      clear(weights.row(r), weights.columns);
      const total = exponentiate(weights.row(r), scores.row(r), largest(scores.row(r), length), length);
      rescale(weights.row(r), 1 / total, 0, length);
    }
    clear(context.row(r), context.columns);
    for (let j = 0; j < length; j++) {
      const at = places.columns ? i32(places.at(r, j)) : j * sentences + sentence;
      addScaled(context.row(r), states.row(at), weights.at(r, j), context.columns);
    }
  }
}

function additiveBackward(
  dQuery: usize,
  dKey: usize,
  dV: usize,
  dScore: f32,
  query: usize,
  key: usize,
  v: usize,
  size: i32,
): void {
  const dScores = f32x4.splat(dScore);
  for (let c = 0; c < size; c += 4) {
    const hidden = V.tanh(f32x4.add(V.load(key, c), V.load(query, c)));
    const dSum = V.throughTanh(f32x4.mul(dScores, V.load(v, c)), hidden);
    V.addTo(dQuery, c, size, dSum);
    V.addTo(dKey, c, size, dSum);
    V.addTo(dV, c, size, f32x4.mul(dScores, hidden));
  }
}

export function attentionBackward(
  dQuery: Matrix,
  dKeys: Matrix,
  dStates: Matrix,
  dV: Matrix,
  dWeights: Matrix,
  dContext: Matrix,
  weights: Matrix,
  query: Matrix,
  keys: Matrix,
  states: Matrix,
  v: Matrix,
  sources: Matrix,
): void {
  const size = query.columns;
  const sentences = query.rows;
  for (let r = shareStart(sentences), end = shareEnd(sentences); r < end; r++) {
    const length = i32(sources.at(r, 1));
    for (let j = 0; j < length; j++) {
      dWeights.set(r, j, dot(dContext.row(r), states.row(j * sentences + r), states.columns));
    }
    // Through the softmax: de_j = α_j (dα_j − Σ α dα).
    const expected = dot(weights.row(r), dWeights.row(r), length);
    for (let j = 0; j < length; j++) {
      const weight = weights.at(r, j);
      if (weight < NEGLIGIBLE) continue;
      const at = j * sentences + r;
      const dScore = weight * (dWeights.at(r, j) - expected);
      addScaled(dStates.row(at), dContext.row(r), weight, states.columns);
      if (v.columns) {
        additiveBackward(
          dQuery.row(r),
          dKeys.row(at),
          dV.row(r),
          dScore,
          query.row(r),
          keys.row(at),
          v.address,
          size,
        );
      } else {
        addScaled(dQuery.row(r), keys.row(at), dScore, size);
        addScaled(dKeys.row(at), query.row(r), dScore, size);
      }
    }
  }
}

export function headsBackward(
  dQuery: Matrix,
  dKeys: Matrix,
  dValues: Matrix,
  dWeights: Matrix,
  dContext: Matrix,
  weights: Matrix,
  query: Matrix,
  keys: Matrix,
  values: Matrix,
  sources: Matrix,
  sentences: i32,
  scale: f32,
): void {
  const size = query.columns;
  for (let sentence = shareStart(sentences), end = shareEnd(sentences); sentence < end; sentence++) {
    for (let at = sentence; at < keys.rows; at += sentences) {
      clear(dKeys.row(at), size);
      clear(dValues.row(at), size);
    }
    for (let r = sentence; r < query.rows; r += sentences) {
      const length = i32(sources.at(r, 1));
      for (let j = 0; j < length; j++)
        dWeights.set(r, j, dot(dContext.row(r), values.row(j * sentences + sentence), size));
      const expected = dot(weights.row(r), dWeights.row(r), length);
      clear(dQuery.row(r), size);
      for (let j = 0; j < length; j++) {
        const weight = weights.at(r, j);
        if (weight < NEGLIGIBLE) continue;
        const at = j * sentences + sentence;
        const dScore = scale * weight * (dWeights.at(r, j) - expected);
        addScaled(dValues.row(at), dContext.row(r), weight, size);
        addScaled(dQuery.row(r), keys.row(at), dScore, size);
        addScaled(dKeys.row(at), query.row(r), dScore, size);
      }
    }
  }
}
