/** One workgroup a row. Its teams share out the source positions, and then its lanes the columns. */
import { perRow, WORKGROUP_SIZE, type Shader } from '../shader';

const placeOfJ = 'select(j * args.sentences + sentence, u32(places_at(r, j)), places_columns() != 0u)';

export const attentionForward = perRow(
  'context',
  /* wgsl */ `
  let sentence = u32(sources_at(r, 0));
  let length = u32(sources_at(r, 1));
  var best = LOWEST;
  for (var first = 0u; first < scores_columns(); first += TEAM) {
    let j = first + lane / TEAM;
    let at = ${placeOfJ};
    var part = 0.0;
    for (var c = lane % TEAM; j < length && c < query_columns(); c += TEAM) {
      if (v_columns() != 0u) { part += v_at(0, c) * safeTanh(keys_at(at, c) + query_at(r, c)); }
      else { part += keys_at(at, c) * query_at(r, c); }
    }
    var score = args.scale * teamSum(lane, part);
    if (distances_columns() != 0u && j < length) {
      let last = i32(distances_columns()) - 1;
      score += distances_at(0, u32(clamp(i32(j) - i32(sources_at(r, 2)) + last / 2, 0, last)));
    }
    if (j < length) { best = max(best, score); }
    if (lane % TEAM == 0u && j < scores_columns()) { scores_set(r, j, score); }
  }
  storageBarrier();

  if (args.weightsGiven == 0u) {
    let shift = groupMax(lane, best);
    var share = 0.0;
    for (var j = lane; j < length; j += LANES) { share += exp(scores_at(r, j) - shift); }
    let total = groupSum(lane, share);
    for (var j = lane; j < weights_columns(); j += LANES) {
      weights_set(r, j, select(0.0, exp(scores_at(r, j) - shift) / total, j < length));
    }
    storageBarrier();
  }

  for (var c = lane; c < context_columns(); c += LANES) {
    var total = 0.0;
    for (var j = 0u; j < length; j++) { total += weights_at(r, j) * memory_at(${placeOfJ}, c); }
    context_set(r, c, total);
  }`,
);

export const attentionBackward = perRow(
  'dQuery',
  /* wgsl */ `
  let sentences = dQuery_rows();
  let length = u32(sources_at(r, 1));
  var share = 0.0;
  for (var first = 0u; first < scores_columns(); first += TEAM) {
    let j = first + lane / TEAM;
    var part = 0.0;
    for (var c = lane % TEAM; j < length && c < memory_columns(); c += TEAM) {
      part += dContext_at(r, c) * memory_at(j * sentences + r, c);
    }
    let dWeight = teamSum(lane, part);
    if (lane % TEAM == 0u && j < length) {
      scores_set(r, j, dWeight);
      share += weights_at(r, j) * dWeight;
    }
  }
  let expected = groupSum(lane, share);
  storageBarrier();

  // With dot attention dKeys is dMemory, so a column must stay with one lane in both loops.
  for (var c = lane; c < memory_columns(); c += LANES) {
    for (var j = 0u; j < length; j++) { dMemory_add(j * sentences + r, c, weights_at(r, j) * dContext_at(r, c)); }
  }
  for (var c = lane; c < query_columns(); c += LANES) {
    var dQueryTotal = 0.0;
    var dVTotal = 0.0;
    for (var j = 0u; j < length; j++) {
      let at = j * sentences + r;
      // Through the softmax: de_j = α_j (dα_j − Σ α dα).
      let dScore = weights_at(r, j) * (scores_at(r, j) - expected);
      if (v_columns() != 0u) {
        let hidden = safeTanh(keys_at(at, c) + query_at(r, c));
        let dSum = dScore * v_at(0, c) * (1.0 - hidden * hidden);
        dKeys_add(at, c, dSum);
        dQueryTotal += dSum;
        dVTotal += dScore * hidden;
      } else {
        dKeys_add(at, c, dScore * query_at(r, c));
        dQueryTotal += dScore * keys_at(at, c);
      }
    }
    dQuery_add(r, c, dQueryTotal);
    dV_add(r, c, dVTotal);
  }`,
);

/** One workgroup a sentence, since each of its keys takes a gradient from every step. */
export const headsBackward: Shader = {
  threads: (_, [sentences]) => sentences * WORKGROUP_SIZE,
  source: /* wgsl */ `
    fn kernel(sentence: u32, lane: u32) {
      if (sentence >= args.sentences) { return; }
      let steps = query_rows() / args.sentences;
      let positions = scores_columns();
      let size = query_columns();

      for (var item = lane; item < steps * positions; item += LANES) {
        let r = item / positions * args.sentences + sentence;
        let j = item % positions;
        var dWeight = 0.0;
        if (j < u32(sources_at(r, 1))) {
          for (var c = 0u; c < size; c++) { dWeight += dContext_at(r, c) * memory_at(j * args.sentences + sentence, c); }
        }
        scores_set(r, j, dWeight);
      }
      storageBarrier();

      for (var t = lane; t < steps; t += LANES) {
        let r = t * args.sentences + sentence;
        var expected = 0.0;
        for (var j = 0u; j < positions; j++) { expected += weights_at(r, j) * scores_at(r, j); }
        for (var j = 0u; j < positions; j++) { scores_set(r, j, args.scale * weights_at(r, j) * (scores_at(r, j) - expected)); }
      }
      storageBarrier();

      for (var item = lane; item < steps * size; item += LANES) {
        let r = item / size * args.sentences + sentence;
        let c = item % size;
        var total = 0.0;
        for (var j = 0u; j < positions; j++) { total += scores_at(r, j) * keys_at(j * args.sentences + sentence, c); }
        dQuery_set(r, c, total);
      }
      for (var item = lane; item < positions * size; item += LANES) {
        let j = item / size;
        let c = item % size;
        var totals = vec2f();
        for (var r = sentence; r < query_rows(); r += args.sentences) {
          totals += vec2f(scores_at(r, j) * query_at(r, c), weights_at(r, j) * dContext_at(r, c));
        }
        dKeys_set(j * args.sentences + sentence, c, totals.x);
        dMemory_set(j * args.sentences + sentence, c, totals.y);
      }
    }`,
};
