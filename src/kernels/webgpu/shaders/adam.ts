import { perElement, perRow } from '../shader';

/** By its exponent bits, since a compiler may assume that every float is finite. */
const normIsFinite = '((bitcast<u32>(squaredNorm_at(0, 0)) & 0x7f800000u) != 0x7f800000u)';

export const sumSquares = perRow(
  'out',
  /* wgsl */ `
  var share = 0.0;
  for (var c = lane; c < x_columns(); c += LANES) { share += x_at(r, c) * x_at(r, c); }
  let total = groupSum(lane, share);
  if (lane == 0u) { out_set(r, 0, total); }`,
);

export const adam = perElement(
  'weights',
  /* wgsl */ `
  if (!${normIsFinite}) { return; }
  let norm = sqrt(squaredNorm_at(0, 0));
  let g = gradient_at(r, c) * args.clip / max(norm, args.clip);
  let m = mix(g, first_at(r, c), args.beta1);
  let v = mix(g * g, second_at(r, c), args.beta2);
  first_set(r, c, m);
  second_set(r, c, v);
  weights_add(r, c, -args.decay * weights_at(r, c) - args.stepSize * m / (sqrt(v) + args.epsilon));`,
);

export const startRoot = perRow(
  'gram',
  /* wgsl */ `
  var share = 0.0;
  for (var row = lane; row < gram_rows(); row += LANES) { share += rowSquares_at(row, 0); }
  let inverse = inverseSqrt(groupSum(lane, share) + args.least);
  for (var c = lane; c < gram_columns(); c += LANES) {
    gram_set(r, c, gram_at(r, c) * inverse);
    root_set(r, c, select(0.0, sqrt(inverse), c == r && ${normIsFinite}));
  }`,
);
