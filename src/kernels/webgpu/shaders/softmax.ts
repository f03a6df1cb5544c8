import { perRow } from '../shader';

/** Leaves log Σ e^logit in `normaliser`. */
const normalise = /* wgsl */ `
  let words = logits_columns();
  var best = LOWEST;
  for (var c = lane; c < words; c += LANES) { best = max(best, logits_at(r, c)); }
  let shift = groupMax(lane, best);
  var share = 0.0;
  for (var c = lane; c < words; c += LANES) { share += exp(logits_at(r, c) - shift); }
  let normaliser = shift + log(groupSum(lane, share));`;

export const logSoftmax = perRow(
  'logits',
  /* wgsl */ `${normalise}
  for (var c = lane; c < words; c += LANES) { logits_add(r, c, -normaliser); }`,
);

export const crossEntropy = perRow(
  'logits',
  /* wgsl */ `${normalise}
  let answer = u32(targets_at(r, 0));
  for (var c = lane; c < words; c += LANES) {
    let logProbability = logits_at(r, c) - normaliser;
    var wanted = args.smoothing / f32(words);
    if (c == answer) {
      wanted += 1.0 - args.smoothing;
      losses_set(r, 0, -logProbability);
    }
    logits_set(r, c, args.scale * (exp(logProbability) - wanted));
  }`,
);
